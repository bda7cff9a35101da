"""The column names that are recognised, in a table's header or as the keys of a record."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ..common.errors import UserError

# Each column's names, in the singular, best first. "problem" comes last, since it often heads a column of numbers.
_COLUMN_NAMES = {
    "equations": ("equation", "eq", "eqn", "system", "system of equation", "expression", "formula", "lequation"),
    "text": ("text", "problem text", "word problem", "question", "story", "squestion", "problem"),
    "answer": ("answer", "an", "solution", "lsolution"),
}
_WORD = re.compile(r"[^\W_]+")


class ColumnMatch(NamedTuple):
    rank: int  # the name's place among the column's names; lower is better
    column: str


def column_of(header: object) -> ColumnMatch | None:
    """Returns the column that a header names, whatever its case and punctuation, and singular or plural."""
    name = unicodedata.normalize("NFKC", str(header)).casefold().replace("(s)", "")
    name = " ".join(_WORD.findall(name))
    forms = (name, name.removesuffix("s"), re.sub("ies$", "y", name))
    for column, names in _COLUMN_NAMES.items():
        for form in forms:
            if form in names:
                return ColumnMatch(rank=names.index(form), column=column)
    return None


def find_columns(headers: Sequence[object]) -> dict[str, int]:
    """Returns the index of each known column. Of several headers for one column, the best name wins."""
    matches = []
    for index, header in enumerate(headers):
        match = column_of(header)
        if match:
            matches.append((match, index))

    indices: dict[str, int] = {}
    winners = set()
    for match, index in sorted(matches):
        if match in winners:
            first = indices[match.column]
            raise UserError(f"columns {first + 1} and {index + 1} are both named '{match.column}'; keep one")
        if match.column not in indices:
            indices[match.column] = index
            winners.add(match)
    return indices
