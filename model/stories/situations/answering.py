"""What a situation's story asks for: rounded where it says so, within an inequality's bound, or with a remainder."""

from dataclasses import dataclass
from fractions import Fraction

from ...algebra.expressions import Number, Power, Product, System, decimal_text
from ...algebra.forms import NumberForm
from ...algebra.inequalities import nearest_integer
from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import digits_of
from ..conditions import is_printable
from .matching import Fit
from .quantities import FRACTION_KINDS, MONEY_KINDS, SIGNED_KINDS, rounded
from .wording import Wording, superscript

_ROUNDING_SENTENCES = {
    "whole": "Round to the nearest whole number.",
    "tenth": "Round to the nearest tenth.",
    "hundredth": "Round to the nearest hundredth.",
    "cent": "Round to two decimal places.",
    "permille": "Round to the nearest tenth of a percent.",
}


@dataclass(frozen=True)
class Asked:
    """One value of an answer."""

    value: Fraction
    unit: str  # a word, a currency sign, `%` or nothing
    label: str = ""
    exact_text: str | None = None  # for a multiple of π, which `value` only approximates
    is_a_fraction: bool = False  # even if none was typed


@dataclass(frozen=True)
class Answer:
    asked: tuple[Asked, ...]
    prefix: str = ""  # such as "about "
    remark: str = ""  # follows in brackets


def rounding_sentence(fit: Fit, currency: str) -> str:
    """Return the instruction to round, if the story has one and its answer needs it."""
    if not _needs_rounding(fit):
        return ""
    if fit.story.rounding == "cent" and currency in "$€":
        return "Round to the nearest cent."
    return _ROUNDING_SENTENCES[fit.story.rounding]


def _needs_rounding(fit: Fit) -> bool:
    if not fit.story.rounding:
        return False
    values = [fit.quantities[slot.partition(":")[0]].value for slot in fit.story.asks]
    return any(rounded(value, fit.story.rounding) != value for value in values)


def answer_of(wording: Wording, equations: SolvedEquations) -> Answer:
    fit = wording.fit
    story = fit.story
    if story.remainder:
        return _with_remainder(wording)

    asked = []
    for slot, label in zip(story.asks, story.labels or [""] * len(story.asks), strict=True):
        name, _, form = slot.partition(":")
        quantity = fit.quantities[name]
        value = quantity.value
        if story.rounding:
            value = rounded(value, story.rounding)
        elif story.bound and story.quantities[name].kind == "count":
            value = nearest_integer(value, story.bound)
        exact_text = None if story.rounding else quantity.exact_text
        asked.append(_asked(wording, name=name, form=form, value=value, label=label, exact_text=exact_text))

    if ":power}" in story.text:
        return Answer(tuple(asked), remark=_in_scientific_notation(asked[0].value))
    if story.bound:
        is_count = story.quantities[story.unknowns[0]].kind == "count"
        prefix = "" if is_count else f"{story.bound} "
        return Answer(tuple(asked), prefix=prefix, remark=f"solution set: {_solution_set(fit, equations)}")
    prefix = "about " if _needs_rounding(fit) else _in_the_typed_denominator(asked, equations.typed)
    return Answer(tuple(asked), prefix=prefix, remark=_roots_set_aside(fit))


def _in_the_typed_denominator(asked: list[Asked], typed: System) -> str:
    """Return the `4/8 = ` of `4/8 = 1/2 mile`. A pupil who adds eighths gets eighths, and may leave them so."""
    fractions = _fractions_added(typed)
    value = asked[0].value
    if len(asked) > 1 or len(fractions) < 2 or value < 0 or value.denominator == 1:
        return ""
    denominator = max(fraction.denominator or 1 for fraction in fractions)
    if denominator == value.denominator or any(denominator % (fraction.denominator or 1) for fraction in fractions):
        return ""
    is_mixed = any(fraction.is_mixed for fraction in fractions)
    return digits_of(value, NumberForm(denominator=denominator, is_mixed=is_mixed)) + " = "


