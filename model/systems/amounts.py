"""The values that a problem asks for, labelled so that a student can tell which goes where."""

from collections.abc import Sequence
from decimal import Context
from fractions import Fraction

from ..algebra import Solution
from ..algebra.expressions import fraction_text
from ..algebra.solving import Value
from ..problem import Amount
from ..text.number_words import ORDINALS

_DIGITS = 15  # what a quiz's floating-point number holds


def story_amounts(values: Sequence[Fraction], units: Sequence[str], meanings: Sequence[str] = ()) -> tuple[Amount, ...]:
    """Labelled by unit or else by meaning. Failing both, by size: a text may leave the order of its answers open."""
    asked = [(Value(fraction_text(value), value), unit) for value, unit in zip(values, units, strict=True)]
    for labels in ([it.strip("$%") for it in units], meanings):
        if len(asked) > 1 and len({*labels} - {""}) == len(asked):
            return tuple(_amount(label, *it) for label, it in zip(labels, asked, strict=True))
    return amounts_by_size(asked)


def amounts_by_size(asked: Sequence[tuple[Value, str]]) -> tuple[Amount, ...]:
    """For values with their units."""
    ordered = sorted(asked, key=lambda it: it[0].number)
    return tuple(_amount(label, *it) for label, it in zip(_sizes(len(asked)), ordered, strict=True))


def solution_amounts(solutions: Sequence[Solution], by_name: bool) -> tuple[Amount, ...]:
    """Every value of every solution, which come in increasing order. A number puzzle knows no names, only places."""
    if len(solutions[0]) == 1:
        return amounts_by_size([(value, "") for solution in solutions for value in solution.values()])
    names = [*solutions[0]] if by_name else [f"{_ordinal(at)} number" for at in range(len(solutions[0]))]
    amounts = []
    for at, solution in enumerate(solutions):
        which = f", in the {_ordinal(at)} solution by increasing {names[0]}" * (len(solutions) > 1)
        amounts += [_amount(name + which, value) for name, value in zip(names, solution.values(), strict=True)]
    return tuple(amounts)


def _sizes(count: int) -> list[str]:
    if count < 3:
        return [[], ["answer"], ["smaller answer", "larger answer"]][count]
    return ["smallest answer", *(f"{_ordinal(at)} smallest answer" for at in range(1, count - 1)), "largest answer"]


def _ordinal(index: int) -> str:
    return ORDINALS[index] if index < len(ORDINALS) else f"{index + 1}th"


def _amount(label: str, value: Value, unit: str = "") -> Amount:
    number = value.number
    digits = _DIGITS + abs(number.numerator // number.denominator).bit_length() // 3  # the whole part is never rounded
    return Amount(label, value.text, format(Context(digits).divide(number.numerator, number.denominator), "f"), unit)
