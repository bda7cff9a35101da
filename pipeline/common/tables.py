"""The Parquet tables between stages: where they lie and what they hold. docs/tables.md explains each column."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from model.common.atomic import atomic_path
from model.common.errors import UserError

FORMAT_VERSION = 1
_VERSION_KEY = b"disk_mwp.format_version"
CHECKPOINT = Path("data/checkpoint")
METRICS = Path("results/metrics.json")

Row = dict[str, Any]


@dataclass(frozen=True)
class Table:
    name: str
    stage: str
    columns: Mapping[str, pa.DataType]

    @property
    def path(self) -> Path:
        return Path("data") / f"{self.name}.parquet"

    def write(self, rows: Iterable[Mapping[str, Any]]) -> None:
        schema = pa.schema(self.columns, metadata={_VERSION_KEY: str(FORMAT_VERSION)})
        complete = [{column: row[column] for column in self.columns} for row in rows]
        with atomic_path(self.path) as scratch:
            pq.write_table(pa.Table.from_pylist(complete, schema), scratch)

    def read_arrow(self, *columns: str) -> pa.Table:
        if not self.path.is_file():
            raise UserError(f"{self.path} is missing; run `dvc repro {self.stage}`")
        try:
            with pq.ParquetFile(self.path) as file:
                version = int((file.schema_arrow.metadata or {}).get(_VERSION_KEY, FORMAT_VERSION))
                if version > FORMAT_VERSION:
                    raise UserError(f"{self.path} has format {version}, from a newer disk-mwp; upgrade to read it")
                if missing := [name for name in columns or self.columns if name not in file.schema_arrow.names]:
                    raise UserError(f"{self.path} lacks the column {missing[0]}; run `dvc repro -f {self.stage}`")
                return file.read(list(columns) or None)
        except pa.ArrowException as error:
            raise UserError(f"{self.path} is damaged ({error}); run `dvc repro -f {self.stage}`") from None

    def read(self, *columns: str) -> list[Row]:
        rows: list[Row] = self.read_arrow(*columns).to_pylist()
        return rows

    def by_id(self, *columns: str) -> dict[str, Row]:
        return {row["id"]: row for row in self.read(*(("id", *columns) if columns else ()))}

    def grouped(self, ids: Iterable[str]) -> dict[str, list[Row]]:
        """The rows of those problems, by id."""
        groups: dict[str, list[Row]] = {}
        for row in self.read_arrow().filter(pc.field("id").isin(pa.array(ids, pa.string()))).to_pylist():
            groups.setdefault(row["id"], []).append(row)
        return groups


TEXT, INTEGER, REAL, FLAG = pa.string(), pa.int32(), pa.float64(), pa.bool_()
TEXTS = pa.list_(TEXT)
_PROVENANCE = {
    "id": TEXT,
    "source": TEXT,
    "text_origin": TEXT,
    "annotation": TEXT,
    "training_only": FLAG,
    "story": TEXT,
}

RAW = Table("raw", "crawl", {**_PROVENANCE, "text": TEXT, "equations": TEXT, "answer": TEXT, "defect": TEXT})
PAIRS = Table(
    "pairs",
    "filter",
    {
        **_PROVENANCE,
        "text": TEXT,
        "tokens": TEXTS,
        "space_after": pa.list_(FLAG),
        "equations": TEXT,
        "answer": TEXT,
        "shape": TEXT,
        "n_unknowns": INTEGER,
        "gives_answer": FLAG,
        "unmentioned_numbers": TEXTS,
        "unused_numbers": TEXTS,
    },
)
REJECTED = Table(
    "rejected", "filter", {"id": TEXT, "source": TEXT, "reason": TEXT, "detail": TEXT, "text": TEXT, "equations": TEXT}
)
SPLITS = Table("splits", "split", {"id": TEXT, "split": TEXT, "group": TEXT, "close_neighbour": TEXT})
TREES = Table(
    "trees",
    "parse",
    {
        "id": TEXT,
        "tokens": TEXTS,
        "pos": TEXTS,
        "heads": pa.list_(INTEGER),
        "relations": TEXTS,
        "constituents": pa.list_(pa.struct({"start": INTEGER, "end": INTEGER, "label": TEXT})),
    },
)
NODES = Table(
    "nodes",
    "graph",
    {"id": TEXT, "token": INTEGER, "word": TEXT, "role": TEXT, "pos": TEXT, "cell": INTEGER, "tree": TEXT},
)
EDGES = Table("edges", "graph", {"id": TEXT, "source": INTEGER, "target": INTEGER, "kind": TEXT})
POOL = Table("pool", "label", {"id": TEXT})
LABELS = Table("labels", "label", {"id": TEXT, "match": TEXT, "bertscore": REAL})
CANDIDATES = Table(
    "candidates",
    "generate",
    {
        "id": TEXT,
        "equations": TEXT,
        "domain": INTEGER,
        "instance": TEXT,
        "text": TEXT,
        "score": REAL,
        "likelihood": REAL,
        "chosen": FLAG,
    },
)
SCORES = Table(
    "scores",
    "evaluate",
    {
        "id": TEXT,
        "source": TEXT,
        "n_unknowns": INTEGER,
        "has_close_neighbour": FLAG,
        **dict.fromkeys(("output_length", "reference_length", "unigram_matches", "bigram_matches"), INTEGER),
        **dict.fromkeys(("trigram_matches", "fourgram_matches"), INTEGER),
        **dict.fromkeys(("distinct_unigrams", "distinct_bigrams"), REAL),
        **dict.fromkeys(("rouge_l", "meteor", "bertscore"), REAL),
        **dict.fromkeys(("reference_numbers", "recalled_numbers", "distinct_candidates"), INTEGER),
        "copies_training": FLAG,
    },
)
TABLES = {t.name: t for t in (RAW, PAIRS, REJECTED, SPLITS, TREES, NODES, EDGES, POOL, LABELS, CANDIDATES, SCORES)}
