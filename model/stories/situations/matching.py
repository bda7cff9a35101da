"""Fitting typed equations to a story's pattern, which gives each of its quantities a value."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from ...algebra import EquationError, Solution, System
from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown
from ...algebra.forms import PLAIN, NumberForm
from ...algebra.parser import parse_expression
from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import join_fractions
from ...algebra.unification import Binding, unify
from ..conditions import Conditions, formula
from .quantities import FRACTION_KINDS, SIGNED_KINDS, Quantity, is_tidy, rounded, suits_its_form, suits_its_kind
from .situation import SituationStory

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_LEAF = re.compile(r"[\w.]+")
_CONSTANT_FRACTION = re.compile(r"[0-9] ?/ ?[0-9]")
_SCIENTIFIC = re.compile(r"\{(\w+)\} × 10\{(\w+):power\}")
_FIRST_MARKER = 900_001  # stands for a slot in a parsed pattern; far above any constant
_MAX_BINDINGS = 24


@dataclass(frozen=True)
class Fit:
    """A story with a value for each of its quantities."""

    story: SituationStory
    quantities: Mapping[str, Quantity]
    typed_names: Mapping[str, str]  # for each of the story's unknowns, the name that was typed
    set_aside: tuple[Solution, ...]  # solutions of the equations that make no sense in the story
    has_negatives: bool  # whether it keeps the negative numbers that were typed
    keeps_the_order: bool = False  # whether its pattern has the numbers in the order in which they were typed


class _Outline(NamedTuple):
    """Counts that rule most patterns out, which saves parsing them."""

    equations: int
    unknown_mentions: int
    powers: int
    numbers: int
    fractions: int = 0  # of a pattern: its 1/2 was counted as two numbers, but may be one

    def allows(self, typed: "_Outline") -> bool:
        return self[:3] == typed[:3] and self.numbers - self.fractions <= typed.numbers <= self.numbers


@cache
def _outline_of_pattern(pattern: str, unknowns: tuple[str, ...]) -> _Outline:
    leaves = _LEAF.findall(pattern)
    unknown_mentions = sum(leaf in unknowns for leaf in leaves)
    return _Outline(
        equations=pattern.count("="),
        unknown_mentions=unknown_mentions,
        powers=pattern.count("^"),
        numbers=len(leaves) - unknown_mentions,
        fractions=len(_CONSTANT_FRACTION.findall(pattern)),
    )


def _outline_of_system(system: System) -> _Outline:
    kinds = Counter(type(node) for node in system.nodes())
    return _Outline(
        equations=len(system.equations), unknown_mentions=kinds[Unknown], powers=kinds[Power], numbers=kinds[Number]
    )


class Matcher:
    """Finds the fits of one system of equations."""

    def __init__(self, equations: SolvedEquations) -> None:
        self.equations = equations
        typed = equations.typed
        self.in_fractions = any(isinstance(node, Number) and node.form.denominator for node in typed.nodes())
        if any(isinstance(node, Number) and node.value == Fraction("3.14") for node in typed.nodes()):
            self.in_fractions = False  # the 4/3 of a sphere calls for no answer in thirds
        self.unknown_count = len(typed.unknowns)
        self.signed = _rewritten(typed, _with_negative_number)
        self.readings = [self.signed]
        for reading in (typed, _rewritten(typed, _with_percent), _rewritten(typed, _with_growth_rate)):
            if reading not in self.readings:
                self.readings.append(reading)
        self.outlines = [_outline_of_system(reading) for reading in self.readings]

    def fits(self, story: SituationStory) -> Iterator[Fit]:
        if story.bound != self.equations.bound or len(story.unknowns) != self.unknown_count:
            return
        for pattern in story.patterns:
            for reading, outline in zip(self.readings, self.outlines, strict=True):
                if not _outline_of_pattern(pattern, story.unknowns).allows(outline):
                    continue
                parsed, slots = parse_pattern(pattern, story.unknowns)
                for binding in islice(unify(parsed, reading, slots), _MAX_BINDINGS):
                    fit = self._fit(story, binding=binding, reading=reading)
                    if fit:
                        values = [fit.quantities[name].value for name in slots.values()]
                        yield replace(fit, keeps_the_order=_are_in_typed_order(values, reading))

    def _fit(self, story: SituationStory, binding: Binding, reading: System) -> Fit | None:
        typed_names = {name: bound for name, bound in binding.items() if isinstance(bound, str)}
        givens = dict.fromkeys(story.may_be_one, Quantity(Fraction(1)))
        for name, value in binding.items():
            if not isinstance(value, str):
                given = _typed_quantity(value, kind=story.quantities[name].kind, reading=reading)
                if given is None:
                    return None
                givens[name] = given

        for coefficient, exponent in _SCIENTIFIC.findall(story.text):
            if not _has_scientific_number(reading, givens[coefficient].value, exponent=givens[exponent].value):
                return None

        # A pupil sets a root aside for its sign or by a comparison, but not for being a fraction or unusually large.
        admitted = []
        set_aside = []
        for solution in self.equations.solutions:
            quantities = givens | _solved_quantities(solution, typed_names)
            if _makes_sense(story, quantities):
                admitted.append(quantities)
            else:
                set_aside.append(solution)
        if len(admitted) != 1 or not self._has_fitting_answers(story, admitted[0]):
            return None
        return Fit(
            story=story,
            quantities=admitted[0],
            typed_names=typed_names,
            set_aside=tuple(set_aside),
            has_negatives=reading is self.signed,
        )

    def _has_fitting_answers(self, story: SituationStory, quantities: Mapping[str, Quantity]) -> bool:
        if story.remainder:
            dividend, divisor = story.remainder
            return quantities[dividend].value > quantities[divisor].value and not _divides(quantities, story)
        is_in_terms_of_pi = any(quantity.form.is_pi for quantity in quantities.values())
        for name in (*story.unknowns, *story.derived):
            quantity = quantities[name]
            kind = story.quantities[name].kind
            is_unknown = name in story.unknowns
            if is_unknown and story.bound and kind == "count":  # the answer is the nearest count within the bound
                if quantity.value <= 1:
                    return False
            elif is_unknown and story.rounding:
                if not suits_its_kind(kind, rounded(quantity.value, story.rounding)):
                    return False
            elif not suits_its_kind(kind, quantity.value) or (
                is_unknown
                and not is_in_terms_of_pi
                and not is_tidy(quantity, self.in_fractions or kind in FRACTION_KINDS)
            ):
                return False
        return True


def _has_scientific_number(reading: System, coefficient: Fraction, exponent: Fraction) -> bool:
    """Tell whether the two were typed together. A pattern alone would let two such numbers trade their powers."""
    power = Power(Number(Fraction(10)), Number(exponent))
    for node in reading.nodes():
        if isinstance(node, Product):
            for (_, first), (_, second) in pairwise(node.factors):
                if first == Number(coefficient) and second == power:
                    return True
    return False


def _are_in_typed_order(values: list[Fraction], reading: System) -> bool:
    typed = [node.value for node in reading.nodes() if isinstance(node, Number)]
    return values == [value for value in typed if value in values]


def _divides(quantities: Mapping[str, Quantity], story: SituationStory) -> bool:
    dividend, divisor = story.remainder
    return quantities[dividend].value % quantities[divisor].value == 0


@cache
def parse_pattern(pattern: str, unknowns: tuple[str, ...]) -> tuple[System, dict[Fraction, str]]:
    """Parse a pattern, with a marker number for each name that is not an unknown. Return the markers' names too."""
    markers: dict[str, int] = {}

    def marked(name: re.Match[str]) -> str:
        if name[0] in unknowns:
            return name[0]
        # A marker is not whole, so that a slash beside it makes no fraction.
        return str(markers.setdefault(name[0], _FIRST_MARKER + len(markers)) + 0.5)

    equations = []
    for equation in _NAME.sub(marked, pattern).split(";"):
        left, right = equation.split("=")
        equations.append(Equation(parse_expression(left), parse_expression(right)))
    slots = {marker + Fraction(1, 2): name for name, marker in markers.items()}
    return join_fractions(System(tuple(equations))), slots


