"""New values for fractions and mixed numbers, for another version of a problem."""

import random
from dataclasses import replace
from fractions import Fraction

from .expressions import Number

_SCHOOL_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 12)
_MAX_WHOLE_CHANGE = 2


def alternatives_to(fraction: Number, others: list[Number]) -> list[Fraction]:
    """List the values that could stand for a fraction in an exercise of the same difficulty.

    A unit fraction stays one, a proper fraction stays proper, and like denominators stay alike.
    """
    assert fraction.form.denominator is not None
    scale = 100 if fraction.form.is_percent else 1
    typed_denominator = fraction.form.denominator
    whole, rest = divmod(fraction.value * scale, 1)
    is_reduced = rest.denominator == typed_denominator
    is_shared = any(other != fraction and other.form.denominator == typed_denominator for other in others)

    denominators = {typed_denominator}
    if is_reduced and not is_shared:
        denominators.update(other for other in _SCHOOL_DENOMINATORS if other <= 2 * typed_denominator + 2)
    wholes = [0]
    if whole:
        wholes = list(range(max(1, whole - _MAX_WHOLE_CHANGE), whole + _MAX_WHOLE_CHANGE + 1))

    values: set[Fraction] = set()
    for denominator in denominators:
        stays_a_unit_fraction = fraction.value.numerator == 1 and is_reduced and not is_shared
        for numerator in [1] if stays_a_unit_fraction else range(1, min(denominator, 100)):
            new_rest = Fraction(numerator, denominator)
            if new_rest.denominator == denominator or not is_reduced:
                values.update((new_whole + new_rest) / scale for new_whole in wholes)
    return sorted(values) or [fraction.value]


def draw_fraction(fraction: Number, others: list[Number], rng: random.Random) -> Fraction:
    return rng.choice(alternatives_to(fraction, others))


def with_value(number: Number, value: Fraction) -> Number:
    """Return the number with another value, in the same form. A fraction in lowest terms stays so."""
    form = number.form
    scale = 100 if form.is_percent else 1
    if form.denominator == (number.value * scale).denominator:
        form = replace(form, denominator=(value * scale).denominator)
    return replace(number, value=value, form=form)
