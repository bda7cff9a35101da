"""The same equations with other numbers, and the same kind of solution."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice

from .arithmetic import evaluate
from .canonical import Leaf, replaced
from .errors import EquationError
from .expressions import Equation, Number, Sum, System, Unknown, walk
from .shapes import shape
from .solving import Solution, Value, solve

_ATTEMPTS, _SOLVES = 1500, 120
_STEPS = [Fraction(step) for step in "1000000 10000 1000 100 50 10 5 1 0.5 0.25 0.1 0.05 0.01".split()]
_STRUCTURAL = (0, 1, 100, Fraction(1, 100))  # as in 1/x and 15/100
_SPREAD = 3
_CHOICES = 20  # looked at for each variant that is wanted

Values = dict[Leaf, Fraction]
Solved = tuple[System, list[Solution]]


def best_variants(
    system: System, count: int, misfit: Callable[[System, list[Solution]], int], rng: random.Random
) -> list[Solved]:
    """Up to `count`, those of the least misfit first. No unknown repeats a value while that can be avoided."""
    original, ranked = solve(system), []

    def pick(found: Iterable[Solved], may_share: bool, chosen: list[Solved]) -> list[Solved]:
        for candidate in found:
            earlier = [original, *(solutions for _, solutions in chosen)]
            if candidate[1] not in earlier and (may_share or not any(_share(candidate[1], it) for it in earlier)):
                chosen.append(candidate)
        return chosen[:count]

    for found in islice(variants(system, original, rng), _CHOICES * count):
        ranked.append((misfit(*found), found))
        if len(best := pick((it for rank, it in ranked if not rank), False, [])) == count:
            return best
    ordered = [found for _, found in sorted(ranked, key=lambda it: it[0])]
    return pick(ordered, True, pick(ordered, False, []))


def _share(first: list[Solution], second: list[Solution]) -> bool:
    return any(one.items() & other.items() for one in first for other in second)


def variants(system: System, solutions: list[Solution], rng: random.Random) -> Iterator[Solved]:
    """Different systems of one shape, until the attempts run out. A number that repeats still repeats."""
    numbers = _numbers(system)
    wanted, seen, solves = (shape(system).text, _kind(system, solutions)), {system}, 0
    is_plain = all(value.is_rational and _places(value.number) is not None for value in solutions[-1].values())
    for attempt in range(_ATTEMPTS):
        # Structural numbers change only as a last resort, as in x^2 = 100.
        free = [it for it in numbers if it.value and (it.value not in _STRUCTURAL or attempt > _ATTEMPTS // 2)]
        values: Values = {it: _near(it.value, rng) if it in free and rng.random() < 0.6 else it.value for it in numbers}
        if is_plain and attempt % 10:
            values |= {Unknown(name): _near(value.number, rng) for name, value in solutions[-1].items()}
            if not _balance(system, values, free, rng):
                continue
        if len({values[it] for it in numbers}) < len(numbers) or not all(
            _is_like(it.value, values[it]) for it in numbers
        ):
            continue
        if (candidate := _with_numbers(system, values)) in seen:
            continue
        seen.add(candidate)
        try:
            found = solve(candidate)
            if found != solutions and (shape(candidate).text, _kind(candidate, found)) == wanted:
                yield candidate, found
        except EquationError as error:
            if error.cause == "limit":
                return
        if (solves := solves + 1) == _SOLVES:
            return


def _numbers(system: System) -> list[Number]:
    """Exponents aside."""
    leaves: list[Leaf] = []

    def noted(leaf: Leaf) -> Leaf:
        leaves.append(leaf)
        return leaf

    replaced(system, noted)
    return [leaf for leaf in dict.fromkeys(leaves) if isinstance(leaf, Number)]


def _with_numbers(system: System, values: Mapping[Leaf, Fraction]) -> System:
    return replaced(system, lambda leaf: Number(values[leaf]) if isinstance(leaf, Number) else leaf)


def _balance(system: System, values: Values, free: list[Number], rng: random.Random) -> bool:
    """Make each equation true in turn, by moving one value that the equations before it don't hold."""
    settled: set[Leaf] = set()
    for equation in rng.sample(system.equations, len(system.equations)):
        nodes = [*walk(equation.left), *walk(equation.right)]
        leaves = [it for it in values if it in nodes and (it in free or isinstance(it, Unknown))]
        if not (choices := [it for it in leaves if it not in settled]):
            return False
        moved = rng.choice(choices)
        try:
            at_one, at_two = (_gap(equation, values | {moved: Fraction(trial)}) for trial in (1, 2))
            values[moved] = 1 - at_one / (at_two - at_one)
            if _gap(equation, values) or _places(values[moved]) is None:
                return False
        except (EquationError, ZeroDivisionError):
            return False
        settled.update(leaves)
    return True


def _gap(equation: Equation, values: Values) -> Fraction:
    (filled,) = replaced(System((equation,)), lambda leaf: Number(values[leaf])).equations
    return evaluate(filled.left, {}) - evaluate(filled.right, {})


def _near(value: Fraction, rng: random.Random) -> Fraction:
    """About as large, and as round."""
    size, finest = abs(value), Fraction(1, 10 ** (_places(value) or 0))
    step = next((it for it in _STEPS if size % it == 0 and size >= 4 * it >= 4 * finest), finest)
    count = int(size / step)
    return rng.randint(max(1, 3 * count // 5), 3 * count // 2 + 2) * step * ((value > 0) - (value < 0))


def _places(value: Fraction) -> int | None:
    return next((places for places in range(9) if 10**places % value.denominator == 0), None)


def _is_like(old: Fraction, new: Fraction) -> bool:
    if old == new:
        return True
    places = _places(new)
    is_as_fine = places is not None and bool(places) == bool(_places(old)) and places <= max(2, _places(old) or 0)
    return is_as_fine and old / _SPREAD <= new <= old * _SPREAD + 2 and (old < 1) == (new < 1) and new != 1


def _kind(system: System, solutions: list[Solution]) -> tuple[list[list[tuple[int, str]]], list[bool]]:
    """Of each value, its sign and its form. Then which sums are positive, so that nobody has less than nothing."""
    sums: list[bool] = []
    if len(solutions) == 1 and all(value.is_rational for value in solutions[0].values()):
        values = {name: value.number for name, value in solutions[0].items()}
        try:
            sums = [evaluate(node, values) > 0 for node in system.nodes() if isinstance(node, Sum)]
        except EquationError:
            sums = []  # a root can't be evaluated exactly
    return [[((it.number > 0) - (it.number < 0), _form(it)) for it in found.values()] for found in solutions], sums


def _form(value: Value) -> str:
    if not value.is_rational:
        return "irrational"
    return "whole" if value.number.denominator == 1 else "cents" if 100 % value.number.denominator == 0 else "fraction"
