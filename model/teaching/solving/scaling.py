"""Completing equal fractions or ratios by scaling one of them, as pupils do before they learn to cross-multiply."""

from fractions import Fraction

from ...algebra.expressions import Number, Unknown
from ..notation import Notation
from ..trees import Statement, combined, ratio_of, whole
from .calculation import Rewrite

_LAST_GRADE_TO_SCALE = 6


def scaled_to_match(statement: Statement, notation: Notation) -> Rewrite | None:
    """Return the next step for whole numbers such as 2/3 = n/12, or None if no whole factor leads there."""
    known, other = ratio_of(statement.left), ratio_of(statement.right)
    if known is None or other is None or statement.relation != "=" or notation.grade > _LAST_GRADE_TO_SCALE:
        return None
    is_mirrored = any(isinstance(part, Unknown) for part in known)
    if is_mirrored:
        known, other = other, known
    numbers = [part.value for part in (*known, *other) if isinstance(part, Number) and part.form.is_plain]
    unknown_places = [place for place, part in enumerate(other) if isinstance(part, Unknown)]
    if len(numbers) != 3 or not unknown_places or any(number.denominator != 1 or number <= 0 for number in numbers):
        return None

    top, bottom, target = numbers
    (place,) = unknown_places
    partner, source = (top, bottom) if place == 0 else (bottom, top)
    if target % source == 0 and target > source:
        factor = target / source
        words = f"Since {source} × {factor} = {target}, multiply {partner} by {factor} too."
        return words, Statement(other[place], combined(whole(partner), "*", whole(factor)))
    if source % target == 0 and source > target and partner % (source / target) == 0:
        divisor = source / target
        words = f"Since {source} ÷ {divisor} = {target}, divide {partner} by {divisor} too."
        return words, Statement(other[place], combined(whole(partner), "/", whole(divisor)))

    lowest = Fraction(top, bottom)
    lowest_source = lowest.denominator if place == 0 else lowest.numerator
    if lowest.denominator == bottom or target % lowest_source != 0 or target == lowest_source:
        return None
    simpler = combined(whole(lowest.numerator), "/", Number(Fraction(lowest.denominator), part="after_slash"))
    sides = (statement.left, simpler) if is_mirrored else (simpler, statement.right)
    return f"Simplify {top}/{bottom}.", Statement(*sides)
