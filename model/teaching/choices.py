"""The options of a multiple-choice question: the answer, and what real mistakes would make of it."""

import random
import re
from collections import Counter
from collections.abc import Iterator

from ..algebra import EquationError, System
from ..algebra.expressions import Equation, Number
from ..algebra.extended import solve_extended
from ..algebra.inequalities import nearest_integer
from ..algebra.solved import SolvedEquations
from ..algebra.values import Value
from ..common.errors import UserError
from ..problem import Choice, Problem
from ..systems.editing.remarks import split_key
from .asked import find_asked, statements_of
from .mistakes.in_answers import answer_mistakes, late_mistakes, slips
from .mistakes.in_calculations import calculation_mistakes
from .mistakes.in_equations import equation_mistakes
from .mistakes.mistake import Mistake, rational
from .notation import DEFAULT_GRADE, notation_for
from .options import Options
from .questions import asks_for_an_extreme

CHOICE_COUNTS = range(2, 7)
_MAX_MISTAKES = 60  # that are solved for one question
# Mistakes that belong to one topic come first. These families follow, in this order.
_COMMON_FAMILIES = (
    "inverse",
    "sign",
    "stopped",
    "skipped",
    "digits",
    "sign of the answer",
    "point",
    "operation",
    "a term",
    "given",
)
_RANKS = {family: rank for rank, family in enumerate(_COMMON_FAMILIES, start=1)}
_FINER_PARTS = {2: 6, 3: 6, 4: 8}  # a slip from 1/2 is to 2/3, and not to 1
_OPPOSITE_BOUNDS = {
    "at most ": "at least ",
    "at least ": "at most ",
    "less than ": "more than ",
    "more than ": "less than ",
}

_Wrong = tuple[Mistake, tuple[Value, ...]]


def choices_for(problem: Problem, equations: SolvedEquations, count: int, rng: random.Random) -> tuple[Choice, ...]:
    if not problem.amounts:
        raise UserError("this problem can't be multiple choice, since its answer is not plain numbers")
    notation = notation_for(problem.answer, statements_of(equations), grade=DEFAULT_GRADE)
    options = Options(problem, equations, find_asked(problem, equations), notation)
    right_text = options.text(options.right)

    wrong: dict[str, str] = {}  # each option's mistake
    for text, name in _wrong_options(options, rng):
        wrong.setdefault(text, name)
        if len(wrong) == count - 1:
            break
    else:
        raise UserError(f"this problem has only {len(wrong) + 1} believable choices, not {count}; ask for fewer")

    choices = [Choice(right_text, is_right=True)]
    choices += [Choice(text, is_right=False, mistake=name) for text, name in wrong.items()]
    rng.shuffle(choices)
    return tuple(choices)


def _wrong_options(options: Options, rng: random.Random) -> Iterator[tuple[str, str]]:
    """Yield each wrong option with its mistake. An answer such as `at most 6` also comes in the other direction.

    So does each wrong number, or the number that stood twice would give the answer away.
    """
    right_text = options.text(options.right)
    bound = split_key(options.problem.answer).prefix
    opposite = _OPPOSITE_BOUNDS.get(bound) if not asks_for_an_extreme(options.problem.text) else None
    if opposite:
        yield opposite + right_text.removeprefix(bound), "Turned the inequality the wrong way."
    for mistake, values in _wrong_answers(options, rng):
        text = options.text(values)
        if text == right_text or options.is_also_right(values):
            continue
        yield text, mistake.name
        if opposite:
            yield opposite + text.removeprefix(bound), f"{mistake.name} Also turned the inequality the wrong way."


def _wrong_answers(options: Options, rng: random.Random) -> Iterator[_Wrong]:
    """Yield believable wrong answers, best first: one mistake of each family, then more, and last plain slips."""
    wrongs: list[_Wrong] = []
    for mistake in _mistakes(options)[:_MAX_MISTAKES]:
        for values in _outcomes(mistake, options):
            values = options.in_order(values)
            is_new = all(values != other for _, other in wrongs)
            is_new = is_new and not any(mistake.family == other.family == "given" for other, _ in wrongs)
            if is_new and options.is_believable(values) and not options.is_also_right(values):
                wrongs.append((mistake, values))
                break
    yield from _by_turns(wrongs)

    denominator = 1
    if options.notation.in_fractions and options.right[0].number.denominator > 1:
        denominator = options.right[0].number.denominator
        denominator = _FINER_PARTS.get(denominator, denominator)
    all_slips = list(slips(options.right, denominator=denominator, rng=rng))
    for is_strict in (True, False):
        for slip in all_slips:
            values = options.in_order(slip.values)
            if options.is_believable(values, is_strict=is_strict):
                yield slip, values


def _by_turns(wrongs: list[_Wrong]) -> list[_Wrong]:
    taken: Counter[str] = Counter()
    turns = []
    for mistake, _ in wrongs:
        turns.append(taken[mistake.family])
        taken[mistake.family] += 1
    order = sorted(range(len(wrongs)), key=lambda index: turns[index])
    return [wrongs[index] for index in order]


def _mistakes(options: Options) -> list[Mistake]:
    """Return the mistakes that suit the problem, the most telling first."""
    if options.problem.own_answer:
        return []  # the equations need not lead to it
    equations, notation = options.equations, options.notation
    statements = statements_of(equations)
    mistakes = list(answer_mistakes(options.right, equations, options.asked, notation))
    if options.asked.kind not in ("other", "remainder"):
        mistakes += equation_mistakes(statements, notation, speaks_of_percents="%" in options.problem.text)
        mistakes += calculation_mistakes(statements, notation)

    numbers = [node for node in equations.system.nodes() if isinstance(node, Number) and not node.form.is_pi]
    stated = [number for number in numbers if not number.form.is_plain or _is_stated(number, options)]
    mistakes += late_mistakes(options.right, numbers=stated, notation=notation)
    return sorted(mistakes, key=lambda mistake: _RANKS.get(mistake.family, 0))


def _is_stated(number: Number, options: Options) -> bool:
    """Tell whether the text holds the number, and does not just imply it, as it may an exponent."""
    digits = re.escape(options.notation.text(number))
    return (
        number.value.denominator > 1 or re.search(rf"(?<![0-9.,]){digits}(?![0-9])", options.problem.text) is not None
    )


def _outcomes(mistake: Mistake, options: Options) -> Iterator[tuple[Value, ...]]:
    """Yield the answers that a pupil might give after this mistake."""
    if mistake.values:
        yield mistake.values
        return
    system = System(tuple(Equation(statement.left, statement.right) for statement in mistake.statements))
    if set(system.unknowns) != set(options.equations.system.unknowns):
        return
    try:
        solutions = solve_extended(system)
    except EquationError:
        return  # this mistake leads to no answer

    if options.asked.kind == "every":
        values = tuple(solution[name] for solution in solutions for name in options.equations.system.unknowns)
        if len(values) == len(options.right):
            yield values
        return
    for solution in reversed(solutions):
        yield tuple(_as_asked(solution[name], options) for name in options.asked.names)


def _as_asked(value: Value, options: Options) -> Value:
    if options.asked.kind == "exact":
        return value
    if options.equations.bound and options.asked.kind in ("down", "up"):
        return rational(nearest_integer(value.number, options.equations.bound))
    return rational(options.asked.converted(value.number))
