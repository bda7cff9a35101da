"""The one record that all of the English reader's sources give."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WordProblem:
    id: str
    text: str
    equations: str
    asks: tuple[str, ...]  # the unknowns that the text asks for

    @property
    def source(self) -> str:
        return self.id.partition(".")[0]
