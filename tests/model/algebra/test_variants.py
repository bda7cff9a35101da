import random
import re
from itertools import islice

import pytest
import sympy

from model.algebra import parse, solve
from model.algebra.variants import variants

COUNT = 4


def first_variants(equations, seed=0):
    system = parse(equations)
    return list(islice(variants(system, solve(system), random.Random(seed)), COUNT))


def masked(system):
    """Return the printed system with # for each number but the exponents."""
    return re.sub(r"(?<![\^0-9])[0-9.]+", "#", str(system))


def is_positive_integer(value):
    return value.is_Integer and value > 0


def is_negative_integer(value):
    return value.is_Integer and value < 0


def is_amount_in_cents(value):
    return is_positive_integer(100 * value)


def is_irrational(value):
    return value.is_irrational


@pytest.mark.parametrize(
    ("equations", "is_of_its_kind"),
    [
        ("3x + 5 = 26", is_positive_integer),
        ("x/4 + x/6 = 25", is_positive_integer),
        ("x + y = 30; 0.05x + 0.1y = 2.15", is_positive_integer),
        ("x^2 - 7x + 12 = 0", is_positive_integer),
        ("2x + 19 = 5", is_negative_integer),
        ("3x + 1.25 = 11.72", is_amount_in_cents),
        ("x^2 = 7", is_irrational),
    ],
)
def test_variants_keep_the_form_and_the_kind_of_answer(equations, is_of_its_kind):
    original = parse(equations)
    original_solutions = solve(original)

    drawn = first_variants(equations)

    new_systems = {variant.system for variant in drawn} - {original}
    assert len(new_systems) == COUNT
    for variant in drawn:
        assert masked(variant.system) == masked(original)
        assert len(variant.solutions) == len(original_solutions)
        assert variant.solutions != original_solutions
        for solution in variant.solutions:
            for value in solution.values():
                assert is_of_its_kind(sympy.S(value.text))


def test_repeated_and_structural_numbers_stay_so():
    form = re.compile(r"x \+ y = (?P<total>\d+); \d+/100\*x \+ \d+/100\*y = \d+/100\*(?P<total_again>\d+)")
    for variant in first_variants("x + y = 60; 20/100*x + 50/100*y = 30/100*60"):
        match = form.fullmatch(str(variant.system))
        assert match is not None
        assert match["total"] == match["total_again"]


def test_the_same_seed_gives_the_same_variants():
    assert first_variants("x = 14 + 9", seed=0) == first_variants("x = 14 + 9", seed=0)


def test_another_seed_gives_other_variants():
    assert first_variants("x = 14 + 9", seed=0) != first_variants("x = 14 + 9", seed=1)


def test_the_search_ends_when_there_is_no_variant():
    assert first_variants("x + x = x") == []
