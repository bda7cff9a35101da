"""Rearranged equations, which a written situation may fit though the typed ones do not."""

from collections.abc import Iterator
from dataclasses import replace

from ...algebra.expressions import Equation, Expression, Number, System, Unknown
from ...algebra.solved import SolvedEquations
from .naming import NamedEquations, named_readings
from .rearranging import as_one_story, with_definitions_used, without_subtraction
from .trees import substituted


def rearrangements(equations: SolvedEquations) -> Iterator[SolvedEquations]:
    """Yield each rearrangement once, the closest to the typed equations first."""
    seen = [equations.typed]
    for reading in named_readings(equations):
        for named in (reading, with_definitions_used(reading)):
            for rearranged in _forms_of(named):
                system = _as_typed(rearranged, named)
                if system not in seen:
                    seen.append(system)
                    yield replace(equations, system=system)


def _forms_of(named: NamedEquations) -> Iterator[list[Equation]]:
    yield list(named.equations)
    bare = [as_one_story(equation)[0] for equation in named.equations]
    yield bare
    moved = [without_subtraction(equation, zeros=named.zeros) or equation for equation in bare]
    yield moved
    if len(bare) == 2:  # often only one of the two needs it, as in `y = 10 - x; 3x - y = 2`
        yield [moved[0], bare[1]]
        yield [bare[0], moved[1]]


def _as_typed(equations: list[Equation], named: NamedEquations) -> System:
    leaves: dict[str, Expression] = {}
    for name, given in named.givens.items():
        leaves[name] = Number(given.value, form=given.form)
    for name, typed_name in named.typed_names.items():
        leaves[name] = Unknown(typed_name)
    return System(tuple(Equation(substituted(one.left, leaves), substituted(one.right, leaves)) for one in equations))