def _typed_quantity(value: Fraction, kind: str, reading: System) -> Quantity | None:
    """Return the typed number of this value, in a form that suits the kind. In `3 × $3` there are two."""
    candidates = []
    for node in reading.nodes():
        if isinstance(node, Number) and node.value == value:
            candidates.append(Quantity(value=value, form=node.form))
    candidates.sort(key=lambda candidate: candidate.form.is_plain)
    for candidate in candidates:
        if suits_its_form(kind, candidate) and suits_its_kind(kind, value):
            return candidate
    return None


def _solved_quantities(solution: Solution, typed_names: Mapping[str, str]) -> dict[str, Quantity]:
    quantities = {}
    for name, typed_name in typed_names.items():
        value = solution[typed_name]
        quantities[name] = Quantity(value=value.number, exact_text=None if value.is_rational else value.text)
    return quantities


def _makes_sense(story: SituationStory, quantities: dict[str, Quantity]) -> bool:
    """Add the derived quantities, and tell whether all have an allowed sign and meet the story's requirements."""
    values = {name: quantity.value for name, quantity in quantities.items()}
    try:
        for name, text in story.derived.items():
            values[name] = evaluate(formula(text)[0], values)
            quantities[name] = Quantity(values[name])
    except EquationError:
        return False
    signed = [name for name in values if story.quantities[name].kind in SIGNED_KINDS]
    return Conditions(signed=signed, require=list(story.require)).misfit(values) is not None


