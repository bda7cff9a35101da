from fractions import Fraction

import pytest

from model.api import solve_equations
from model.stories.keys import key_text, value_text

PLAIN = solve_equations("x = 2").typed


def test_values_agree_with_their_units():
    values = [Fraction(1), Fraction(9, 2), Fraction(-3), Fraction(35)]
    key = key_text(values, units=["boxes", "$", "degrees", "%"], labels=[], typed=PLAIN)
    assert key == "1 box, $4.50, -3 degrees and 35%"


def test_a_label_does_not_repeat_its_unit():
    labels = ["the length in feet", "price of a pen in dollars"]
    key = key_text([Fraction(9), Fraction(4)], units=["feet", "$"], labels=labels, typed=PLAIN)
    assert key == "length: 9 feet; price of a pen: $4"


@pytest.mark.parametrize(
    ("equations", "value", "unit", "text"),
    [
        ("x = 3/8 * 1/4", "3/32", "", "3/32"),
        ("x = 1/2 + 3/4", "5/4", "cups", "1 1/4 cups"),
        ("x = 3/2 + 1/4", "7/4", "cups", "7/4 cups"),
        ("x = 1/4 - 2 1/2", "-9/4", "degrees", "-2 1/4 degrees"),
        ("3x = 1", "1/3", "gallons", "1/3 gallon"),
        ("12x = 11", "11/12", "square kilometers", "11/12 square kilometer"),
        ("x = 0.375 * 0.25", "3/32", "", "0.09375"),
        ("x = 1/2 of £9", "9/2", "£", "£4.50"),
        ("3x = $10", "10/3", "$", "$10/3 (about $3.33)"),
    ],
)
def test_a_value_takes_the_form_of_the_equations_numbers(equations, value, unit, text):
    assert value_text(Fraction(value), unit=unit, typed=solve_equations(equations).typed) == text
