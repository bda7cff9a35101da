"""Mistakes that come after the solving: another quantity, swapped values, rounding, remainders; and plain slips."""

import math
import random
from collections.abc import Iterator
from fractions import Fraction

from ...algebra import EquationError
from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Number, Product, Sum, Unknown, has_unknown
from ...algebra.extended import read_and_solve
from ...algebra.solved import SolvedEquations
from ...algebra.values import Value
from ..asked import Asked, division_of, statements_of
from ..notation import Notation
from ..trees import decimal_places, ends, is_fraction
from .mistake import Mistake, rational

_SLIPS_EACH_WAY = 12


def answer_mistakes(
    right: tuple[Value, ...], equations: SolvedEquations, asked: Asked, notation: Notation
) -> Iterator[Mistake]:
    division = division_of(equations)
    if asked.kind == "remainder" and division:
        yield from _with_a_remainder(*division)
        return
    if len(right) == 2:
        yield Mistake("swapped", "Swapped the two values.", values=right[::-1])
    if len(right) == 2 and len(equations.system.unknowns) == 2 and _has_a_total(equations):
        half = rational((right[0].number + right[1].number) / 2)
        yield Mistake("even split", "Split the total evenly, ignoring the other condition.", values=(half, half))
    if len(right) > 2:
        yield Mistake("swapped", "Mixed up which value is which.", values=(*right[1:], right[0]))
    if asked.kind == "every" and all(value.is_rational for value in right):
        opposites = [rational(-value.number) for value in right]
        yield Mistake("factor", "Gave both solutions the wrong sign.", values=tuple(opposites))
        for index in range(len(right)):
            values = (*right[:index], opposites[index], *right[index + 1 :])
            yield Mistake("factor", "Gave one solution the wrong sign.", values=values)
    if len(right) == 1:
        yield from _in_rounding(right[0], equations, asked)
        yield from _other_quantities(equations, asked, notation)


def _has_a_total(equations: SolvedEquations) -> bool:
    """Tell whether one equation is like x + y = 30."""
    both = [("+", Unknown(name)) for name in equations.system.unknowns]
    for equation in equations.system.equations:
        for side, other in ((equation.left, equation.right), (equation.right, equation.left)):
            if isinstance(side, Sum) and list(side.terms) in (both, both[::-1]) and not has_unknown(other):
                return True
    return False


def late_mistakes(right: tuple[Value, ...], numbers: list[Number], notation: Notation) -> Iterator[Mistake]:
    """Yield the mistakes that suit many problems, and so say less about a pupil."""
    if len(right) > 1 or not right[0].is_rational:
        return
    value = right[0].number
    yield Mistake("sign of the answer", "Gave the answer the wrong sign.", values=(rational(-value),))
    for number in numbers:
        if number.value > 1 and not number.form.is_percent:
            name = f"Gave {notation.text(number)}, a number from the problem, as the answer."
            yield Mistake("given", name, values=(rational(number.value),))
    is_a_decimal = value.denominator != 1 and not is_fraction(notation.number(value))
    if is_a_decimal or any(number.value.denominator != 1 and not is_fraction(number) for number in numbers):
        yield Mistake("point", "Put the decimal point one place too far left.", values=(rational(value / 10),))
        yield Mistake("point", "Put the decimal point one place too far right.", values=(rational(value * 10),))


