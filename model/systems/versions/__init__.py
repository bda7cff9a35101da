"""Other versions of a problem: new numbers, in the same situation and with the same question."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ...algebra import Solution, System
from ...algebra.expressions import Number
from ...algebra.inequalities import bound_of
from ...algebra.parser import parse_extended
from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import numbers_with_forms, typed_text
from ...algebra.variants import best_variants
from ...problem import Problem
from ...stories.situations.quantities import APPROXIMATIONS_OF_PI
from ...text.readback import stated_values
from ..base import GenerationOptions, ProblemWriter
from ..editing.keys import asked_unknowns
from ..editing.remarks import split_key
from .own_wording import Doubt, OwnWording

Draw = Callable[[random.Random], Iterator[System]]


def write_versions(
    writer: ProblemWriter,
    problem: Problem,
    equations: SolvedEquations,
    options: GenerationOptions,
    draw: Draw | None = None,
) -> list[Problem]:
    """Return up to `options.count` versions. `equations` are the problem's own, with their typed forms.

    `draw` yields the only equations that a version may have, as a skill's ranges do.
    """
    original = _reread(equations.system, equations.solutions, relation=equations.relation)
    model = _as_written(writer, problem, equations=original, options=options)
    search = _Search(writer=writer, model=model, equations=equations, options=options, draw=draw)
    if problem.method != "edited":
        return search.versions()

    try:
        wording = OwnWording.of(problem, equations, model=model)
    except Doubt as doubt:
        reason = str(doubt)
    else:
        versions = replace(search, wording=wording).versions()
        if versions:
            return versions
        reason = "no other numbers suit it"
    note = f"this version does not keep your wording, since {reason}"
    return [replace(version, notes=(*version.notes, note)) for version in search.versions()]


def _as_written(
    writer: ProblemWriter, problem: Problem, equations: SolvedEquations, options: GenerationOptions
) -> Problem:
    """Return the system's own telling of the problem's story, or of another if it doesn't know that one."""
    if problem.method != "edited" and not problem.checked:
        return problem
    for like in (problem, None):
        written = writer.write(equations, replace(options, count=1, fast=True, like=like))
        if written:
            # A puzzle or a scene can ask in several ways, so the problem itself is the measure where it can be.
            return problem if like and problem.method != "edited" else written[0]
    return problem


def _reread(system: System, solutions: list[Solution], relation: str) -> SolvedEquations:
    """Read a system's fractions as the parser would, since stories and records hold them so."""
    if numbers_with_forms(system):
        system = replace(parse_extended(typed_text(system))[0], notes=())
    bound = "" if relation == "=" else bound_of(system, relation)
    return SolvedEquations(system, solutions, bound=bound, relation=relation)


@dataclass(frozen=True)
class _Search:
    writer: ProblemWriter
    model: Problem  # what every version must be like
    equations: SolvedEquations
    options: GenerationOptions
    draw: Draw | None
    wording: OwnWording | None = None
    written: dict[System, Problem] = field(default_factory=dict)

    def versions(self) -> list[Problem]:
        rng = random.Random(self.options.seed)

        def rank(system: System, solutions: list[Solution]) -> int | None:
            return self._try(system, solutions, seed=rng.getrandbits(32))

        variants = best_variants(
            self.equations.system,
            self.options.count,
            rank,
            rng,
            fixed=self._fixed_numbers(),
            drawn=self.draw(rng) if self.draw else None,
        )
        versions = []
        for system, solutions in variants:
            if system in self.written:
                versions.append(self.written[system])
            else:
                options = replace(self.options, count=1, seed=rng.getrandbits(32))
                versions += self.writer.write(_reread(system, solutions, self.equations.relation), options)
        return versions

    def _fixed_numbers(self) -> set[Fraction]:
        """Return what the story only implies, such as a triangle's 180, and what a teacher's text can't take anew."""
        values = {node.value for node in self.equations.system.nodes() if isinstance(node, Number)}
        fixed = values & set(APPROXIMATIONS_OF_PI)
        if self.model.checked and not self.draw:
            stated = stated_values(self.model.text)
            fixed |= {value for value in values if value not in stated and not _is_one_over(value, stated)}
        if self.wording:
            fixed |= values - self.wording.changeable
        return fixed

    def _try(self, system: System, solutions: list[Solution], seed: int) -> int | None:
        """Write a version, and return its rank: 0 with the model's theme and sizes of numbers, and None if unfair."""
        if not self.model.checked and not self.wording:
            return 0  # nothing is known of such a text, so any numbers will do
        equations = _reread(system, solutions, self.equations.relation)
        like = self.model if self.model.checked else None
        written = self.writer.write(equations, replace(self.options, count=1, seed=seed, fast=True, like=like))
        if not written or equations.bound != self.equations.bound:
            return None
        version: Problem | None = written[0]
        if like and _question(written[0], solutions) != _question(like, self.equations.solutions):
            return None
        is_same_theme = written[0].instance == self.model.instance
        if self.wording:
            version = self.wording.with_numbers(system, equations, written=written[0])
        if version is None:
            return None
        self.written[system] = replace(version, topic=self.model.topic) if is_same_theme else version
        leeway = 1 if self.draw else 0  # a skill's level has set the difficulty already
        lengths = zip(_digit_counts(system), _digit_counts(self.equations.system), strict=False)
        is_as_hard = all(abs(new - old) <= leeway for new, old in lengths)
        return (0 if is_same_theme else 1) + (0 if is_as_hard else 2)


def _is_one_over(value: Fraction, numbers: set[Fraction]) -> bool:
    """A story about work tells the rate 1/3 as "3 hours"."""
    return value.numerator == 1 and value.denominator in numbers


def _digit_counts(system: System) -> list[int]:
    return [len(str(int(node.value))) for node in system.nodes() if isinstance(node, Number)]


def _question(problem: Problem, solutions: list[Solution]) -> tuple[int, str, list[str]]:
    """Return what two versions must share: how many values they ask for, whether rounded, and of which unknowns."""
    key = split_key(problem.answer)
    if key.prefix.endswith("= "):
        key = key._replace(prefix="")  # the 4/6 of `4/6 = 2/3` is the answer itself
    values = [value.text for solution in solutions for value in solution.values()]
    can_tell_the_unknowns = not key.is_qualified and len(set(values)) == len(values)
    unknowns = asked_unknowns(problem, solutions) if can_tell_the_unknowns else []
    return len(problem.amounts), key.prefix, unknowns
