"""Stories that quote the typed expressions as formulas, for algebra that no story can tell step by step."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache

from ...algebra import EquationError
from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown, has_unknown
from ...algebra.relations import BOUND_OF_SIGN, MIRRORED
from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import typed_text
from .matching import Fit, without_needless_rounding
from .quantities import SIGNED_KINDS, Quantity
from .search import Candidate, SituationSearch, Telling
from .situation import ANY_BOUND, SituationStory, story_from
from .themes import NO_THEME, read_library

FORMULA = "formula-"
_FIRST_GRADE = 7
_LARGEST_NUMBER = 1000
_MAX_NODES = 30
_NO_POLYNOMIAL = Fraction(100)

_FRACTION_AS_A_FACTOR = re.compile(r"(?<![\w./^])([0-9]+/[0-9]+)\*")
_NEEDLESS_STAR = re.compile(r"(?:(?<![\w./^√∛])(?<!÷ )([0-9.]+|[A-Za-z])|(?<=\)))\*(?=[A-Za-z(√∛])")


@cache
def _stories_by_form() -> dict[str, list[SituationStory]]:
    stories: dict[str, list[SituationStory]] = {}
    for record in read_library("formulas"):
        for number, story in enumerate(record["stories"], start=1):
            told = story_from(record | {"equations": []}, story, story_id=f"{record['id']}.{number}")
            stories.setdefault(record["form"], []).append(told)
    return stories


def formula_tellings(search: SituationSearch, topic: str | None, like: str) -> Iterator[Telling]:
    equations = search.equations
    if (search.audience.grade or _FIRST_GRADE) < _FIRST_GRADE or not _is_school_algebra(equations):
        return
    candidates = []
    for fit in _fits_of_lines(equations) if len(equations.typed.equations) == 2 else _fits_of_one_unknown(equations):
        if fit.story.currency not in ("", search.currency):
            continue
        candidates.append(Candidate(fits=[fit], theme=NO_THEME, noise=search.rng.random()))
    yield from search.tellings_of(candidates, topic=topic, like=like)


def _is_school_algebra(equations: SolvedEquations) -> bool:
    """Tell whether the equations are short, with letters for unknowns, and small numbers that have no units."""
    nodes = list(equations.typed.nodes())
    for node in nodes:
        if isinstance(node, Unknown) and len(node.name) > 1:
            return False
        if isinstance(node, Number):
            is_bare = replace(node.form, denominator=None).is_plain
            if not is_bare or node.value > _LARGEST_NUMBER:
                return False
    return len(nodes) <= _MAX_NODES and len(equations.typed.equations) == len(equations.typed.unknowns) <= 2


def _fits_of_lines(equations: SolvedEquations) -> Iterator[Fit]:
    first, second = equations.typed.equations
    if sorted(equations.typed.unknowns) != ["x", "y"]:
        return
    if max(_degree(side) for side in (first.left, first.right, second.left, second.right)) != 1:
        return
    if any(isinstance(node, Power) for node in equations.typed.nodes()):
        return
    if all(len(System((line,)).unknowns) == 1 for line in (first, second)):  # two results, and no lines
        return
    quantities = {name: Quantity(value.number) for name, value in equations.solutions[0].items()}
    words = {"first": _as_printed(first), "second": _as_printed(second)}
    for story in _stories_by_form()["two lines"]:
        yield Fit(_worded(story, words), quantities, {"x": "x", "y": "y"}, set_aside=(), has_negatives=True)


def _fits_of_one_unknown(equations: SolvedEquations) -> Iterator[Fit]:
    (letter,) = equations.typed.unknowns
    left, right = equations.typed.equations[0].left, equations.typed.equations[0].right
    relation = equations.relation
    if not has_unknown(left):
        left, right = right, left
        relation = MIRRORED.get(relation, relation)
    if max(_degree(left), _degree(right)) > 2 or (isinstance(left, Unknown) and not has_unknown(right)):
        return
    printed_left, printed_right = _as_printed(Equation(left, right)).split(" = ")
    words = {"left": printed_left, "right": printed_right, "x": letter, "compared": BOUND_OF_SIGN.get(relation, "")}

    form = "two formulas" if has_unknown(right) else "a formula and a number"
    for story in _stories_by_form()[form]:
        if (story.bound == ANY_BOUND) != bool(equations.bound):
            continue
        is_signed = story.quantities["x"].kind in SIGNED_KINDS
        roots = [solution for solution in equations.solutions if is_signed or solution[letter].number > 0]
        if not roots:
            continue
        first = min(roots, key=lambda solution: solution[letter].number)
        root = first[letter]
        try:
            level = evaluate(right, {letter: root.number})
        except EquationError:  # it holds a root
            return
        when = "first " if len(roots) > 1 else ""
        if not is_signed and any(solution[letter].number == 0 for solution in equations.solutions):
            when = "again "
        quantities = {"x": Quantity(root.number, exact_text=None if root.is_rational else root.text)}
        quantities["level"] = Quantity(level)
        told = replace(_worded(story, words | {"when": when}), bound=equations.bound)
        yield Fit(
            story=without_needless_rounding(told, quantities),
            quantities=quantities,
            typed_names={"x": letter},
            set_aside=tuple(solution for solution in equations.solutions if solution is not first),
            has_negatives=True,
        )


def _worded(story: SituationStory, words: dict[str, str]) -> SituationStory:
    text = story.text
    for placeholder, word in words.items():
        text = text.replace(f"<{placeholder}>", word)
    return replace(story, text=text)


def _degree(node: Expression) -> Fraction:
    """Return the degree in the unknowns, which is 1/2 for √x, and large where one divides or is in an exponent."""
    match node:
        case Unknown():
            return Fraction(1)
        case Sum(terms):
            return max(_degree(term) for _, term in terms)
        case Product(factors):
            if any(operator == "/" and has_unknown(factor) for operator, factor in factors):
                return _NO_POLYNOMIAL
            return sum((_degree(factor) for _, factor in factors), start=Fraction(0))
        case Power(base, Number(2)):
            return 2 * _degree(base)
        case Power(base, Product((("*", Number(1)), ("/", Number(2))))):
            return _degree(base) / 2
        case Power():
            return _NO_POLYNOMIAL
    return Fraction(0)


def _as_printed(equation: Equation) -> str:
    """Write an equation as a textbook does: `2x² - (1/2)x = 3`."""
    text = typed_text(System((equation,)))
    text = _FRACTION_AS_A_FACTOR.sub(r"(\1)*", text)
    text = _NEEDLESS_STAR.sub(r"\1", text)
    return text.replace("^2", "²").replace("*", " × ")
