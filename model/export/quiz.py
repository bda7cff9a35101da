"""A problem as numerical questions, for both of Moodle's formats."""

import html
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from ..common.errors import UserError
from ..problem import Amount
from .sheet import Entry, Sheet, as_taught, one_line, problems_of

_LEAST_PLACES, _LEAST_DIGITS = 2, 3


@dataclass(frozen=True)
class Field:
    prompt: str  # HTML
    answer: str
    tolerance: str


@dataclass(frozen=True)
class Question:
    category: str | None  # a path; None when it is that of the question before
    name: str
    text: str  # HTML
    fields: list[Field]
    feedback: str  # HTML, shown after the attempt


def questions(entries: Iterable[Entry], sheet: Sheet) -> Iterator[Question]:
    """Each version is a category of its own, under the title."""
    counts: Counter[str] = Counter()
    top, last = (
        "$course$/top/" + one_line(sheet.title).strip("/ ").replace("/", "//"),
        None,
    )  # a lone slash would divide it
    for version, problem in problems_of(entries):
        counts[version] += 1
        name, category = f"Problem {counts[version]}{version}", top + f"/Version {version}" * bool(version)
        if not problem.amounts:
            raise UserError(f"{name} has no amounts, so it can't be a numerical question")
        feedback = _escaped(f"Answer: {problem.answer}. From {as_taught(problem.equations)}") * sheet.key
        name += " (not checked)" * (not problem.checked)
        fields = [*map(field_of, problem.amounts)]
        yield Question(None if category == last else category, name, _escaped(problem.text), fields, feedback)
        last = category


def field_of(amount: Amount) -> Field:
    """A whole number must be exact. Any other may be rounded to two places, or to three digits if that is finer."""
    value = Decimal(amount.decimal)
    written = len(amount.decimal.partition(".")[2].rstrip("0"))
    places = max(_LEAST_PLACES, _LEAST_DIGITS - 1 - value.adjusted())
    unit = {"$": "dollars", "%": "percent"}.get(amount.unit, amount.unit)
    label = unit if amount.label == amount.unit else amount.label
    hints = [f"in {unit}"] * bool(unit and unit not in label) + [f"to {places} decimal places"] * (written > places)
    prompt = (
        label if len(label.split(",")[0]) == 1 else label[:1].upper() + label[1:]
    ) + f" ({', '.join(hints)})" * bool(hints)
    tolerance = format(Decimal("0.51").scaleb(-places), "f") if written else "0"
    return Field(_escaped(f"{prompt}:"), amount.decimal, tolerance)


def _escaped(text: str) -> str:
    return html.escape(one_line(text), quote=False)
