"""Equations to compose stories for: shapes from a grammar of school algebra, and numbers that solve them neatly."""

import hashlib
import random
import re
from fractions import Fraction

from model.algebra import EquationError, System, parse, shape, solve
from model.algebra.arithmetic import evaluate
from model.algebra.canonical import Leaf, replaced
from model.algebra.expressions import Equation, Number, Product, Unknown, walk
from model.stories.task import Task

_HELD_OUT_ONE_IN = 8
_ATTEMPTS = 40
_SIGN = "[+|+|-]"
_STEP = "[#|#|#|#*#]"
_OF_X = f"[x|#*x|#*x|x/#|#*x/#|#*(x {_SIGN} #)|(x {_SIGN} #)/#|#*(#*x {_SIGN} #)|(#*x {_SIGN} #)/#|#*(# - x)]"
_SIDE = f"[{_OF_X}|{_OF_X} {_SIGN} {_STEP}|#*x {_SIGN} #|# - #*x|# - x|x {_SIGN} #]"
_KNOWN = f"[#|#|#*#|#*#|#/#|#*(# {_SIGN} #)|(# {_SIGN} #)/#|#*#/#|#*#*#|(# - #*#)/#|(#*# {_SIGN} #)/#]"
_PART = f"[#*x|(x {_SIGN} #)|(#*x {_SIGN} #)|x/#]"
_ONE_UNKNOWN = [
    f"x = {_KNOWN}[| {_SIGN} {_STEP}| {_SIGN} {_STEP} {_SIGN} {_STEP}] {_SIGN} {_STEP}",
    f"x = [{_KNOWN}|(# {_SIGN} # {_SIGN} #)/#|(#*# {_SIGN} #*#)/#|#*(# {_SIGN} #) {_SIGN} #|-# {_SIGN} {_STEP}]",
    f"{_SIDE}[|| {_SIGN} {_STEP}] = [#|#|#|#|#|#|-#|# {_SIGN} #|#*#]",
    f"{_SIDE} = {_SIDE}",
    f"x + {_PART}[| + {_PART}| + #] = #",
    f"[x - x/#|x - #*x|x + #*x|x - #*x/#|x - x/# - x/#|x + x/#|#*x + #*x][| {_SIGN} #] = #",
    f"#*[x|x|(x {_SIGN} #)] {_SIGN} #*([x {_SIGN} #|# - x|#*x {_SIGN} #])[|| + #] = #",
]
_COMPARISON = (
    f"[A = B {_SIGN} #|A = #*B|A = #*B {_SIGN} #|A - B = #|A = B/#|A = #*B/#|A/B = #/#|A = #*(B {_SIGN} #)|A + B = #]"
)
_WEIGHT = "[#*|#*|#*|]"


def is_held_out(shape_text: str) -> bool:
    """Such a shape is kept out of all composed stories and real pairs, to measure what the writer adds."""
    return hashlib.sha256(shape_text.encode()).digest()[0] % _HELD_OUT_ONE_IN == 0


def classroom_shape(rng: random.Random) -> str:
    unknowns = "xyzw"[: rng.choices((1, 2, 3, 4), (50, 32, 15, 3))[0]]
    if len(unknowns) == 1:
        equations = [rng.choice(_ONE_UNKNOWN)]
    else:
        comparisons = rng.choice((0, 1, 1) if len(unknowns) == 2 else (0, 1, *[len(unknowns) - 1] * 4))
        equations = []
        for at in range(len(unknowns) - comparisons, len(unknowns)):
            pair = [unknowns[at], rng.choice(unknowns[:at])][:: rng.choice((1, 1, -1))]
            equations.append(_COMPARISON.replace("A", pair[0]).replace("B", pair[1]))
        for at in range(len(unknowns) - comparisons):
            weight, sign = "" if at == 0 and rng.random() < 0.5 else _WEIGHT, rng.choice("+++++-")
            terms = [weight + name for name in (unknowns if rng.random() < 0.85 else rng.sample(unknowns, 2))]
            equations.append(f"{' + '.join(terms[:-1])} {sign} {terms[-1]}[|||||| {_SIGN} #] = #")
    # Each bracket is settled by itself, though its text may be another's.
    text = "; ".join(equations)
    while "[" in text:
        text = re.sub(r"\[([^\[\]]*)\]", lambda found: rng.choice(found[1].split("|")), text)
    return shape(parse(text.replace("#", "7"))).text


