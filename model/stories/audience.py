"""Who the problems are for: a class's names, money, units and reading level."""

import re
from dataclasses import dataclass

from ..algebra.characters import CURRENCY_SIGNS
from ..common.errors import UserError

GRADES = range(3, 10)
SYSTEMS_OF_UNITS = ("metric", "us")
_MAX_NAME_LENGTH = 40

# For each grade, the most words in a sentence and in a whole problem.
_WORD_LIMITS = {3: (14, 36), 4: (16, 42), 5: (18, 48), 6: (21, 55), 7: (24, 62), 8: (27, 70), 9: (32, 85)}
_SENTENCE_END = re.compile(r"(?<=[.?!]) ")


@dataclass(frozen=True)
class Audience:
    """Each field may be left open."""

    names: tuple[str, ...] = ()
    currency: str | None = None  # a sign; one that is typed in the equations goes first
    units: str | None = None  # likewise
    grade: int | None = None

    def __post_init__(self) -> None:
        for name in self.names:
            if not 0 < len(name.strip()) <= _MAX_NAME_LENGTH or not name.isprintable():
                raise UserError(f"a name must have 1 to {_MAX_NAME_LENGTH} printable characters, not {name[:50]!r}")
            if any(character.isnumeric() for character in name):
                raise UserError(f"the name {name!r} holds a digit, which a pupil would take for part of the problem")
        if self.currency is not None and self.currency not in list(CURRENCY_SIGNS):
            raise UserError(f"the currency must be one of {' '.join(CURRENCY_SIGNS)}, not {self.currency!r}")
        if self.units is not None and self.units not in SYSTEMS_OF_UNITS:
            raise UserError(f"the units must be metric or us, not {self.units!r}")
        if self.grade is not None and self.grade not in GRADES:
            raise UserError(f"the grade must be from {GRADES[0]} to {GRADES[-1]}, not {self.grade}")


def suits_the_grade(text: str, grade: int | None) -> bool:
    """Tell whether the text and each of its sentences are short enough for that grade to read."""
    if grade is None:
        return True
    sentence_limit, text_limit = _WORD_LIMITS[grade]
    lengths = [len(sentence.split()) for sentence in _SENTENCE_END.split(text)]
    return max(lengths) <= sentence_limit and sum(lengths) <= text_limit
