"""Number puzzles are read back by an interpreter of their English, which fails on a phrase with two readings."""

import math
import random
import re
from collections import Counter
from fractions import Fraction

import pytest

from model.algebra import EquationError, parse, solve
from model.algebra.arithmetic import evaluate
from model.stories.puzzles.puzzle import number_puzzle
from tests.support.english import WORDS, imbalance, readings, sentences, steps_value, value

X, Y = Fraction(17, 7), Fraction(-5, 11)
NUMBERS = [*"112234789", "12", "2.5", "0.15", "0.01", "100"]


def expression(rng, depth, leaves):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(leaves if rng.random() < 0.5 else NUMBERS)
    first, second, third = (expression(rng, depth - 1, leaves) for _ in range(3))
    one, other = rng.choices("+-*/", k=2)
    forms = [f"({first} {one} {second})"] * 6 + [f"({first} {one} {second} {other} {third})"] * 2
    return rng.choice([*forms, f"(-{first})", f"({first})^{rng.choice('234')}"])


def systems(template, leaves, values, count=700):
    """With how far each equation's sides are apart at `values`."""
    rng = random.Random(0)
    for _ in range(count):
        try:
            system = parse(template.format(*(expression(rng, rng.randint(low, low + 2), leaves) for low in (1, 0))))
            yield system, [abs(evaluate(it.left, values) - evaluate(it.right, values)) for it in system.equations]
        except EquationError:
            continue


def imbalances(statements, names):
    return [found for it in statements if (found := imbalance(it, names)) is not None]


def test_the_interpreter_finds_both_readings_of_an_unclear_phrase():
    assert readings("twice 5 more than x", {"x": 1}) == {11, 12}
    assert readings("the square of 5 times x", {"x": 2}) == {50, 100}


@pytest.mark.parametrize("base", ["-(0.01*x)", "-(3*x)", "2*(-(5*x))", "(-(5*x))/2"])
@pytest.mark.parametrize("form", ["({})^3 = 8", "1/({}) = 8", "7/({}) = 8"])
def test_a_multiplier_stays_clear_behind_an_opposite(form, base):
    system = parse(form.format(base))
    told = sentences(number_puzzle(system, [])[0])[:-1]
    assert imbalances(told, {"a number": X, "the number": X}) == [abs(evaluate(system.equations[0].left, {"x": X}) - 8)]


@pytest.mark.parametrize("exponent", ["3*x", "x + 2", "x/2", "4*(x - 2)", "x", "5"])
def test_an_exponent_is_one_word_or_a_name(exponent):
    system = parse(f"7*3^({exponent}) = 8")
    told = sentences(number_puzzle(parse(f"x = 4; {system}"), [])[0])[1:-1]
    assert re.search(r"to the power (\w+|the number),", told[-1])
    assert imbalances(told, {"the number": 4}) == [evaluate(system.equations[0].left, {"x": Fraction(4)}) - 8]


def test_a_puzzle_about_two_numbers_says_exactly_its_equations():
    names = {"the first number": X, "the first": X, "the second number": Y, "the second": Y}
    for those in ("two numbers", "the numbers"):
        names |= {f"the sum of {those}": X + Y, f"the product of {those}": X * Y}
    kinds = Counter()
    for system, expected in systems("x + y = 3; {} = {}", "xy", {"x": X, "y": Y}):
        text, _ = number_puzzle(system, [])
        assert imbalances(sentences(text)[:-1], dict(names)) == expected, text
        kinds["steps" if ", then" in text else "phrases"] += 1
    assert min(kinds["steps"], kinds["phrases"]) > 150


def test_a_puzzle_about_one_number_says_exactly_its_equation():
    for system, expected in systems("{} = x*{}", "x", {"x": X}, 300):
        text, _ = number_puzzle(system, [])
        assert text.lower().index("a number") < text.lower().index("the number")
        assert imbalances(sentences(text)[:-1], {"a number": X, "the number": X}) == expected, text


def test_a_calculation_gives_its_value():
    for system, _ in systems("x = {}*{}", NUMBERS, {"x": X}, 300):
        (*told, question), names = sentences(number_puzzle(system, [])[0]), {}
        assert not imbalances(told[:-1], names)
        found = steps_value(told[-1][:-1], names) if told else value(question[len("what is ") : -1], names)
        assert found == evaluate(system.equations[0].right, {})


