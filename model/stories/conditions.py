"""What a story demands of its numbers, so that it never has 2.4 children or a negative price."""

import math
import operator
import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from ..algebra.arithmetic import evaluate
from ..algebra.errors import EquationError
from ..algebra.expressions import Expression, Unknown, walk
from ..algebra.parser import parse_expression
from .templates import Numbers

_COMPARISONS = {"<=": operator.le, ">=": operator.ge, "!=": operator.ne, "<": operator.lt, ">": operator.gt}
_COMPARISON = re.compile("(" + "|".join(_COMPARISONS) + ")")
_MAX_DECIMALS = 4
_CENTS_PER_DOLLAR = 100

# A size is held between these two, so that it fits a float and has a logarithm.
_MIN_SIZE = 1e-9
_MAX_SIZE = Fraction(10**30)


@dataclass(frozen=True)
class Conditions:
    """The rules for a story's numbers, which are given by name. Every number must be positive unless it is `signed`."""

    derived: dict[str, str] = field(default_factory=dict)  # formulas for quantities that the equations lack
    whole: list[str] = field(default_factory=list)
    money: list[str] = field(default_factory=list)  # these must be a whole number of cents
    signed: list[str] = field(default_factory=list)
    require: list[str] = field(default_factory=list)  # comparisons, such as "a > b"
    usual: dict[str, list[float]] = field(default_factory=dict)  # the lowest and the highest believable value

    def misfit(self, numbers: Numbers) -> float | None:
        """Return how unusual the numbers are for the story, or None when they break a rule.

        The misfit is the logarithm of the factor by which the worst number lies outside its usual range.
        It is 0 when all lie inside.
        """
        try:
            all_numbers = self._with_derived(numbers)
            if not self._allows(all_numbers):
                return None
        except EquationError:
            return None

        worst = 0.0
        for name, (low, high) in self.usual.items():
            if name in all_numbers:
                worst = max(worst, _distance_from_range(all_numbers[name], low, high))
        return worst

    def _with_derived(self, numbers: Numbers) -> Numbers:
        """Return the numbers together with each derived quantity that can be computed from them."""
        all_numbers = dict(numbers)
        for name, formula_text in self.derived.items():
            if name in all_numbers:
                continue
            expression, needed_names = formula(formula_text)
            if needed_names <= all_numbers.keys():
                all_numbers[name] = evaluate(expression, all_numbers)
        return all_numbers

    def _allows(self, numbers: Numbers) -> bool:
        for name, value in numbers.items():
            if name in self.whole and value.denominator != 1:
                return False
            if name in self.money and _CENTS_PER_DOLLAR % value.denominator != 0:
                return False
            if value <= 0 and name not in self.signed:
                return False
        return all(_holds(comparison, numbers) for comparison in self.require)


def is_printable(value: Fraction) -> bool:
    """Return whether the value can be written exactly with at most four decimal places."""
    return 10**_MAX_DECIMALS % value.denominator == 0


@lru_cache(maxsize=20_000)
def formula(text: str) -> tuple[Expression, frozenset[str]]:
    """Parse a formula such as `a*x + b`, and return it with the names that it uses."""
    expression = parse_expression(text)
    names = frozenset(node.name for node in walk(expression) if isinstance(node, Unknown))
    return expression, names


def _holds(comparison: str, numbers: Numbers) -> bool:
    """Return whether a comparison such as `a > b` is true. One that uses a missing number counts as true."""
    left_text, sign, right_text = _COMPARISON.split(comparison)
    left, left_names = formula(left_text)
    right, right_names = formula(right_text)
    needed_names = left_names | right_names
    if not needed_names <= numbers.keys():
        return True
    compare = _COMPARISONS[sign]
    return bool(compare(evaluate(left, numbers), evaluate(right, numbers)))


def _distance_from_range(value: Fraction, low: float, high: float) -> float:
    """Return the logarithm of the factor by which the value's size lies outside the range, or 0 inside it."""
    size = float(min(abs(value), _MAX_SIZE))
    size = max(size, _MIN_SIZE)
    above = math.log(size / high)
    below = math.log(low / size) if low > 0 else 0.0
    return max(0.0, above, below)
