"""Inequalities, π and unknowns in exponents."""

import math
import operator
import random
from fractions import Fraction

import pytest

from model.algebra import EquationError, parse, solve
from model.algebra.extended import read_and_solve
from model.algebra.unification import unify
from model.stories.situations.patterns import parse_pattern

COMPARISONS = {"≤": operator.le, "≥": operator.ge, "<": operator.lt, ">": operator.gt}

SOLVED = {
    "15 + 4x ≤ 55": "x ≤ 10",
    "55 >= 15 + 4x": "x ≤ 10",
    "-2x + 3 < 9": "x > -3",
    "3x + 5 =< 5x + 1": "x ≥ 2",
    r"$\frac{x}{3} \geq 2$": "x ≥ 6",
    r"2x \le 3": "x ≤ 3/2",
    "$5n + $20 <= $100": "n ≤ 16",
    "Solve the inequality: 2 1/2 x ⩾ 10": "x ≥ 4",
    "2πr ⩽ 10π": "r ≤ 5",
    "A = π × 5^2": "A = 25*pi",
    "πr^2 = 49π": "r = -7 or r = 7",
    "pir^2 = 49pi": "r = -7 or r = 7",
    "2rπ = 10": "r = 5/pi",
    r"C = 2 \pi \cdot 7": "C = 14*pi",
    "V = 4/3 π 3^3": "V = 36*pi",
    "(4/3)πr³ = 36π": "r = 3",
    "x = PI()*5^2": "x = 25*pi",
    "√x = π": "x = pi^2",
    "x + y = 3π; x - y = π": "x = 2*pi, y = pi",
    "100 * 2^t = 3200": "t = 5",
    "2ˣ = 8": "x = 3",
    "800(1/2)^n = 25": "n = 5",
    "1000(1.1)^t = 1331": "t = 3",
    "1.5(3)^t = 13.5": "t = 2",
    "4^x = 8": "x = 3/2",
    "2ˣ⁺¹ = 4^(x - 1)": "x = 3",
    "100 * 2^(t/3) = 800": "t = 9",
    "10^n = 0.001": "n = -3",
}

REFUSED = {
    "1 < x < 5": ("inequality", "compound"),
    "x + y = 4; x > 1": ("inequality", "stand alone"),
    "x + y < 4": ("inequality", "one unknown"),
    "x^2 < 4": ("inequality", "linear"),
    "1/x < 4": ("inequality", "linear"),
    "x(x + 1) > 2": ("inequality", "linear"),
    "2^x < 8": ("inequality", "linear"),
    "x ≠ 4": ("inequality", "≠"),
    "x <> 4": ("inequality", "<>"),
    "x => 4": ("ambiguous", ">="),
    "x + 1 > x": ("underdetermined", "every x"),
    "x + 1 < x": ("no_solution", "no x"),
    "2x < 2x": ("no_solution", "no x"),
    "7 * 8 <": ("syntax", "missing"),
    "3 < 5": ("no_unknown", "no unknown"),
    "x + y = π": ("underdetermined", "more unknowns"),
    "πx^2 = -1": ("no_real_solution", "no real"),
    "√x = -π": ("no_real_solution", "no real"),
    "(x - π)/(x - π) = x/π": ("no_real_solution", "no real"),
    "x^5 + x = π": ("unsupported", "exact form"),
    "x = 2^π": ("unsupported", "exponent"),
    "2^x = 10": ("unsupported", "logarithm"),
    "1000(1.1)^t = 1331.0000000000001": ("unsupported", "logarithm"),
    "2^x = -8": ("no_real_solution", "positive"),
    "(-2)^x = 4": ("unsupported", "base"),
    "x * 2^x = 8": ("unsupported", "nowhere else"),
    "4^x - 3 * 2^x + 2 = 0": ("unsupported", "one power"),
    "2^(99999x) = 8": ("limit", "too large"),
}


@pytest.mark.parametrize("typed", SOLVED)
def test_it_is_solved_and_its_record_reads_back(typed):
    solved = read_and_solve(typed)
    assert solved.description == SOLVED[typed]
    assert read_and_solve(solved.text).description == SOLVED[typed]
    assert read_and_solve(solved.as_typed).description == SOLVED[typed]


@pytest.mark.parametrize("typed", SOLVED)
def test_the_grammar_of_the_corpora_does_not_solve_it(typed):
    with pytest.raises(EquationError):
        solve(parse(typed))


@pytest.mark.parametrize("typed", REFUSED)
def test_it_is_refused_with_the_cause(typed):
    cause, words = REFUSED[typed]
    with pytest.raises(EquationError, match=words) as caught:
        read_and_solve(typed)
    assert caught.value.cause == cause


def test_a_record_gives_an_inequality_a_set_and_no_value():
    record = read_and_solve("55 > 15 + 4x").as_record()
    assert record["equations"] == "55 > 15 + 4*x"
    assert record["solution_set"] == "x < 10"
    assert record["solutions"] == []


def test_a_multiple_of_pi_is_irrational_and_has_its_value():
    value = read_and_solve("A = 25π").solutions[0]["A"]
    assert not value.is_rational
    assert float(value.number) == pytest.approx(25 * math.pi)


def test_a_solution_set_holds_exactly_where_the_inequality_does():
    rng = random.Random(0)
    for _ in range(100):
        a, c = rng.sample(range(-9, 10), 2)
        b, d = rng.sample(range(-20, 21), 2)
        sign = rng.choice(list(COMPARISONS))
        _, solved_sign, boundary = read_and_solve(f"{a}x + {b} {sign} {c}x + {d}").description.split()
        for step in (-1, 0, 1):
            x = Fraction(boundary) + Fraction(step, 100)
            assert COMPARISONS[solved_sign](step, 0) == COMPARISONS[sign](a * x + b, c * x + d)


def test_an_exact_power_is_found_again():
    rng = random.Random(0)
    for _ in range(100):
        base = rng.choice(["2", "3", "10", "0.5", "1.05", "0.85", "2/3"])
        start = rng.randint(1, 5000)
        steps = rng.randint(-5, 30)
        end = start * Fraction(base) ** steps
        assert read_and_solve(f"{start}*({base})^t = {end}").description == f"t = {steps}"


def test_a_pattern_with_an_unknown_exponent_unifies():
    pattern, slots = parse_pattern("a*2^t = b", ("t",))
    bindings = unify(pattern, read_and_solve("3200 = 2^n × 100").typed, slots)
    assert list(bindings) == [{"a": 100, "b": 3200, "t": "n"}]
