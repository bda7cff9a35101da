"""The values that a problem asks for, labelled so that a student can tell which goes where."""

from collections.abc import Sequence
from decimal import Context
from fractions import Fraction

from ..algebra import Solution
from ..algebra.characters import CURRENCY_SIGNS
from ..algebra.expressions import fraction_text
from ..algebra.values import Value
from ..problem import Amount
from ..text.number_words import ORDINALS

_DIGITS = 15  # what a quiz's floating-point number holds


def story_amounts(values: Sequence[Fraction], units: Sequence[str], meanings: Sequence[str] = ()) -> tuple[Amount, ...]:
    """Label a story's values by unit, or else by meaning, or else by size. They stay in the question's order."""
    exact_values = [Value(fraction_text(value), value) for value in values]
    unit_labels = [unit.strip(CURRENCY_SIGNS + "%") for unit in units]
    for labels in (unit_labels, meanings):
        tells_them_apart = len(set(labels) - {""}) == len(values)
        if len(values) > 1 and tells_them_apart:
            amounts = []
            for label, value, unit in zip(labels, exact_values, units, strict=True):
                amounts.append(_amount(label=label, value=value, unit=unit))
            return tuple(amounts)
    by_size = amounts_by_size(exact_values, units)
    return tuple(sorted(by_size, key=lambda amount: values.index(Fraction(amount.value))))


def amounts_by_size(values: Sequence[Value], units: Sequence[str] | None = None) -> tuple[Amount, ...]:
    """Label values from the smallest up, since a text may leave the order of its answers open."""
    order = sorted(range(len(values)), key=lambda index: values[index].number)
    amounts = []
    for label, index in zip(_size_labels(len(values)), order, strict=True):
        amounts.append(_amount(label=label, value=values[index], unit=units[index] if units else ""))
    return tuple(amounts)


def solution_amounts(solutions: Sequence[Solution], by_name: bool) -> tuple[Amount, ...]:
    """Label every value of every solution. A number puzzle knows no names, only places."""
    labels = list(solutions[0])
    if len(labels) == 1:
        return amounts_by_size([solution[labels[0]] for solution in solutions])
    if not by_name:
        labels = [f"{_ordinal(index)} number" for index in range(len(labels))]

    amounts = []
    for index, solution in enumerate(solutions):
        which_solution = ""
        if len(solutions) > 1:
            which_solution = f", in the {_ordinal(index)} solution by increasing {labels[0]}"
        for label, value in zip(labels, solution.values(), strict=True):
            amounts.append(_amount(label=label + which_solution, value=value, unit=""))
    return tuple(amounts)


def amount_with_value(amount: Amount, value: Value) -> Amount:
    return _amount(label=amount.label, value=value, unit=amount.unit)


def _size_labels(count: int) -> list[str]:
    if count <= 1:
        return ["answer"] * count
    if count == 2:
        return ["smaller answer", "larger answer"]
    between = [f"{_ordinal(index)} smallest answer" for index in range(1, count - 1)]
    return ["smallest answer", *between, "largest answer"]


def _ordinal(index: int) -> str:
    if index < len(ORDINALS):
        return ORDINALS[index]
    return f"{index + 1}th"


def _amount(label: str, value: Value, unit: str) -> Amount:
    number = value.number
    # The whole part is never rounded. It has at most one digit for every three bits.
    whole_digits = abs(number.numerator // number.denominator).bit_length() // 3
    decimal = Context(prec=_DIGITS + whole_digits).divide(number.numerator, number.denominator)
    return Amount(label=label, value=value.text, decimal=format(decimal, "f"), unit=unit)
