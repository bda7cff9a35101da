"""What every source yields: one row of the raw table."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Record:
    """A problem as its source gives it, usable or not. docs/tables.md explains each field."""

    id: str
    source: str
    equations: str
    text: str | None = None
    text_origin: str | None = None
    answer: str | None = None
    annotation: Literal["manual", "automatic", "synthetic", "user"] = "manual"
    training_only: bool = False  # the text may be damaged, so it is never held out
    story: str | None = None  # records of one story always share a split
    defect: str | None = None  # why the source could not supply this record whole
