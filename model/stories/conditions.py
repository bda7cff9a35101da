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
_COMPARISON = re.compile(f"({'|'.join(_COMPARISONS)})")
_MOST_DECIMALS = 4


@dataclass(frozen=True)
class Conditions:
    """Every number is positive unless `signed`. `derived` are formulas for quantities that the equations lack."""

    derived: dict[str, str] = field(default_factory=dict)
    whole: list[str] = field(default_factory=list)
    money: list[str] = field(default_factory=list)
    signed: list[str] = field(default_factory=list)
    require: list[str] = field(default_factory=list)
    usual: dict[str, list[float]] = field(default_factory=dict)  # the lowest and the highest believable value

    def misfit(self, numbers: Numbers) -> float | None:
        """None when a condition is broken; else the logarithm of the factor by which the worst number is unusual."""
        known = dict(numbers)
        try:
            for name, rule in self.derived.items():
                if name not in known and formula(rule)[1] <= known.keys():
                    known[name] = evaluate(formula(rule)[0], known)
            if not all(self._allows(name, value) for name, value in known.items()):
                return None
            if not all(_holds(condition, known) for condition in self.require):
                return None
        except EquationError:
            return None
        return max((_distance(known[name], *span) for name, span in self.usual.items() if name in known), default=0.0)

    def _allows(self, name: str, value: Fraction) -> bool:
        if name in self.whole and value.denominator != 1:
            return False
        return not (name in self.money and 100 % value.denominator) and (value > 0 or name in self.signed)


def is_printable(value: Fraction) -> bool:
    return 10**_MOST_DECIMALS % value.denominator == 0


@lru_cache(maxsize=20_000)
def formula(text: str) -> tuple[Expression, frozenset[str]]:
    """The expression, and the names in it."""
    expression = parse_expression(text)
    return expression, frozenset(node.name for node in walk(expression) if isinstance(node, Unknown))


def _holds(condition: str, numbers: Numbers) -> bool:
    """A condition on a number that isn't known is taken to hold."""
    left, comparison, right = _COMPARISON.split(condition)
    if not formula(left)[1] | formula(right)[1] <= numbers.keys():
        return True
    return bool(_COMPARISONS[comparison](evaluate(formula(left)[0], numbers), evaluate(formula(right)[0], numbers)))


def _distance(value: Fraction, low: float, high: float) -> float:
    size = max(float(min(abs(value), Fraction(10**30))), 1e-9)
    return max(0.0, math.log(size / high), math.log(low / size) if low > 0 else 0.0)
