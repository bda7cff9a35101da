"""Who the problems are for: a class's names, money, units and reading level."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..algebra.characters import CURRENCY_SIGNS
from ..common.errors import UserError

GRADES = range(3, 10)
SYSTEMS_OF_UNITS = ("metric", "us")
_MAX_NAMES = 500
_MAX_NAME_LENGTH = 40
_WORDS_FOR_CURRENCIES = {
    "$": "usd cad aud nzd dollar",
    "€": "eur euro",
    "£": "gbp pound",
    "¥": "jpy cny yen yuan",
    "₹": "inr rupee",
    "₩": "krw won",
    "₽": "rub ruble",
    "₱": "php",
}
_CURRENCY_OF_WORD: dict[str, str] = {}
for _sign, _words in _WORDS_FOR_CURRENCIES.items():
    _CURRENCY_OF_WORD.update(dict.fromkeys(_words.split(), _sign))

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

    @classmethod
    def of(cls, names: Sequence[str], currency: str | None, units: str | None, grade: int | None) -> "Audience":
        """Take the fields as users give them: a currency may be a code, and names one text with commas."""
        if isinstance(names, str):
            names = names.split(",")
        distinct_names = dict.fromkeys(" ".join(name.split()) for name in names if name.strip())
        _refuse_bad_names(list(distinct_names))
        if currency is not None:
            currency = _CURRENCY_OF_WORD.get(currency.strip().lower().removesuffix("s"), currency.strip())
        if units is not None:
            units = units.strip().lower()
        return cls(names=tuple(distinct_names), currency=currency, units=units, grade=grade)

    def __post_init__(self) -> None:
        if self.currency is not None and self.currency not in list(CURRENCY_SIGNS):
            raise UserError(
                f"the currency must be one of {' '.join(CURRENCY_SIGNS)}, or a code such as EUR, not {self.currency!r}"
            )
        if self.units is not None and self.units not in SYSTEMS_OF_UNITS:
            raise UserError(f"the units must be metric or us, not {self.units!r}")
        if self.grade is not None and self.grade not in GRADES:
            raise UserError(f"the grade must be from {GRADES[0]} to {GRADES[-1]}, not {self.grade}")


ANYONE = Audience()


def _refuse_bad_names(names: list[str]) -> None:
    if len(names) > _MAX_NAMES:
        raise UserError(f"the limit is {_MAX_NAMES} names, not {len(names):,}")
    for name in names:
        if len(name) > _MAX_NAME_LENGTH or not name.isprintable():
            raise UserError(f"a name must have 1 to {_MAX_NAME_LENGTH} printable characters, not {name[:50]!r}")
        if any(character.isdigit() for character in name):
            raise UserError(f"the name {name!r} holds a digit, which a pupil would take for part of the problem")


def suits_the_grade(text: str, grade: int | None) -> bool:
    """Tell whether the text and each of its sentences are short enough for that grade to read."""
    if grade is None:
        return True
    sentence_limit, text_limit = _WORD_LIMITS[grade]
    lengths = [len(sentence.split()) for sentence in _SENTENCE_END.split(text)]
    return max(lengths) <= sentence_limit and sum(lengths) <= text_limit
