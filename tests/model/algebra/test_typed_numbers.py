import random
from fractions import Fraction

import pytest

from model.algebra import parse, solve
from model.algebra.dimensions import units_of_unknowns
from model.algebra.typed_numbers import join_fractions, numbers_with_forms, typed_text
from model.algebra.variants import best_variants
from tests.support.typed_equations import random_equation


def typed(equations):
    return join_fractions(parse(equations))


@pytest.mark.parametrize(
    ("equations", "quantities"),
    [
        ("1 1/2 x = 12", ["3/2"]),
        ("3½ - 1¾ = x", ["7/2", "7/4"]),
        (r"\frac{3}{4} \times \frac{1}{5} = x", ["3/4", "1/5"]),
        ("6 ÷ 1/3 = n", ["1/3"]),
        ("(3/4 - 1/2) ÷ 2 = x", ["3/4", "1/2"]),
        ("7/4 + 5/4 = x", ["7/4", "5/4"]),
        ("33 1/3% of 90", ["1/3"]),
        ("48/6 + 29/4 = x", []),
        ("x = 3/4", []),
        ("3/4 = x/20", []),
        ("15/100 * x = 6", []),
        ("1/3 + 1/6 = 1/t", []),
        ("x^(1/2) = 3", []),
        ("80 - 25% = x", []),
    ],
)
def test_a_fraction_is_one_quantity_and_a_division_is_two(equations, quantities):
    assert [number.value for number in numbers_with_forms(typed(equations))] == list(map(Fraction, quantities))


@pytest.mark.parametrize(
    ("equations", "unit"),
    [
        ("2.5 kg + 1.2 kg = x", "kg"),
        ("x = 5 m × 4 m", "m²"),
        ("24 cm² = 6 cm × x", "cm"),
        ("60 km/h × 3 h = x", "km"),
        ("x = 120 miles / 3 hours", "mi/h"),
        ("£4.50x + £2 = £20", ""),
        ("5x + 2 = £20", "£"),
        ("x = £3 × 2 kg", None),
    ],
)
def test_an_unknowns_unit_follows_from_the_numbers(equations, unit):
    assert units_of_unknowns(typed(equations)).get("x") == unit


def test_joining_and_printing_keep_the_solutions_and_the_forms():
    rng = random.Random(0)
    for _ in range(150):
        equations = random_equation(rng)
        printed = typed_text(typed(equations))
        assert solve(typed(equations)) == solve(parse(equations)), equations
        assert solve(parse(printed)) == solve(parse(equations)), equations
        assert typed_text(typed(printed)) == printed, equations


@pytest.mark.parametrize(
    "equations", ["3 1/2 - 1 3/4 = x", "3/8 + 2/8 = x", "6 ÷ 1/3 = x", "18 = 30% of x", "£4.50x = £18"]
)
def test_variants_keep_each_numbers_form(equations):
    def forms(system):
        kinds = []
        for number in numbers_with_forms(system):
            form = number.form
            kinds.append((bool(form.denominator), form.is_mixed, form.is_percent, form.currency))
        return kinds

    variants = best_variants(typed(equations), 3, rank=lambda *_: 0, rng=random.Random(0))
    assert len(variants) == 3
    for system, _ in variants:
        assert forms(typed(typed_text(system))) == forms(typed(equations)), typed_text(system)
