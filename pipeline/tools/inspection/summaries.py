"""A whole table at a glance."""

import json
import random
import textwrap
from collections.abc import Iterator

import pyarrow as pa

from model.common.errors import UserError
from pipeline.common.tables import CANDIDATES, METRICS, Table

_MOST_CATEGORIES = 25


def summarize(table: Table, rows: int) -> Iterator[str]:
    content = table.read_arrow()
    yield f"{table.path}: {len(content):,} rows, from the stage `{table.stage}`\n"
    for field in content.schema:
        missing = content[field.name].null_count
        yield f"  {field.name:<22}{field.type}" + (f"  ({missing:,} null)" if missing else "")
    for field in content.schema:
        if field.type in (pa.string(), pa.bool_()) or field.name in ("n_unknowns", "domain"):
            counts = content[field.name].drop_null().value_counts().to_pylist()
            if 0 < len(counts) <= _MOST_CATEGORIES and (len(counts) < len(content) or field.name == "reason"):
                yield f"\n{field.name}:"
                for entry in sorted(counts, key=lambda entry: -entry["counts"]):
                    yield f"{entry['counts']:>9,}  {entry['values']}"
    for index in _sample(len(content), rows):
        yield f"\nrow {index}:"
        for name, value in content.slice(index, 1).to_pylist()[0].items():
            yield f"  {name:<22}{textwrap.shorten(str(value), 200, placeholder=' ...')}"


def samples(rows: int) -> Iterator[str]:
    """The last run's metrics, and test equations drawn at random with the problems chosen for them."""
    chosen = [row for row in CANDIDATES.read() if row["chosen"]]
    if not METRICS.is_file():
        raise UserError(f"{METRICS} is missing; run `dvc repro evaluate`")
    for index in _sample(len(chosen), rows):
        yield f"{chosen[index]['equations']}\n    {chosen[index]['text']}"
    metrics = json.loads(METRICS.read_bytes())
    yield "\nMetrics" + (" on the SYNTHETIC starter corpus; they say nothing of real data" * metrics["synthetic"]) + ":"
    yield from (f"  {name:<28}{value}" for name, value in metrics.items() if type(value) in (int, float))


def _sample(size: int, count: int) -> list[int]:
    return sorted(random.Random(0).sample(range(size), max(0, min(count, size))))
