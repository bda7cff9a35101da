from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.text.quantities import find_quantities
from model.text.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1,250 and $2.50 and 15%", "1250 2.5 15"),
        ("3/4 of 2 1/2 or 2½", "3/4 5/2 5/2"),
        ("4.9 million", "4900000"),
        ("Twenty-five or thirty nine", "25 39"),
        ("two hundred and five, one thousand two hundred", "205 1200"),
        ("twice half a dozen", "2 1/2 12"),
        ("two-thirds, one fourth, a third of it", "2/3 1/4 1/3"),
        ("three quarters and two dimes", "3 2"),
        ("the third number, on the 3rd", ""),
    ],
)
def test_quantities_in_digits_and_in_words_get_their_values(text, values):
    quantities = find_quantities(tokenize(text).words)
    expected = [Fraction(value) for value in values.split()]
    assert [quantity.value for quantity in quantities] == expected


@given(st.text())
def test_quantities_lie_inside_the_text(text):
    words = tokenize(text).words
    for quantity in find_quantities(words):
        assert 0 <= quantity.start < quantity.end <= len(words)
