"""Parquet files."""

import io
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from ..common.errors import UserError
from .columns import find_columns
from .rows import RawRow, all_blank


def parquet_rows(content: bytes) -> Iterator[RawRow]:
    """Yields the known columns of each row that is not blank. No other column is read."""
    try:
        file = pq.ParquetFile(io.BytesIO(content))
        names = file.schema_arrow.names
        name_of_column = {column: names[index] for column, index in find_columns(names).items()}
        if "equations" not in name_of_column:
            raise UserError(f"no column is named 'equations'; it has {', '.join(map(repr, names))}")
        records = file.read(columns=list(name_of_column.values())).to_pylist()
    except (pa.ArrowException, OSError) as error:
        raise UserError(f"it is not a whole Parquet file: {error}") from None
    for number, record in enumerate(records, start=1):
        if not all_blank(record.values()):
            fields = {column: record[name] for column, name in name_of_column.items()}
            yield RawRow(place=f"row {number}", fields=fields)
