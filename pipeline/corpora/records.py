"""What every source yields: one row of the raw table."""

from dataclasses import dataclass
from typing import Literal


@dataclass
class Record:
    id: str
    source: str
    equations: str
    text: str | None = None
    text_origin: str | None = None
    answer: str | None = None
    annotation: Literal["manual", "automatic", "synthetic", "user"] = "manual"
    training_only: bool = False
    story: str | None = None  # records of one story always share a split
    defect: str | None = None  # why the source could not supply this record whole
