"""Drawing new numbers for a system, each about as large and as round as the one that it replaces."""

import random
from collections.abc import Collection
from fractions import Fraction

from .arithmetic import evaluate
from .canonical import Leaf, replace_leaves
from .errors import EquationError
from .expressions import Equation, Number, System, Unknown, walk
from .redrawn_fractions import alternatives_to, draw_fraction, with_value
from .solving import Solution

_STRUCTURAL_NUMBERS = (0, 1, 100, Fraction(1, 100))  # as in 1/x and 15/100
_CHANCE_OF_CHANGE = 0.6  # for each number that may change
_ROUND_STEPS = [Fraction(step) for step in "1000000 10000 1000 100 50 10 5 1 0.5 0.25 0.1 0.05 0.01".split()]
_MIN_STEPS = 4  # 400 moves in steps of 100, but 300 in steps of 50
_MAX_FACTOR = 3  # by which a number may grow or shrink
_MAX_DECIMAL_PLACES = 8

_Values = dict[Leaf, Fraction]  # the new value of each old number, and perhaps of each unknown


class Renumberer:
    """Draws systems like the given one, with other numbers. A number that repeats still repeats; exponents stay."""

    def __init__(self, system: System, rng: random.Random, fixed: Collection[Fraction]) -> None:
        self.fixed = fixed
        self.system = system
        self.rng = rng
        self.numbers = _distinct_numbers(system)

    def draw(self, change_structure: bool, near_solution: Solution | None) -> System | None:
        """Return a system with new numbers, or None if this draw failed.

        `change_structure` lets 1, 100 and 0.01 change too. With `near_solution`, a new solution is drawn near that
        one, and the numbers are fitted to it, which keeps the answers round.
        """
        changeable = self._changeable_numbers(change_structure)
        values: _Values = {}
        for number in self.numbers:
            if number in changeable and self.rng.random() < _CHANCE_OF_CHANGE:
                values[number] = self._draw_like(number)
            else:
                values[number] = number.value

        if near_solution is not None:
            for name, value in near_solution.items():
                values[Unknown(name)] = _draw_near(value.number, self.rng)
            if not self._balance(values, changeable):
                return None

        if not self._is_acceptable(values):
            return None
        return _with_numbers(self.system, values)

    def _draw_like(self, number: Number) -> Fraction:
        if number.form.denominator:
            return draw_fraction(number, others=self.numbers, rng=self.rng)
        return _draw_near(number.value, self.rng)

    def _changeable_numbers(self, change_structure: bool) -> list[Number]:
        changeable = []
        for number in self.numbers:
            if number.value == 0 or number.form.is_pi or number.value in self.fixed:
                continue
            if change_structure or number.value not in _STRUCTURAL_NUMBERS:
                changeable.append(number)
        return changeable

    def _balance(self, values: _Values, changeable: list[Number]) -> bool:
        """Make each equation true in turn, by changing one of `values` that the equations before it don't hold.

        Return whether that worked.
        """
        equations = self.system.equations
        settled: set[Leaf] = set()
        for equation in self.rng.sample(equations, len(equations)):
            nodes = [*walk(equation.left), *walk(equation.right)]
            movable = []
            for leaf in values:
                may_change = isinstance(leaf, Unknown) or leaf in changeable
                if may_change and leaf in nodes and leaf not in settled:
                    movable.append(leaf)
            if not movable:
                return False
            moved = self.rng.choice(movable)
            value = _solve_for(moved, equation=equation, values=values)
            if value is None:
                return False
            is_fraction = isinstance(moved, Number) and moved.form.denominator is not None
            if decimal_places(value) is None and not is_fraction:
                return False
            values[moved] = value
            settled.update(movable)
        return True

    def _is_acceptable(self, values: _Values) -> bool:
        """Tell whether the numbers still differ from one another, and each is like the old one."""
        new_values = {values[number] for number in self.numbers}
        if len(new_values) < len(self.numbers):
            return False
        return all(self._can_replace(number, values[number]) for number in self.numbers)

    def _can_replace(self, number: Number, value: Fraction) -> bool:
        if number.form.denominator:
            return value == number.value or value in alternatives_to(number, others=self.numbers)
        return _is_like(number.value, value)


def decimal_places(value: Fraction) -> int | None:
    """Return how many decimal places the value needs, or None if it needs more than eight."""
    for places in range(_MAX_DECIMAL_PLACES + 1):
        if 10**places % value.denominator == 0:
            return places
    return None


def sign_of(value: Fraction) -> int:
    if value == 0:
        return 0
    return 1 if value > 0 else -1


def _distinct_numbers(system: System) -> list[Number]:
    """Return the numbers outside exponents, in order of first appearance."""
    numbers: list[Number] = []

    def collect(leaf: Leaf) -> Leaf:
        if isinstance(leaf, Number) and leaf not in numbers:
            numbers.append(leaf)
        return leaf

    replace_leaves(system, collect)
    return numbers


def _with_numbers(system: System, values: _Values) -> System:
    def renumber(leaf: Leaf) -> Leaf:
        if isinstance(leaf, Number):
            return with_value(leaf, values[leaf])
        return leaf

    return replace_leaves(system, renumber)


def _solve_for(leaf: Leaf, equation: Equation, values: _Values) -> Fraction | None:
    """Return the leaf's value that makes the equation true, if that is linear in the leaf or in its reciprocal."""

    def gap_at(trial: Fraction) -> Fraction:
        return _gap(equation, {**values, leaf: trial})

    for power in (1, -1):
        try:
            gap_at_one = gap_at(Fraction(1))
            slope = gap_at(Fraction(2) ** power) - gap_at_one
            value = (1 - gap_at_one / slope) ** power
            if gap_at(value) == 0:
                return value
        except (EquationError, ZeroDivisionError):
            continue
    return None


def _gap(equation: Equation, values: _Values) -> Fraction:
    """Return the left side less the right, with `values` for the numbers and the unknowns."""
    system = replace_leaves(System((equation,)), lambda leaf: Number(values[leaf]))
    filled = system.equations[0]
    in_exponents = {leaf.name: value for leaf, value in values.items() if isinstance(leaf, Unknown)}
    return evaluate(filled.left, in_exponents) - evaluate(filled.right, in_exponents)


def _draw_near(value: Fraction, rng: random.Random) -> Fraction:
    """Draw a value of the same sign and as round, from about 0.6 to 1.5 times as large."""
    step = _round_step(abs(value))
    steps = int(abs(value) / step)
    fewest = max(1, 3 * steps // 5)
    most = 3 * steps // 2 + 2
    return rng.randint(fewest, most) * step * sign_of(value)


def _round_step(size: Fraction) -> Fraction:
    """Return the largest round step that goes into the size several times, or else its last decimal place."""
    places = decimal_places(size) or 0
    last_place = Fraction(1, 10**places)
    for step in _ROUND_STEPS:
        if size % step == 0 and size >= _MIN_STEPS * step and step >= last_place:
            return step
    return last_place


def _is_like(old: Fraction, new: Fraction) -> bool:
    """Tell whether the new number can stand where the old one stood, in a story about it."""
    if new == old:
        return True
    old_places = decimal_places(old) or 0
    new_places = decimal_places(new)
    if new_places is None or new_places > max(2, old_places):  # cents are never too fine
        return False
    if (new_places == 0) != (old_places == 0):  # a count stays whole, and a decimal a decimal
        return False
    if new == 1 or (new < 1) != (old < 1):  # a rate stays below one
        return False
    return old / _MAX_FACTOR <= new <= old * _MAX_FACTOR + 2