def _with_a_remainder(dividend: int, divisor: int) -> Iterator[Mistake]:
    quotient, remainder = divmod(dividend, divisor)
    wrong = {
        "Stopped one group early, so the remainder is too large.": (quotient - 1, remainder + divisor),
        "Gave what one more group would need, instead of what is left.": (quotient, divisor - remainder),
        "Counted the leftovers as one more group.": (quotient + 1, remainder),
        "Took the first decimal digit for the remainder.": (quotient, remainder * 10 // divisor),
        "Swapped the quotient and the remainder.": (remainder, quotient),
    }
    for name, values in wrong.items():
        yield Mistake(name, name, values=tuple(rational(value) for value in values))


def _in_rounding(right: Value, equations: SolvedEquations, asked: Asked) -> Iterator[Mistake]:
    if not asked.names:
        return
    exact = asked.solutions[0][asked.names[0]].number
    if asked.kind in ("down", "up"):
        other_way = "up" if asked.kind == "down" else "down"
        name = f"Rounded {other_way} instead of {asked.kind}."
        if equations.bound and exact.denominator == 1:
            name = f"Included {exact}, where the two sides are only equal."
        yield Mistake("rounding", name, values=(rational(right.number + (1 if asked.kind == "down" else -1)),))
    elif asked.kind == "rounded" and exact != right.number:
        step = Fraction(1 if exact > right.number else -1, 10**asked.places)
        yield Mistake("rounding", "Rounded the wrong way.", values=(rational(right.number + step),))
    elif asked.kind == "percent":
        yield Mistake("rest", "Found the percent for the rest.", values=(rational(100 - right.number),))


def _other_quantities(equations: SolvedEquations, asked: Asked, notation: Notation) -> Iterator[Mistake]:
    if asked.kind not in ("exact", "other") or equations.bound:
        return
    solution = asked.solutions[0]
    for name, value in solution.items():
        if name not in asked.names:
            yield Mistake("other unknown", f"Gave the value of {name}, which is not what is asked.", values=(value,))
    if not all(value.is_rational for value in solution.values()):
        return

    statements = statements_of(equations)
    if len(statements) == 1 and len(statements[0].names()) > 1:
        numbers = {name: value.number for name, value in solution.items()}
        sides = (statements[0].left, statements[0].right)
        for node in statements[0].nodes():
            if isinstance(node, Sum | Product) and has_unknown(node) and node not in sides:
                name = f"Gave the value of {notation.text(node)}, which is not what is asked."
                try:
                    yield Mistake(
                        "other unknown" if isinstance(node, Sum) else "a term",
                        name,
                        values=(rational(evaluate(node, numbers)),),
                    )
                except EquationError:
                    continue
    for other in equations.solutions:
        if asked.names and other != solution and other[asked.names[0]].is_rational:
            opposite = rational(-other[asked.names[0]].number)
            yield Mistake("factor", "Read a solution from its factor with the wrong sign.", values=(opposite,))


def slips(right: tuple[Value, ...], denominator: int, rng: random.Random) -> Iterator[Mistake]:
    """Yield answers that are a little off. With fractions, they are off by parts of this `denominator`."""
    if not all(value.is_rational for value in right):
        yield from _scaled_slips(right)
        return
    steps = [_step(value.number, denominator) for value in right]
    distances = [sign * count for count in range(1, _SLIPS_EACH_WAY + 1) for sign in (1, -1)]
    # The nearest come in a random order, so that the right answer is not always the middle one.
    distances.sort(key=lambda distance: (abs(distance) + 2) // 3 + rng.random())
    for distance in distances:
        if len(right) == 1:
            size = Notation(grade=9, in_fractions=denominator > 1).value(rational(abs(distance) * steps[0]))
            name = f"Slipped in the arithmetic: {size} too {'high' if distance > 0 else 'low'}."
            yield Mistake("slip", name, values=(rational(right[0].number + distance * steps[0]),))
            continue
        # One slip carries over to the values that are found from it.
        for direction in (-1, 1):
            values = [rational(right[0].number + distance * min(steps))]
            values += [rational(value.number + direction * distance * min(steps)) for value in right[1:]]
            yield Mistake("slip", "Slipped in the arithmetic for one value, and carried that on.", values=tuple(values))


def _step(value: Fraction, denominator: int) -> Fraction:
    """Return the size of a believable slip: one in the last place that is not a zero, or in a larger one."""
    if denominator > 1 or not ends(value):
        return Fraction(1, math.lcm(denominator, value.denominator))
    step = Fraction(1, 10 ** decimal_places(value))
    while value and ((value % (step * 10) == 0 and abs(value) >= step * 40) or abs(value) >= step * 200):
        step *= 10
    return step


def _scaled_slips(right: tuple[Value, ...]) -> Iterator[Mistake]:
    for factor in (2, 3, 4, 5, 6):
        for sign, name in (("*", f"an extra factor of {factor}"), ("/", f"a factor of {factor} lost")):
            try:
                values = [read_and_solve(f"x = ({value.text}){sign}{factor}").solutions[0]["x"] for value in right]
            except EquationError:
                continue
            yield Mistake("slip", f"Slipped in the arithmetic: {name}.", values=tuple(values))
