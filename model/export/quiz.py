"""A problem as numerical questions, for both of Moodle's formats."""

import html
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from ..common.errors import UserError
from ..problem import Amount, Problem
from .sheet import Entry, Sheet, one_line, problems_of, source_of_answer, teachers_word

_MIN_DECIMAL_PLACES = 2
_MIN_SIGNIFICANT_DIGITS = 3
_TOLERANCE_IN_LAST_PLACE = Decimal("0.51")  # just over a half, so that 1.125 may be rounded either way
_UNIT_NAMES = {"$": "dollars", "£": "pounds", "€": "euros", "¢": "cents", "¥": "yen", "₹": "rupees", "%": "percent"}


@dataclass(frozen=True)
class Field:
    """A box in which a student types one value."""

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
    """Yields a question for each problem. Each version is a category of its own, under the title."""
    counts: Counter[str] = Counter()
    previous_category = None
    for version, problem in problems_of(entries):
        counts[version] += 1
        name = f"Problem {counts[version]}{version}"
        if problem.own_answer and not problem.amounts:
            raise UserError(
                f"{name} can't be a numerical question, since its answer is not plain numbers; "
                "write it as in '1 1/2 cups' or 'pens: 10; pads: 30', or choose a worksheet"
            )
        if not problem.amounts:
            raise UserError(f"{name} has no amounts, so it can't be a numerical question")
        if not problem.checked:
            name += " (not checked)"
        elif teachers_word(problem):
            name += f" ({teachers_word(problem)})"
        category = _category(sheet.title, version)
        yield Question(
            category=None if category == previous_category else category,
            name=name,
            text=_escaped(problem.text),
            fields=[field_of(amount) for amount in problem.amounts],
            feedback=_escaped(_feedback(problem)) if sheet.key else "",
        )
        previous_category = category


def _feedback(problem: Problem) -> str:
    """Returns the answer, who vouches for it, and the equations that it comes from."""
    voucher = "not checked"
    if problem.checked:
        voucher = teachers_word(problem) or "checked by disk-mwp"
    feedback = f"Answer: {problem.answer} ({voucher})."
    equations = source_of_answer(problem)
    if equations:
        feedback += f" From {equations}"
    return feedback


def field_of(amount: Amount) -> Field:
    """Returns the field that asks for an amount.

    A whole number must be exact. Any other may be rounded to two places, or to three digits if that is finer.
    """
    _, _, decimals = amount.decimal.partition(".")
    written_places = len(decimals.rstrip("0"))
    magnitude = Decimal(amount.decimal).adjusted()  # the first digit's power of ten
    needed_places = max(_MIN_DECIMAL_PLACES, _MIN_SIGNIFICANT_DIGITS - 1 - magnitude)
    tolerance = "0"
    if written_places:
        tolerance = format(_TOLERANCE_IN_LAST_PLACE.scaleb(-needed_places), "f")
    prompt = _prompt(amount, rounded_to=needed_places if written_places > needed_places else None)
    return Field(prompt=_escaped(prompt), answer=amount.decimal, tolerance=tolerance)


def _prompt(amount: Amount, rounded_to: int | None) -> str:
    """Returns a prompt such as "Larger answer (in dollars, to 2 decimal places):"."""
    unit = _UNIT_NAMES.get(amount.unit, amount.unit)
    label = unit if amount.label == amount.unit else amount.label
    hints = []
    if unit and unit not in label:
        hints.append(f"in {unit}")
    if rounded_to is not None:
        hints.append(f"to {rounded_to} decimal places")

    names_an_unknown = len(label.split(",")[0]) == 1  # x must not become X
    if not names_an_unknown:
        label = label[:1].upper() + label[1:]
    if hints:
        return f"{label} ({', '.join(hints)}):"
    return f"{label}:"


def _category(title: str, version: str) -> str:
    name = one_line(title).strip("/ ").replace("/", "//")  # a lone slash would divide it
    path = f"$course$/top/{name}"
    if version:
        path += f"/Version {version}"
    return path


def _escaped(text: str) -> str:
    return html.escape(one_line(text), quote=False)
