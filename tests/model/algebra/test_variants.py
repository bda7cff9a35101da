import random
import re
from itertools import islice

import pytest
import sympy

from model.algebra import parse, solve
from model.algebra.variants import variants


def some(equations, count=4, seed=0):
    system = parse(equations)
    return list(islice(variants(system, solve(system), random.Random(seed)), count))


def masked(system):
    return re.sub(r"(?<![\^0-9])[0-9.]+", "#", str(system))


@pytest.mark.parametrize(
    ("equations", "is_of_its_kind"),
    [
        ("3x + 5 = 26", lambda it: it.is_Integer and it > 0),
        ("x/4 + x/6 = 25", lambda it: it.is_Integer and it > 0),
        ("x + y = 30; 0.05x + 0.1y = 2.15", lambda it: it.is_Integer and it > 0),
        ("x^2 - 7x + 12 = 0", lambda it: it.is_Integer and it > 0),
        ("2x + 19 = 5", lambda it: it.is_Integer and it < 0),
        ("3x + 1.25 = 11.72", lambda it: (100 * it).is_Integer and it > 0),
        ("x^2 = 7", lambda it: it.is_irrational),
    ],
)
def test_variants_keep_the_form_and_the_kind_of_answer(equations, is_of_its_kind):
    original, found = parse(equations), some(equations)
    assert len({original, *(system for system, _ in found)}) == 5
    for system, solutions in found:
        assert masked(system) == masked(original) and len(solutions) == len(solve(original))
        assert solutions != solve(original)
        assert all(is_of_its_kind(sympy.S(value.text)) for it in solutions for value in it.values())


def test_repeated_and_structural_numbers_stay_so():
    for system, _ in some("x + y = 60; 20/100*x + 50/100*y = 30/100*60"):
        total, again = re.fullmatch(r"x \+ y = (\d+); \d+/100\*x \+ \d+/100\*y = \d+/100\*(\d+)", str(system)).groups()
        assert total == again


def test_the_seed_decides_and_the_search_ends():
    assert some("x = 14 + 9") == some("x = 14 + 9") != some("x = 14 + 9", seed=1)
    assert some("x + x = x") == []
