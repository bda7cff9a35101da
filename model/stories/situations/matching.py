"""Fitting typed equations to a story's pattern, which gives each of its quantities a value."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice, pairwise

from ...algebra import EquationError, Solution, System
from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Number, Power, Product, Unknown
from ...algebra.solved import SolvedEquations
from ...algebra.unification import Binding, skeleton, unify
from ..conditions import Conditions, formula
from .patterns import outline_of_pattern, outline_of_system, parse_pattern, skeleton_of_pattern
from .quantities import FRACTION_KINDS, SIGNED_KINDS, Quantity, is_tidy, rounded, suits_its_form, suits_its_kind
from .readings import readings_of
from .situation import ANY_BOUND, SituationStory

_SCIENTIFIC = re.compile(r"\{(\w+)\} × 10\{(\w+):power\}")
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
    regroups: bool = False  # whether it pairs the numbers otherwise than they were typed


class Matcher:
    """Finds the fits of one system of equations."""

    def __init__(self, equations: SolvedEquations) -> None:
        self.equations = equations
        typed = equations.typed
        self.in_fractions = any(isinstance(node, Number) and node.form.denominator for node in typed.nodes())
        if any(isinstance(node, Number) and node.value == Fraction("3.14") for node in typed.nodes()):
            self.in_fractions = False  # the 4/3 of a sphere calls for no answer in thirds
        self.unknown_count = len(typed.unknowns)
        self.readings = readings_of(typed)
        self.signed = self.readings[0]
        self.outlines = [outline_of_system(reading) for reading in self.readings]
        self.skeletons = [skeleton(reading) for reading in self.readings]
        self._bindings: dict[tuple[str, tuple[str, ...]], list[tuple[System, Binding]]] = {}  # stories share patterns

    def fits(self, story: SituationStory) -> Iterator[Fit]:
        if story.bound == ANY_BOUND and self.equations.bound:
            story = replace(story, bound=self.equations.bound, text=story.text.replace("<bound>", self.equations.bound))
        if story.bound != self.equations.bound or len(story.unknowns) != self.unknown_count:
            return
        for pattern in story.patterns:
            key = (pattern, story.unknowns)
            if key not in self._bindings:
                self._bindings[key] = self._bindings_of(pattern, story.unknowns)
            for reading, binding in self._bindings[key]:
                fit = self._fit(story, binding=binding, reading=reading)
                if fit:
                    _, slots = parse_pattern(pattern, story.unknowns)
                    values = [fit.quantities[name].value for name in slots.values()]
                    keeps_the_order = _are_in_typed_order(values, reading)
                    if story.is_ordered and not keeps_the_order:
                        continue
                    yield replace(fit, keeps_the_order=keeps_the_order, regroups=pattern in story.regrouped)

    def _bindings_of(self, pattern: str, unknowns: tuple[str, ...]) -> list[tuple[System, Binding]]:
        """Return each way in which a reading fills the pattern. Two cheaper tests rule most patterns out first."""
        pattern_outline = outline_of_pattern(pattern, unknowns)
        bindings = []
        for reading, outline, its_skeleton in zip(self.readings, self.outlines, self.skeletons, strict=True):
            if pattern_outline.allows(outline) and skeleton_of_pattern(pattern, unknowns) == its_skeleton:
                parsed, slots = parse_pattern(pattern, unknowns)
                if Unknown in _kinds_of_percents(reading) and Number in _kinds_of_percents(parsed):
                    continue  # `p% of 80 = 20` has the same factors as `80% of p = 20`
                for binding in islice(unify(parsed, reading, slots), _MAX_BINDINGS):
                    bindings.append((reading, binding))
        return bindings

    def _fit(self, story: SituationStory, binding: Binding, reading: System) -> Fit | None:
        typed_names = {name: bound for name, bound in binding.items() if isinstance(bound, str)}
        if any(typed_names[name] not in letters for name, letters in story.typed_as.items()):
            return None
        givens = dict.fromkeys(story.may_be_one, Quantity(Fraction(1)))
        for name, value in binding.items():
            if not isinstance(value, str):
                given = _typed_quantity(value, kind=story.quantities[name].kind, reading=reading)
                if given is None:
                    return None
                givens[name] = given

        if story.exchange and not _has_a_currency_to_a_side(story, givens):
            return None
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
        if len(admitted) != 1:
            return None
        story = without_needless_rounding(story, admitted[0])
        if not self._has_fitting_answers(story, admitted[0]):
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


def without_needless_rounding(story: SituationStory, quantities: Mapping[str, Quantity]) -> SituationStory:
    """An unknown of the kind `fraction` is rounded only where it is no simple fraction."""
    for name in story.unknowns:
        if story.quantities[name].kind != "fraction" or not is_tidy(quantities[name], in_fractions=True):
            return story
    return replace(story, rounding="")


def _has_a_currency_to_a_side(story: SituationStory, givens: Mapping[str, Quantity]) -> bool:
    """Tell whether each side of an exchange was typed in one currency, and the two differ."""
    currencies = []
    for side in story.exchange:
        signs = {givens[name].form.currency for name in side if name in givens}
        if len(signs) != 1 or "" in signs:
            return False
        currencies.append(signs)
    return currencies[0] != currencies[1]


def _has_scientific_number(reading: System, coefficient: Fraction, exponent: Fraction) -> bool:
    """Tell whether the two were typed together. A pattern alone would let two such numbers trade their powers."""
    power = Power(Number(Fraction(10)), Number(exponent))
    for node in reading.nodes():
        if isinstance(node, Product):
            for (_, first), (_, second) in pairwise(node.factors):
                if first == Number(coefficient) and second == power:
                    return True
    return False


def _kinds_of_percents(system: System) -> set[type]:
    """Return the types of what stands over 100 at the start of a product, as the p of `p/100 * 80` does."""
    kinds: set[type] = set()
    for node in system.nodes():
        if isinstance(node, Product) and node.factors[1:2] == (("/", Number(Fraction(100))),):
            kinds.add(type(node.factors[0][1]))
    return kinds


def _are_in_typed_order(values: list[Fraction], reading: System) -> bool:
    typed = [node.value for node in reading.nodes() if isinstance(node, Number)]
    return values == [value for value in typed if value in values]


def _divides(quantities: Mapping[str, Quantity], story: SituationStory) -> bool:
    dividend, divisor = story.remainder
    return quantities[dividend].value % quantities[divisor].value == 0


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
