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
PRETRAINED = Path("data/pretrained")
METRICS = Path("results/metrics.json")

Row = dict[str, Any]


@dataclass(frozen=True)
class Table:
    """One file under data/, with the stage that writes it and the type of each column."""

    name: str
    stage: str
    columns: Mapping[str, pa.DataType]
    later_columns: tuple[str, ...] = ()  # those that a file of an earlier release lacks

    @property
    def path(self) -> Path:
        return Path("data") / f"{self.name}.parquet"

    @property
    def required_columns(self) -> list[str]:
        return [column for column in self.columns if column not in self.later_columns]

    def write(self, rows: Iterable[Mapping[str, Any]]) -> None:
        """Replace the file with these rows. Each must hold every column, and its other keys are ignored."""
        schema = pa.schema(self.columns, metadata={_VERSION_KEY: str(FORMAT_VERSION)})
        complete_rows = []
        for row in rows:
            # Arrow would store a missing column as null; this raises KeyError instead.
            complete_rows.append({column: row[column] for column in self.columns})
        with atomic_path(self.path) as scratch:
            pq.write_table(pa.Table.from_pylist(complete_rows, schema), scratch)

    def read_arrow(self, *columns: str) -> pa.Table:
        """Return the named columns, or all of them, as an Arrow table."""
        if not self.path.is_file():
            raise UserError(f"{self.path} is missing; run `dvc repro {self.stage}`")
        try:
            with pq.ParquetFile(self.path) as file:
                self._check_schema(file.schema_arrow, needed_columns=columns or self.required_columns)
                return file.read(list(columns) or None)
        except pa.ArrowException as error:
            raise UserError(f"{self.path} is damaged ({error}); run `dvc repro -f {self.stage}`") from None

    def read(self, *columns: str) -> list[Row]:
        """Return the rows, with the named columns or with all of them."""
        return self.read_arrow(*columns).to_pylist()

    def by_id(self, *columns: str) -> dict[str, Row]:
        """Return the rows by id, with the named columns or with all of them. It suits a table of one row a problem."""
        if columns:
            columns = ("id", *columns)
        return {row["id"]: row for row in self.read(*columns)}

    def grouped(self, ids: Iterable[str]) -> dict[str, list[Row]]:
        """Return all the rows of those problems, by id. A problem without rows is left out."""
        table = self.read_arrow()
        is_wanted = pc.field("id").isin(pa.array(ids, pa.string()))
        groups: dict[str, list[Row]] = {}
        for row in table.filter(is_wanted).to_pylist():
            groups.setdefault(row["id"], []).append(row)
        return groups

    def _check_schema(self, schema: pa.Schema, needed_columns: Iterable[str]) -> None:
        metadata = schema.metadata or {}
        version = int(metadata.get(_VERSION_KEY, FORMAT_VERSION))
        if version > FORMAT_VERSION:
            raise UserError(f"{self.path} has format {version}, from a newer disk-mwp; upgrade to read it")
        for column in needed_columns:
            if column not in schema.names:
                raise UserError(f"{self.path} lacks the column {column}; run `dvc repro -f {self.stage}`")


TEXT = pa.string()
INTEGER = pa.int32()
REAL = pa.float64()
FLAG = pa.bool_()
TEXTS = pa.list_(TEXT)

_PROVENANCE = {
    "id": TEXT,
    "source": TEXT,
    "text_origin": TEXT,
    "annotation": TEXT,
    "training_only": FLAG,
    "story": TEXT,
}
_CONSTITUENT = pa.struct({"start": INTEGER, "end": INTEGER, "label": TEXT})

RAW = Table(
    name="raw",
    stage="crawl",
    columns={**_PROVENANCE, "text": TEXT, "equations": TEXT, "answer": TEXT, "defect": TEXT},
)
PAIRS = Table(
    name="pairs",
    stage="filter",
    columns={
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
    name="rejected",
    stage="filter",
    columns={"id": TEXT, "source": TEXT, "reason": TEXT, "detail": TEXT, "text": TEXT, "equations": TEXT},
)
SPLITS = Table(
    name="splits",
    stage="split",
    columns={"id": TEXT, "split": TEXT, "group": TEXT, "close_neighbour": TEXT},
)
TREES = Table(
    name="trees",
    stage="parse",
    columns={
        "id": TEXT,
        "tokens": TEXTS,
        "pos": TEXTS,
        "heads": pa.list_(INTEGER),
        "relations": TEXTS,
        "constituents": pa.list_(_CONSTITUENT),
    },
)
NODES = Table(
    name="nodes",
    stage="graph",
    columns={
        "id": TEXT,
        "token": INTEGER,
        "word": TEXT,
        "role": TEXT,
        "pos": TEXT,
        "cell": INTEGER,
        "tree": TEXT,
    },
)
EDGES = Table(
    name="edges",
    stage="graph",
    columns={"id": TEXT, "source": INTEGER, "target": INTEGER, "kind": TEXT},
)
POOL = Table(
    name="pool",
    stage="label",
    columns={"id": TEXT},
)
LABELS = Table(
    name="labels",
    stage="label",
    columns={"id": TEXT, "match": TEXT, "bertscore": REAL},
)
OWN_STORIES = Table(
    name="own_stories",
    stage="edits",
    columns={
        "id": TEXT,
        "original": TEXT,
        "equations": TEXT,
        "text": TEXT,
        "tokens": TEXTS,
        "space_after": pa.list_(FLAG),
    },
)
OWN_NODES = Table(name="own_nodes", stage="edits", columns=NODES.columns)
OWN_EDGES = Table(name="own_edges", stage="edits", columns=EDGES.columns)
MATCHES = Table(
    name="matches",
    stage="edits",
    columns={"id": TEXT, "instance": TEXT, "kind": TEXT, "bertscore": REAL},
)
CANDIDATES = Table(
    name="candidates",
    stage="generate",
    columns={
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
    name="scores",
    stage="evaluate",
    columns={
        "id": TEXT,
        "source": TEXT,
        "n_unknowns": INTEGER,
        "has_close_neighbour": FLAG,
        "output_length": INTEGER,
        "reference_length": INTEGER,
        "unigram_matches": INTEGER,
        "bigram_matches": INTEGER,
        "trigram_matches": INTEGER,
        "fourgram_matches": INTEGER,
        "distinct_unigrams": REAL,
        "distinct_bigrams": REAL,
        "rouge_l": REAL,
        "meteor": REAL,
        "bertscore": REAL,
        "reference_numbers": INTEGER,
        "recalled_numbers": INTEGER,
        "distinct_candidates": INTEGER,
        "copies_training": FLAG,
        "nearly_copies_training": FLAG,
        "confirmed": FLAG,
    },
    later_columns=("nearly_copies_training", "confirmed"),
)

_DATA_TABLES = (RAW, PAIRS, REJECTED, SPLITS, TREES, NODES, EDGES, POOL, LABELS)
_EDIT_TABLES = (OWN_STORIES, OWN_NODES, OWN_EDGES, MATCHES)
_IN_STAGE_ORDER = (*_DATA_TABLES, *_EDIT_TABLES, CANDIDATES, SCORES)
TABLES = {table.name: table for table in _IN_STAGE_ORDER}
