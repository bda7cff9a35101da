"""What is stacked, what is left alone, and that neither changes a value."""

import random

import pytest

from model.algebra import EquationError, parse, solve
from model.export.notation import typeset_math
from model.export.pieces import Bracket, Power, Root, Stack, on_one_line
from model.export.prose import typeset_prose
from model.export.sheet import as_taught

HALF = Stack(["1"], ["2"])


@pytest.mark.parametrize(
    ("typed", "pieces"),
    [
        ("(x + 3)/4 = 5", [Stack(["x + 3"], ["4"]), " = 5"]),
        ("1/2x", [HALF, "x"]),
        ("2x/3", [Stack(["2x"], ["3"])]),
        ("3 1/2 - x", [Stack(["1"], ["2"], whole="3"), " − x"]),
        ("6 ÷ 1/2", ["6 ÷ ", HALF]),
        ("6/(1/2)", ["6 ÷ ", Bracket([HALF])]),
        ("1/5²", [Stack(["1"], [Power(["5"], "2")])]),
        ("(1/2)^(n + 1)", [Power([Bracket([HALF])], "n + 1")]),
        ("sqrt(x + 1) <= 25*pi", [Root(["x + 1"]), " ≤ 25π"]),
        ("60 km/h*3 h", ["60 km/h × 3 h"]),
        ("2(x + 1", ["2(x + 1"]),
    ],
)
def test_equations_are_set_as_a_textbook_would(typed, pieces):
    assert typeset_math(typed) == pieces


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Use 1/2 cup.", ["Use ", HALF, " cup."]),
        ("It is 2 1/2.", ["It is ", Stack(["1"], ["2"], whole="2"), "."]),
        ("on 1/2 of the days", ["on ", HALF, " of the days"]),
        ("3 × 10⁸ bytes", ["3 × ", Power(["10"], "8"), " bytes"]),
        ("25π/4 m²", [Stack(["25π"], ["4"]), " m²"]),
        ("-1/2 + sqrt(5)/2", ["−", HALF, " + ", Stack([Root(["5"])], ["2"])]),
        ("-$5, or 7 - 12", ["−$5, or 7 − 12"]),
    ],
)
def test_the_mathematics_in_a_sentence_is_found(text, pieces):
    assert typeset_prose(text) == pieces


@pytest.mark.parametrize(
    "text",
    [
        "It opened 12/26/2026, and is due 3/14.",
        "On Friday, 3/4, in 2025/26, since 03/04 or 5/2026",
        "The ratio is 3:4 at 10:30.",
        "60 km/h, 5 m/s, $12/h, $3/12 oz and/or 24/7",
        "Mary-Ann ate 2 pies, a pi day treat - a 5-inch one, pages 3-5.",
        "example.org/3/4 and 1.5/2.5",
    ],
)
def test_dates_ratios_and_rates_are_left_alone(text):
    assert typeset_prose(text) == [text]


def test_a_number_stays_after_a_name_that_is_written_from_the_right():
    assert typeset_prose("Ana gives محمد 5 figs.") == ["Ana gives محمد\N{LEFT-TO-RIGHT MARK} 5 figs."]


@pytest.mark.parametrize("text", ["(" * 2000 + ")" * 2000, "2^" * 2000, "1/" * 2000, "√" * 4000, "(1/" * 39 + ")" * 39])
def test_nonsense_keeps_all_its_digits(text):
    for typeset in (typeset_math, typeset_prose):
        printed = on_one_line(typeset(text))
        assert printed.count("1") + printed.count("2") == text.count("1") + text.count("2")


def random_expression(rng, depth):
    if depth == 0:
        return rng.choice(["2", "3", "7", "1.5", "y", "2y", "-5", "3/4", "2 1/2", "5²", "y^2", "2^-1", "sqrt(9)"])
    left, right = random_expression(rng, rng.randrange(depth)), random_expression(rng, depth - 1)
    expression = left + rng.choice(["/", "/", "*", " ÷ ", " + ", " - "]) + right
    return f"({expression})" if rng.random() < 0.3 else expression


def as_read(pieces):
    """Types the pieces as a reader takes them: each is one thing, whatever stands beside it."""
    text = ""
    for piece in pieces:
        if isinstance(piece, Stack):
            text += f"({piece.whole or 0} + ({as_read(piece.numerator)})/({as_read(piece.denominator)}))"
        elif isinstance(piece, Power):
            text += f"({as_read(piece.base)})^({piece.exponent})"
        elif isinstance(piece, Root):
            text += f"sqrt({as_read(piece.radicand)})"
        elif isinstance(piece, Bracket):
            text += f"({as_read(piece.content)})"
        else:
            text += piece
    return text


def value_of(expression):
    (solution,) = solve(parse(f"z = 0 + {expression}; y = 11"))
    return solution["z"].number


@pytest.mark.slow
def test_a_printed_expression_has_the_typed_ones_value():
    rng = random.Random(0)
    compared = 0
    for _ in range(150):
        typed = random_expression(rng, depth=3)
        try:
            value = value_of(typed)
        except EquationError:
            continue
        assert value_of(as_read(typeset_math(as_taught(typed)))) == value, typed
        compared += 1
    assert compared > 100
