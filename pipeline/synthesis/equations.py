"""Equations to compose stories for: shapes from a grammar of school algebra, and tasks of those shapes."""

import hashlib
import random

from model.algebra import EquationError, parse, shape, solve
from model.stories.frames.choices import ALTERNATIVES
from model.stories.task import Task
from pipeline.synthesis.neat_numbers import NumberDrawer

_HELD_OUT_ONE_IN = 8
_ATTEMPTS_PER_TASK = 40
_ANY_NUMBER = "7"  # stands in for each "#", so that a shape can be parsed

_UNKNOWN_NAMES = "xyzw"
_UNKNOWN_COUNTS = (1, 2, 3, 4)
_UNKNOWN_COUNT_WEIGHTS = (50, 32, 15, 3)
_PLAIN_TOTAL_CHANCE = 0.5  # that a system's first sum has no weights
_ALL_UNKNOWNS_CHANCE = 0.85  # that a sum holds every unknown, and not just two

# The grammar. "#" is a number and "[a|b]" a choice, in which a repeated option is that much likelier.
_SIGN = "[+|+|-]"
_STEP = "[#|#|#|#*#]"
_OF_X = f"[x|#*x|#*x|x/#|#*x/#|#*(x {_SIGN} #)|(x {_SIGN} #)/#|#*(#*x {_SIGN} #)|(#*x {_SIGN} #)/#|#*(# - x)]"
_SIDE = f"[{_OF_X}|{_OF_X} {_SIGN} {_STEP}|#*x {_SIGN} #|# - #*x|# - x|x {_SIGN} #]"
_KNOWN = f"[#|#|#*#|#*#|#/#|#*(# {_SIGN} #)|(# {_SIGN} #)/#|#*#/#|#*#*#|(# - #*#)/#|(#*# {_SIGN} #)/#]"
_PART = f"[#*x|(x {_SIGN} #)|(#*x {_SIGN} #)|x/#]"
_ONE_UNKNOWN = [
    # x = 3*4 + 5 - 2
    f"x = {_KNOWN}[| {_SIGN} {_STEP}| {_SIGN} {_STEP} {_SIGN} {_STEP}] {_SIGN} {_STEP}",
    # x = (3*4 + 2*6)/8
    f"x = [{_KNOWN}|(# {_SIGN} # {_SIGN} #)/#|(#*# {_SIGN} #*#)/#|#*(# {_SIGN} #) {_SIGN} #|-# {_SIGN} {_STEP}]",
    # (x - 6)/3 + 2 = 9
    f"{_SIDE}[|| {_SIGN} {_STEP}] = [#|#|#|#|#|#|-#|# {_SIGN} #|#*#]",
    # 10*x + 50 = 15*x + 20
    f"{_SIDE} = {_SIDE}",
    # x + 2*x + (x - 5) = 35
    f"x + {_PART}[| + {_PART}| + #] = #",
    # x - x/4 = 36
    f"[x - x/#|x - #*x|x + #*x|x - #*x/#|x - x/# - x/#|x + x/#|#*x + #*x][| {_SIGN} #] = #",
    # 8*x + 5*(20 - x) = 136
    f"#*[x|x|(x {_SIGN} #)] {_SIGN} #*([x {_SIGN} #|# - x|#*x {_SIGN} #])[|| + #] = #",
]
_COMPARISON = (  # of the unknowns A and B
    f"[A = B {_SIGN} #|A = #*B|A = #*B {_SIGN} #|A - B = #|A = B/#|A = #*B/#|A/B = #/#|A = #*(B {_SIGN} #)|A + B = #]"
)
_WEIGHT = "[#*|#*|#*|]"
_EXTRA_TERM = f"[|||||| {_SIGN} #]"


def is_held_out(shape_text: str) -> bool:
    """Return whether the shape is kept out of all composed stories and real pairs, to measure what the writer adds."""
    digest = hashlib.sha256(shape_text.encode()).digest()
    return digest[0] % _HELD_OUT_ONE_IN == 0


def classroom_shape(rng: random.Random) -> str:
    """Return the shape of a random system of school algebra, in one to four unknowns."""
    (count,) = rng.choices(_UNKNOWN_COUNTS, weights=_UNKNOWN_COUNT_WEIGHTS)
    text = rng.choice(_ONE_UNKNOWN) if count == 1 else _draw_system(_UNKNOWN_NAMES[:count], rng)

    # Each bracket is settled by itself, though its text may be another's.
    while "[" in text:
        text = ALTERNATIVES.sub(lambda bracket: rng.choice(bracket[1].split("|")), text)
    return shape(parse(text.replace("#", _ANY_NUMBER))).text


def _draw_system(unknowns: str, rng: random.Random) -> str:
    """Return one equation of the grammar for each unknown: some comparisons, and sums for the rest."""
    if len(unknowns) == 2:
        comparison_count = rng.choice((0, 1, 1))
    else:
        all_but_one = len(unknowns) - 1
        comparison_count = rng.choice((0, 1, all_but_one, all_but_one, all_but_one, all_but_one))
    sum_count = len(unknowns) - comparison_count

    equations = []
    for index in range(sum_count, len(unknowns)):
        equations.append(_draw_comparison(unknowns[index], earlier_unknowns=unknowns[:index], rng=rng))
    for index in range(sum_count):
        equations.append(_draw_sum(unknowns, is_first=index == 0, rng=rng))
    return "; ".join(equations)


def _draw_comparison(unknown: str, earlier_unknowns: str, rng: random.Random) -> str:
    other = rng.choice(earlier_unknowns)
    is_reversed = rng.choice((False, False, True))
    if is_reversed:
        return _COMPARISON.replace("A", other).replace("B", unknown)
    return _COMPARISON.replace("A", unknown).replace("B", other)


def _draw_sum(unknowns: str, is_first: bool, rng: random.Random) -> str:
    is_plain_total = is_first and rng.random() < _PLAIN_TOTAL_CHANCE
    weight = "" if is_plain_total else _WEIGHT
    last_sign = rng.choice("+++++-")
    names = list(unknowns) if rng.random() < _ALL_UNKNOWNS_CHANCE else rng.sample(unknowns, 2)
    terms = [weight + name for name in names]
    return f"{' + '.join(terms[:-1])} {last_sign} {terms[-1]}{_EXTRA_TERM} = #"


def draw_task(shape_text: str, rng: random.Random) -> Task | None:
    """Return equations of this shape with neat numbers and a neat solution, or None when no attempt gives any."""
    drawer = NumberDrawer(parse(shape_text.replace("#", _ANY_NUMBER)), rng)
    for _ in range(_ATTEMPTS_PER_TASK):
        system = drawer.draw()
        if system is None:
            continue
        try:
            task = Task.of(system, solve(system))
        except EquationError:
            continue
        if task is not None and task.solution:
            return task
    return None
