"""New numbers for a system of equations, drawn so that its solution is neat."""

import random
from fractions import Fraction

from model.algebra import EquationError, System
from model.algebra.arithmetic import evaluate
from model.algebra.canonical import Leaf, replace_leaves
from model.algebra.expressions import Equation, Number, Product, Unknown, walk

# A style gives all the numbers of one task a common flavour.
_STYLE_WEIGHTS = {"small": 46, "large": 16, "prices": 12, "rates": 12, "shares": 8, "signed": 6}
_DECIMAL_STYLES = ("prices", "rates", "shares")  # these allow two decimals, and the others only whole numbers

_SMALL_FACTOR_CHANCE = 0.15  # in any style
_DECIMAL_FACTOR_CHANCE = 0.6  # in the style "rates"
_DECIMAL_ADDEND_CHANCE = 0.5  # in the style "rates"
_NEGATIVE_UNKNOWN_CHANCE = 0.6  # in the style "signed"
_NICKEL = Fraction(1, 20)


class NumberDrawer:
    """Draws a solution and the numbers, except for one number or unknown in each equation, which then balances it.

    In `pattern`, each number is an Unknown with a name of its own. `roles` says whether a name is an "unknown", a
    "factor", a "divisor" or an "addend".
    """

    def __init__(self, system: System, rng: random.Random) -> None:
        self.rng = rng
        self.roles: dict[str, str] = {}
        self.pattern = replace_leaves(system, self._name_leaf)
        self._mark_factors()
        (self.style,) = rng.choices(list(_STYLE_WEIGHTS), weights=list(_STYLE_WEIGHTS.values()))

    def draw(self) -> System | None:
        """Return the system with new numbers, or None when this draw can't be balanced neatly."""
        values = {}
        for name, role in self.roles.items():
            values[name] = self._draw_value(role)
        if not self._balance(values):
            return None

        def with_number(leaf: Leaf) -> Leaf:
            if isinstance(leaf, Unknown) and self.roles[leaf.name] != "unknown":
                return Number(values[leaf.name])
            return leaf

        return replace_leaves(self.pattern, with_number)

    def _name_leaf(self, leaf: Leaf) -> Unknown:
        if isinstance(leaf, Unknown):
            self.roles.setdefault(leaf.name, "unknown")
            return leaf
        name = f"n{len(self.roles)}"
        self.roles.setdefault(name, "addend")
        return Unknown(name)

    def _mark_factors(self) -> None:
        for node in self.pattern.nodes():
            if not isinstance(node, Product):
                continue
            for operator, factor in node.factors:
                if isinstance(factor, Unknown) and self.roles[factor.name] != "unknown":
                    self.roles[factor.name] = "factor" if operator == "*" else "divisor"

    def _draw_value(self, role: str) -> Fraction:
        if role == "divisor" or (role == "factor" and self.rng.random() < _SMALL_FACTOR_CHANCE):
            return Fraction(self.rng.randint(2, 12))
        if role == "factor":
            return self._draw_factor()
        return self._draw_amount(role)

    def _draw_factor(self) -> Fraction:
        rng = self.rng
        if self.style == "shares":
            small_percent = rng.randint(2, 15)
            round_percent = 5 * rng.randint(2, 19)
            return Fraction(rng.choice((small_percent, round_percent)), 100)
        if self.style == "rates" and rng.random() < _DECIMAL_FACTOR_CHANCE:
            return _NICKEL * rng.randint(3, 200)
        highest = rng.choice((9, 9, 15, 40))
        return Fraction(rng.randint(2, highest))

    def _draw_amount(self, role: str) -> Fraction:
        """Return a value for an unknown or an addend."""
        rng = self.rng
        is_decimal_addend = self.style == "rates" and role == "addend" and rng.random() < _DECIMAL_ADDEND_CHANCE
        if self.style == "prices" or is_decimal_addend:
            return _NICKEL * rng.randint(8, 500)
        if self.style in ("large", "shares"):
            any_number = rng.randint(20, 400)
            tens = 10 * rng.randint(2, 90)
            twenties = 20 * rng.randint(1, 20)
            return Fraction(rng.choice((any_number, tens, twenties)))
        is_negative = self._may_be_negative(role) and rng.random() < _NEGATIVE_UNKNOWN_CHANCE
        highest = rng.choice((12, 30, 60))
        size = rng.randint(2, highest)
        return Fraction(-size if is_negative else size)

    def _may_be_negative(self, role: str) -> bool:
        return self.style == "signed" and role == "unknown"

    def _balance(self, values: dict[str, Fraction]) -> bool:
        """Change one of the values in each equation so that it holds. Return whether all came out neat."""
        settled: set[str] = set()
        # An equation without an addend may have to change an unknown, so it goes before the unknowns are settled.
        for equation in sorted(self.pattern.equations, key=self._has_addend):
            free = [name for name in _names_in(equation) if name not in settled]
            if not free:
                return False
            name = self.rng.choice(self._best_to_change(equation, free))
            value = _balancing_value(equation, name=name, values=values)
            if value is None or not self._is_neat(value, self.roles[name]):
                return False
            values[name] = value
            settled.update(free)
        return True

    def _has_addend(self, equation: Equation) -> bool:
        return any(self.roles[name] == "addend" for name in _names_in(equation))

    def _best_to_change(self, equation: Equation, free: list[str]) -> list[str]:
        """Return the free names that are a whole side, or else the addends, or else the unknowns, or else all."""
        whole_sides = []
        for side in (equation.left, equation.right):
            if isinstance(side, Unknown) and side.name in free:
                whole_sides.append(side.name)
        if whole_sides:
            return whole_sides
        for role in ("addend", "unknown"):
            names = [name for name in free if self.roles[name] == role]
            if names:
                return names
        return free

    def _is_neat(self, value: Fraction, role: str) -> bool:
        if value <= 0 and not self._may_be_negative(role):
            return False
        if self.style in _DECIMAL_STYLES:
            return 100 % value.denominator == 0
        return value.denominator == 1


def _names_in(equation: Equation) -> list[str]:
    """Return the names from left to right, with repeats."""
    names = []
    for side in (equation.left, equation.right):
        for node in walk(side):
            if isinstance(node, Unknown):
                names.append(node.name)
    return names


def _balancing_value(equation: Equation, name: str, values: dict[str, Fraction]) -> Fraction | None:
    """Return the value of `name` at which the equation holds, or None when a straight line doesn't lead to one."""

    def gap_at(guess: Fraction) -> Fraction:
        trial = values | {name: guess}
        return evaluate(equation.left, trial) - evaluate(equation.right, trial)

    try:
        gap_at_one = gap_at(Fraction(1))
        gap_at_two = gap_at(Fraction(2))
        value = 1 + gap_at_one / (gap_at_one - gap_at_two)
        return value if gap_at(value) == 0 else None
    except (EquationError, ZeroDivisionError):
        return None