def _fractions_added(typed: System) -> list[NumberForm]:
    """Return the forms of the fractions, if the equations only add and subtract them and whole numbers."""
    fractions = []
    for node in typed.nodes():
        match node:
            case Number(form=form) if form.denominator:
                fractions.append(form)
            case Product((("*", Number()), ("/", Number(100, part="after_slash")))):
                fractions.append(NumberForm(denominator=100))
            case Number(value) if value.denominator != 1:
                return []
            case Product() | Power():
                return []
    return fractions


def _solution_set(fit: Fit, equations: SolvedEquations) -> str:
    """Write `x ≤ 9.5` rather than `x ≤ 19/2`, unless fractions were typed."""
    boundary = fit.quantities[fit.story.unknowns[0]].value
    if any(quantity.form.denominator for quantity in fit.quantities.values()) or not is_printable(boundary):
        return equations.description
    return equations.description.replace(str(boundary), decimal_text(boundary))


def _asked(wording: Wording, name: str, form: str, value: Fraction, label: str, exact_text: str | None) -> Asked:
    kind = wording.fit.story.quantities[name].kind
    if kind in MONEY_KINDS:
        unit = wording.currency_of(name)
    elif kind == "percent":
        unit = "%"
        value *= 100
    else:
        was_typed_with_units = any(quantity.form.unit for quantity in wording.fit.quantities.values())
        unit = wording.unit_words(name, form, is_plural=abs(value) != 1, abbreviate=was_typed_with_units)
    return Asked(
        value=value, unit=unit, label=wording.fill(label), exact_text=exact_text, is_a_fraction=kind in FRACTION_KINDS
    )


def _in_scientific_notation(value: Fraction) -> str:
    exponent = len(str(value.numerator)) - len(str(value.denominator))
    if value < Fraction(10) ** exponent:
        exponent -= 1
    return f"{decimal_text(value / Fraction(10) ** exponent)} × 10{superscript(exponent)}"


def _with_remainder(wording: Wording) -> Answer:
    story = wording.fit.story
    dividend, divisor = (wording.fit.quantities[name].value for name in story.remainder)
    quotient, remainder = divmod(dividend, divisor)
    asked = []
    for slot, label, value in zip(story.asks, story.labels, (Fraction(quotient), remainder), strict=True):
        unit = wording.word(slot.partition(":")[2], place=int(value != 1))
        asked.append(Asked(value=value, unit=unit, label=wording.fill(label)))
    return Answer(tuple(asked), remark=f"{dividend} ÷ {divisor} = {quotient} R {remainder}")


def _roots_set_aside(fit: Fit) -> str:
    # The same values in another order are no other answer.
    admitted = sorted(fit.quantities[name].value for name in fit.typed_names)
    others = [other for other in fit.set_aside if sorted(value.number for value in other.values()) != admitted]
    if not others:
        return ""
    in_fractions = any(quantity.form.denominator for quantity in fit.quantities.values())
    roots = []
    is_positive = True
    for solution in others:
        values = []
        for typed_name in sorted(fit.typed_names.values()):
            root = solution[typed_name]
            is_positive = is_positive and root.number > 0
            if root.is_rational and in_fractions:
                text = str(root.number)
            elif root.is_rational:
                text = decimal_text(root.number)
            else:
                text = f"about {decimal_text(rounded(root.number, 'hundredth'))}"
            values.append(text if len(fit.typed_names) == 1 else f"{typed_name} = {text}")
        roots.append(", ".join(values))
    solved = "equation" if len(fit.typed_names) == 1 else "equations"
    may_be_negative = all(fit.story.quantities[name].kind in SIGNED_KINDS for name in fit.typed_names)
    reason = "does not fit the question" if is_positive or may_be_negative else "makes no sense here"
    return f"{' and '.join(roots)} also solves the {solved}, but {reason}"
