"""Whole tables at a glance. Each function yields lines to print."""

import json
import random
import textwrap
from collections.abc import Iterator

import pyarrow as pa

from model.common.errors import UserError
from pipeline.common.tables import CANDIDATES, METRICS, TABLES, Table

_MOST_CATEGORIES = 25
_CATEGORY_TYPES = (pa.string(), pa.bool_())
_NUMBERED_CATEGORIES = ("n_unknowns", "domain")
_LONGEST_VALUE = 200


def overview() -> Iterator[str]:
    """Yield each table's stage, name and size."""
    for table in TABLES.values():
        size = "not built yet"
        if table.path.is_file():
            size = f"{len(table.read_arrow('id')):,} rows"
        yield f"{table.stage:<10}{table.name:<12}{size}"


def summarize(table: Table, rows: int) -> Iterator[str]:
    """Yield the table's columns, the counts in those that have few values, and some rows drawn at random."""
    content = table.read_arrow()
    yield f"{table.path}: {len(content):,} rows, from the stage `{table.stage}`\n"

    for field in content.schema:
        nulls = content[field.name].null_count
        note = f"  ({nulls:,} null)" if nulls else ""
        yield f"  {field.name:<22}{field.type}{note}"

    for field in content.schema:
        if field.type in _CATEGORY_TYPES or field.name in _NUMBERED_CATEGORIES:
            yield from _value_counts(content, field.name)

    for index in _sample_indexes(size=len(content), count=rows):
        yield f"\nrow {index}:"
        (row,) = content.slice(offset=index, length=1).to_pylist()
        for column, value in row.items():
            shortened = textwrap.shorten(str(value), width=_LONGEST_VALUE, placeholder=" ...")
            yield f"  {column:<22}{shortened}"


def samples(rows: int) -> Iterator[str]:
    """Yield held-out equations drawn at random, with the problems chosen for them, and then the run's metrics."""
    chosen = [candidate for candidate in CANDIDATES.read() if candidate["chosen"]]
    if not METRICS.is_file():
        raise UserError(f"{METRICS} is missing; run `dvc repro evaluate`")
    for index in _sample_indexes(size=len(chosen), count=rows):
        yield chosen[index]["equations"]
        yield f"    {chosen[index]['text']}"

    metrics = json.loads(METRICS.read_bytes())
    if metrics["synthetic"]:
        yield "\nMetrics on the SYNTHETIC starter corpus; they say nothing of real data:"
    else:
        yield "\nMetrics:"
    for name, value in metrics.items():
        if type(value) in (int, float):  # which leaves out bool
            yield f"  {name:<28}{value}"


def _value_counts(content: pa.Table, column: str) -> Iterator[str]:
    """Yield how often each value occurs, the commonest first, unless the column is an id or free text."""
    counts = content[column].drop_null().value_counts().to_pylist()
    if not counts or len(counts) > _MOST_CATEGORIES:
        return
    all_values_differ = len(counts) == len(content)
    if all_values_differ and column != "reason":
        return
    yield f"\n{column}:"
    for entry in sorted(counts, key=lambda entry: -entry["counts"]):
        yield f"{entry['counts']:>9,}  {entry['values']}"


def _sample_indexes(size: int, count: int) -> list[int]:
    """Draw up to `count` of `size` rows at random, but the same ones every time."""
    count = max(0, min(count, size))
    return sorted(random.Random(0).sample(range(size), count))
