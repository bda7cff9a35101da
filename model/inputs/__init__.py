"""The one reader of users' files: CSV, TSV, xlsx, JSON, JSON Lines, Parquet and plain text."""

from .reader import read_rows
from .rows import Row

__all__ = ["Row", "read_rows"]