def draw_task(shape_text: str, rng: random.Random) -> Task | None:
    """Draw the solution and the numbers, but for one number or unknown in each equation, which then balances it."""
    kinds: dict[str, str] = {}

    def slot(leaf: Leaf) -> Unknown:
        name = leaf.name if isinstance(leaf, Unknown) else f"n{len(kinds)}"
        kinds.setdefault(name, "unknown" if isinstance(leaf, Unknown) else "addend")
        return Unknown(name)

    pattern = replaced(parse(shape_text.replace("#", "7")), slot)
    for node in pattern.nodes():
        for operator, factor in node.factors if isinstance(node, Product) else ():
            if isinstance(factor, Unknown) and kinds[factor.name] != "unknown":
                kinds[factor.name] = "factor" if operator == "*" else "divisor"
    style = rng.choices(("small", "large", "prices", "rates", "shares", "signed"), (46, 16, 12, 12, 8, 6))[0]
    for _ in range(_ATTEMPTS):
        values = {name: _draw(kind, style, rng) for name, kind in kinds.items()}
        if _balance(pattern, kinds, values, style, rng):
            system = _filled(pattern, {name: value for name, value in values.items() if kinds[name] != "unknown"})
            try:
                task = Task.of(system, solve(system))
            except EquationError:
                continue
            if task and task.solution:
                return task
    return None


def _filled(pattern: System, numbers: dict[str, Fraction]) -> System:
    return replaced(
        pattern, lambda it: Number(numbers[it.name]) if isinstance(it, Unknown) and it.name in numbers else it
    )


def _draw(kind: str, style: str, rng: random.Random) -> Fraction:
    if kind == "divisor" or (kind == "factor" and rng.random() < 0.15):
        return Fraction(rng.randint(2, 12))
    if kind == "factor":
        if style == "shares":
            return Fraction(rng.choice((rng.randint(2, 15), 5 * rng.randint(2, 19))), 100)
        if style == "rates" and rng.random() < 0.6:
            return Fraction(rng.randint(3, 200), 20)
        return Fraction(rng.randint(2, rng.choice((9, 9, 15, 40))))
    if style == "prices" or (style == "rates" and kind == "addend" and rng.random() < 0.5):
        return Fraction(rng.randint(8, 500), 20)
    if style in ("large", "shares"):
        return Fraction(rng.choice((rng.randint(20, 400), 10 * rng.randint(2, 90), 20 * rng.randint(1, 20))))
    sign = -1 if style == "signed" and kind == "unknown" and rng.random() < 0.6 else 1
    return Fraction(sign * rng.randint(2, rng.choice((12, 30, 60))))


def _balance(
    pattern: System, kinds: dict[str, str], values: dict[str, Fraction], style: str, rng: random.Random
) -> bool:
    def names(equation: Equation) -> list[str]:
        return [it.name for side in (equation.left, equation.right) for it in walk(side) if isinstance(it, Unknown)]

    settled: set[str] = set()
    for equation in sorted(pattern.equations, key=lambda it: any(kinds[name] == "addend" for name in names(it))):
        alone = [side.name for side in (equation.left, equation.right) if isinstance(side, Unknown)]
        free = [name for name in names(equation) if name not in settled]
        preferred = [name for name in alone if name in free] or [name for name in free if kinds[name] == "addend"]
        if not free:
            return False
        name = rng.choice(preferred or [it for it in free if kinds[it] == "unknown"] or free)
        try:
            at_one, at_two = (_gap(equation, values | {name: Fraction(guess)}) for guess in (1, 2))
            values[name] = value = 1 + at_one / (at_one - at_two)
            if _gap(equation, values):
                return False
        except (EquationError, ZeroDivisionError):
            return False
        is_neat = (100 if style in ("prices", "rates", "shares") else 1) % value.denominator == 0
        if not is_neat or (value <= 0 and not (style == "signed" and kinds[name] == "unknown")):
            return False
        settled.update(free)
    return True


def _gap(equation: Equation, values: dict[str, Fraction]) -> Fraction:
    return evaluate(equation.left, values) - evaluate(equation.right, values)
