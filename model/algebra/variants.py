"""The same equations with other numbers, and the same kind of solution."""

import random
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from .arithmetic import evaluate
from .errors import EquationError
from .expressions import Number, Sum, System
from .extended import solve_extended
from .renumbering import Renumberer, decimal_places, sign_of
from .shapes import shape
from .solving import Solution
from .typed_numbers import numbers_with_forms
from .values import Value

_MAX_DRAWS = 1500
_MAX_SOLVES = 200
_FREE_DRAW_INTERVAL = 10  # one draw in so many is not fitted to a solution, since fitting fails on some systems
_CANDIDATES_PER_VARIANT = 40  # looked at for each variant that is wanted


class Variant(NamedTuple):
    system: System
    solutions: list[Solution]


class _ValueKind(NamedTuple):
    sign: int
    form: str  # whole, cents, fraction or irrational


@dataclass(frozen=True)
class _Profile:
    """What a variant has in common with its original."""

    shape_text: str
    value_kinds: list[list[_ValueKind]]  # for each solution, for each unknown
    sums_are_positive: list[bool]  # so that nobody in the story has less than nothing

    def has_the_answer_of(self, other: "_Profile") -> bool:
        """Compare only the signs on the way and the greatest solution, for systems whose form is known to suit."""
        return self.value_kinds[-1:] == other.value_kinds[-1:] and self.sums_are_positive == other.sums_are_positive


def best_variants(
    system: System,
    count: int,
    rank: Callable[[System, list[Solution]], int | None],
    rng: random.Random,
    fixed: Collection[Fraction] = (),
    drawn: Iterable[System] | None = None,
) -> list[Variant]:
    """Return up to `count` variants with different solutions, those of the lowest rank first, and none of rank None.

    No unknown repeats a value while that can be avoided. The search ends early once enough have rank 0. The
    numbers in `fixed` stay as they are. With `drawn`, the variants are chosen among those systems alone.
    """
    original = solve_extended(system)
    candidates = variants(system, solutions=original, rng=rng, fixed=fixed, drawn=drawn)
    by_rank: dict[int, list[Variant]] = {0: []}
    for variant in islice(candidates, _CANDIDATES_PER_VARIANT * count):
        score = rank(variant.system, variant.solutions)
        if score is None:
            continue
        by_rank.setdefault(score, []).append(variant)
        chosen = _add_different([], by_rank[0], original=original, may_share_values=False)
        if len(chosen) >= count:
            return chosen[:count]

    ranked = []
    for score in sorted(by_rank):
        ranked.extend(by_rank[score])
    chosen = _add_different([], ranked, original=original, may_share_values=False)
    chosen = _add_different(chosen, ranked, original=original, may_share_values=True)
    return chosen[:count]


def _add_different(
    chosen: Sequence[Variant], candidates: Sequence[Variant], original: list[Solution], may_share_values: bool
) -> list[Variant]:
    """Return `chosen`, followed by each candidate whose solutions differ from the original's and from all before it."""
    extended = list(chosen)
    earlier = [original, *(variant.solutions for variant in chosen)]
    for candidate in candidates:
        if candidate.solutions in earlier:
            continue
        if may_share_values or not any(_share_a_value(candidate.solutions, solutions) for solutions in earlier):
            extended.append(candidate)
            earlier.append(candidate.solutions)
    return extended


def _share_a_value(first: list[Solution], second: list[Solution]) -> bool:
    """Tell whether some unknown has the same value in a solution of each."""
    for one in first:
        for other in second:
            if one.items() & other.items():
                return True
    return False


def variants(
    system: System,
    solutions: list[Solution],
    rng: random.Random,
    fixed: Collection[Fraction] = (),
    drawn: Iterable[System] | None = None,
) -> Iterator[Variant]:
    """Yield different systems of one shape, with other solutions of the same kind, until the attempts run out."""
    profile = _profile(system, solutions)
    if drawn is None:
        candidates = _draw_systems(system, solution=solutions[-1], rng=rng, fixed=fixed)
    else:
        candidates = (other for other in drawn if _keeps(fixed, system=system, other=other))
    for candidate in islice(candidates, _MAX_SOLVES):
        try:
            new_solutions = solve_extended(candidate)
        except EquationError as error:
            if error.cause == "limit":  # the next would be as slow
                return
            continue
        new_profile = _profile(candidate, new_solutions)
        is_alike = new_profile == profile if drawn is None else new_profile.has_the_answer_of(profile)
        if new_solutions != solutions and is_alike:
            yield Variant(candidate, new_solutions)


def _keeps(fixed: Collection[Fraction], system: System, other: System) -> bool:
    for node, other_node in zip(system.nodes(), other.nodes(), strict=False):
        if isinstance(node, Number) and node.value in fixed and node != other_node:
            return False
    return True


def _draw_systems(
    system: System, solution: Solution, rng: random.Random, fixed: Collection[Fraction]
) -> Iterator[System]:
    """Yield the system with other numbers, never the same twice."""
    renumberer = Renumberer(system, rng, fixed)
    has_decimal_solution = all(_is_decimal(value) for value in solution.values())
    seen = {system}
    for attempt in range(_MAX_DRAWS):
        fit_to_solution = has_decimal_solution and attempt % _FREE_DRAW_INTERVAL != 0
        candidate = renumberer.draw(
            change_structure=attempt > _MAX_DRAWS // 2,  # a last resort, which x^2 = 100 needs
            near_solution=solution if fit_to_solution else None,
        )
        if candidate is not None and candidate not in seen:
            seen.add(candidate)
            yield candidate


def _is_decimal(value: Value) -> bool:
    return value.is_rational and decimal_places(value.number) is not None


def _profile(system: System, solutions: list[Solution]) -> _Profile:
    has_fractions = any(number.form.denominator for number in numbers_with_forms(system))
    value_kinds = []
    for solution in solutions:
        value_kinds.append([_value_kind(value, has_fractions) for value in solution.values()])
    return _Profile(
        shape_text=shape(system).text,
        value_kinds=value_kinds,
        sums_are_positive=_sums_are_positive(system, solutions),
    )


def _value_kind(value: Value, has_fractions: bool) -> _ValueKind:
    if not value.is_rational:
        form = "irrational"
    elif value.number.denominator == 1:
        form = "whole"
    elif 100 % value.number.denominator == 0 and not has_fractions:
        form = "cents"
    else:
        form = "fraction"
    return _ValueKind(sign_of(value.number), form)


def _sums_are_positive(system: System, solutions: list[Solution]) -> list[bool]:
    """Tell for each sum in the system whether it is positive. The list is empty unless one rational solution says."""
    if len(solutions) != 1:
        return []
    solution = solutions[0]
    if not all(value.is_rational for value in solution.values()):
        return []
    values = {name: value.number for name, value in solution.items()}
    sums = [node for node in system.nodes() if isinstance(node, Sum)]
    try:
        return [evaluate(node, values) > 0 for node in sums]
    except EquationError:  # a root can't be evaluated exactly
        return []