def _rewritten(system: System, rewrite: Callable[[Expression], Expression]) -> System:
    def visit(node: Expression) -> Expression:
        match node:
            case Sum(terms):
                node = Sum(tuple((sign, visit(term)) for sign, term in terms))
            case Product(factors):
                node = Product(tuple((operator, visit(factor)) for operator, factor in factors))
            case Power(base, exponent):
                node = Power(visit(base), visit(exponent))
        return rewrite(node)

    return System(tuple(Equation(visit(equation.left), visit(equation.right)) for equation in system.equations))


def _with_negative_number(node: Expression) -> Expression:
    """Read the start of `-5 + 12` or `-3 × 4` as the number -5 or -3, rather than as a subtraction."""
    if not isinstance(node, Sum) or node.terms[0][0] != "-":
        return node
    first = node.terms[0][1]
    if isinstance(first, Number):
        first = replace(first, value=-first.value)
    elif isinstance(first, Product) and isinstance(first.factors[0][1], Number):
        coefficient = first.factors[0][1]
        first = Product((("*", replace(coefficient, value=-coefficient.value)), *first.factors[1:]))
    else:
        return node
    if len(node.terms) == 1:
        return first
    return Sum((("+", first), *node.terms[1:]))


def _with_percent(node: Expression) -> Expression:
    """Read the 15/100 of `15/100 * x` as 15%."""
    if not isinstance(node, Product):
        return node
    factors = list(node.factors)
    for index in range(1, len(factors)):
        operator, top = factors[index - 1]
        is_over_a_hundred = operator == "*" and factors[index] == ("/", Number(Fraction(100)))
        if is_over_a_hundred and isinstance(top, Number) and top.form == PLAIN:
            factors[index - 1 : index + 1] = [("*", Number(top.value / 100, form=NumberForm(is_percent=True)))]
            return factors[0][1] if len(factors) == 1 else Product(tuple(factors))
    return node


def _with_growth_rate(node: Expression) -> Expression:
    """Read `1.04^t` as `(1 + 4%)^t`, and `0.85^t` as `(1 - 15%)^t`."""
    if not isinstance(node, Power) or not isinstance(node.base, Number) or node.base.form != PLAIN:
        return node
    change = node.base.value - 1
    if not 0 < abs(change) < 1:
        return node
    rate = Number(abs(change), form=NumberForm(is_percent=True))
    return Power(Sum((("+", Number(Fraction(1))), ("+" if change > 0 else "-", rate))), node.exponent)