def test_consecutive_integers_fit_their_puzzle_only_at_the_solution():
    rng, told = random.Random(0), 0
    for _ in range(120):
        base = rng.choice(["n", "2*n"])
        first, second, third = (rng.choice([base, *(f"({base} + {it})" for it in (-1, 1, 2, 3, 4))]) for _ in "123")
        left = rng.choice([f"{first} + {second.strip('()')} + {third}", f"3*{first} - {second} + 5*{third}"])
        answer = Fraction(rng.randint(-20, 40), rng.choice([1, 1, 1, 1, 2, 3]))
        system = parse(f"{left} = {evaluate(parse(f'{left} = 0').equations[0].left, {'n': answer})}")
        statement, *_, question = sentences(number_puzzle(system, solve(system))[0])
        if run := re.search(r"(\w+) consecutive (odd |even )?integers", statement):
            told += 1
            fits = [fits_run(run, statement, question, guess) for guess in (answer, answer + 2)]
            assert fits == [True, False] and answer.denominator == 1, (str(system), statement, question)
    assert told > 50


def fits_run(run, statement, question, guess):
    count, step = WORDS.index(run[1]), 2 if run[2] else 1
    ranks = (
        ["smaller", "larger"]
        if count == 2
        else ["smallest", *"second third fourth fifth".split()[: count - 2], "largest"]
    )
    if formula := re.fullmatch(r"if the small\w+ is (2?)k(.*), find k\.", question):
        start = int(formula[1] or 1) * guess + int(formula[2].replace(" ", "") or 0)
    else:
        start = guess - step * ranks.index(question.split()[2])
    members = [start + step * at for at in range(count)]
    names = {f"the {rank}": member for rank, member in zip(ranks, members, strict=True)}
    names |= {f"the sum of {run[0]}": sum(members), f"the product of {run[0]}": math.prod(members)}
    return start % step == (run[2] == "odd ") and imbalance(statement.split(" such that ")[-1], names) == 0


@pytest.mark.parametrize(
    ("equations", "text", "answer"),
    [
        ("3x - 7 = 29", "Seven less than three times a number is 29. What is the number?", "12"),
        ("x^2 = 2", "The square of a number is 2. Find all such numbers.", "-sqrt(2) or sqrt(2)"),
        (
            "b - a = 1; b + a = 5",
            "The sum of two numbers is 5. The first number exceeds the second by 1. What are the numbers?",
            "3 and 2",
        ),
        (
            "x*(x + 1) = 72",
            "The product of two consecutive integers is 72. Find every possible value of the smaller integer.",
            "-9 or 8",
        ),
        (
            "x*(x + 2) = 2*(x + x + 2) - 1",
            "The product of two consecutive odd integers is 1 less than twice the sum of the smaller and the larger. "
            "Find every possible value of the smaller integer.",
            "-1 or 3",
        ),
    ],
)
def test_the_question_asks_for_every_solution(equations, text, answer):
    system = parse(equations)
    assert number_puzzle(system, solve(system)) == (text, answer)


@pytest.mark.parametrize(
    ("equations", "answer"),
    [
        ("x/2.7 - 3.1 = 6.2", "25.11"),
        ("x^2 = 7.5625", "-2.75 or 2.75"),
        ("x + y = 4.5; x - y = 2", "3.25 and 1.25"),
        ("3x = 0.5", "1/6"),
        ("x^2 = 0.5", "-sqrt(2)/2 or sqrt(2)/2"),
        ("4x = 7", "7/4"),
    ],
)
def test_a_puzzle_in_decimals_is_answered_in_them_where_they_are_exact(equations, answer):
    system = parse(equations)
    assert number_puzzle(system, solve(system))[1] == answer


def test_the_deepest_nesting_and_the_most_unknowns_get_a_puzzle():
    nested = parse("(1 + 2*" * 19 + "x" + ")" * 19 + " = 5")
    assert imbalances(sentences(number_puzzle(nested, [])[0])[:-1], {"a number": X}) == [2**19 * (X + 1) - 6]
    many = parse("; ".join(f"x{at} = {at}" for at in range(40)))
    assert "The number in place 40 is 39. What are the forty numbers?" in number_puzzle(many, [])[0]
