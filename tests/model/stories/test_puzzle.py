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

X = Fraction(17, 7)
Y = Fraction(-5, 11)
NUMBERS = "1 1 2 2 3 4 7 8 9 12 2.5 0.15 0.01 100".split()
CONSECUTIVE = re.compile(r"(?P<count>\w+) consecutive (?P<parity>odd |even )?integers")
FIRST_INTEGER = re.compile(r"if the small\w+ is (?P<scale>2?)k(?P<offset>.*), find k\.")


def random_expression(rng, depth, leaves):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(leaves if rng.random() < 0.5 else NUMBERS)
    first = random_expression(rng, depth - 1, leaves)
    second = random_expression(rng, depth - 1, leaves)
    third = random_expression(rng, depth - 1, leaves)
    operator, next_operator = rng.choices("+-*/", k=2)
    forms = [f"({first} {operator} {second})"] * 6
    forms += [f"({first} {operator} {second} {next_operator} {third})"] * 2
    forms += [f"(-{first})", f"({first})^{rng.choice('234')}"]
    return rng.choice(forms)


def random_systems(template, leaves, values, count):
    """Yield the template with two random expressions, and how far each equation's sides are apart at `values`."""
    rng = random.Random(0)
    for _ in range(count):
        deep = random_expression(rng, depth=rng.randint(1, 3), leaves=leaves)
        shallow = random_expression(rng, depth=rng.randint(0, 2), leaves=leaves)
        try:
            system = parse(template.format(deep, shallow))
            gaps = []
            for equation in system.equations:
                gaps.append(abs(evaluate(equation.left, values) - evaluate(equation.right, values)))
        except EquationError:
            continue
        yield system, gaps


def puzzle_text(system):
    text, _ = number_puzzle(system, solutions=[])
    return text


def statements_of(text):
    """Return the sentences before the question."""
    return sentences(text)[:-1]


def imbalances(statements, names):
    """Return how far each statement's sides are apart. A definition adds to `names` instead."""
    gaps = []
    for statement in statements:
        gap = imbalance(statement, names)
        if gap is not None:
            gaps.append(gap)
    return gaps


def test_the_interpreter_finds_both_readings_of_an_unclear_phrase():
    assert readings("twice 5 more than x", {"x": 1}) == {11, 12}
    assert readings("the square of 5 times x", {"x": 2}) == {50, 100}


@pytest.mark.parametrize("base", ["-(0.01*x)", "-(3*x)", "2*(-(5*x))", "(-(5*x))/2"])
@pytest.mark.parametrize("form", ["({})^3 = 8", "1/({}) = 8", "7/({}) = 8"])
def test_a_multiplier_stays_clear_behind_an_opposite(form, base):
    system = parse(form.format(base))
    gap = abs(evaluate(system.equations[0].left, {"x": X}) - 8)
    statements = statements_of(puzzle_text(system))
    assert imbalances(statements, {"a number": X, "the number": X}) == [gap]


@pytest.mark.parametrize("exponent", ["3*x", "x + 2", "x/2", "4*(x - 2)", "x", "5"])
def test_an_exponent_is_one_word_or_a_name(exponent):
    system = parse(f"7*3^({exponent}) = 8")
    gap = evaluate(system.equations[0].left, {"x": Fraction(4)}) - 8
    _, *statements = statements_of(puzzle_text(parse(f"x = 4; {system}")))
    assert re.search(r"to the power (of )?(\w+|the number),", statements[-1])
    assert imbalances(statements, {"the number": 4}) == [gap]


@pytest.mark.slow
def test_a_puzzle_about_two_numbers_says_exactly_its_equations():
    names = {"the first number": X, "the first": X, "the second number": Y, "the second": Y}
    for both in ("two numbers", "the numbers"):
        names[f"the sum of {both}"] = X + Y
        names[f"the product of {both}"] = X * Y

    styles = Counter()
    for system, gaps in random_systems("x + y = 3; {} = {}", leaves="xy", values={"x": X, "y": Y}, count=700):
        text = puzzle_text(system)
        assert imbalances(statements_of(text), dict(names)) == gaps, text
        styles["steps" if ", then" in text else "phrases"] += 1
    assert styles["steps"] > 150
    assert styles["phrases"] > 150


def test_a_puzzle_about_one_number_says_exactly_its_equation():
    for system, gaps in random_systems("{} = x*{}", leaves="x", values={"x": X}, count=300):
        text = puzzle_text(system)
        assert text.lower().index("a number") < text.lower().index("the number")
        assert imbalances(statements_of(text), {"a number": X, "the number": X}) == gaps, text


def test_a_calculation_gives_its_value():
    for system, _ in random_systems("x = {}*{}", leaves=NUMBERS, values={"x": X}, count=300):
        *statements, question = sentences(puzzle_text(system))
        labels = {}
        if statements:
            *definitions, steps = statements
            assert imbalances(definitions, labels) == []
            result = steps_value(steps.removesuffix("."), labels)
        else:
            result = value(question.removeprefix("what is ").removesuffix("?"), labels)
        assert result == evaluate(system.equations[0].right, {})


@pytest.mark.slow
def test_consecutive_integers_fit_their_puzzle_only_at_the_solution():
    rng = random.Random(0)
    run_count = 0
    for _ in range(120):
        left = random_sum_of_integers(rng)
        answer = Fraction(rng.randint(-20, 40), rng.choice([1, 1, 1, 1, 2, 3]))
        total = evaluate(parse(f"{left} = 0").equations[0].left, {"n": answer})
        system = parse(f"{left} = {total}")
        text, _ = number_puzzle(system, solve(system))
        if CONSECUTIVE.search(sentences(text)[0]):
            run_count += 1
            assert answer.denominator == 1, (str(system), text)
            assert fits_consecutive_puzzle(text, guess=answer), (str(system), text)
            assert not fits_consecutive_puzzle(text, guess=answer + 2), (str(system), text)
    assert run_count > 50


def random_sum_of_integers(rng):
    """Return a sum of three integers near n or 2*n."""
    base = rng.choice(["n", "2*n"])
    integers = [base]
    for offset in (-1, 1, 2, 3, 4):
        integers.append(f"({base} + {offset})")
    first = rng.choice(integers)
    second = rng.choice(integers)
    third = rng.choice(integers)
    return rng.choice([f"{first} + {second.strip('()')} + {third}", f"3*{first} - {second} + 5*{third}"])


def fits_consecutive_puzzle(text, guess):
    """Return whether `guess` answers the puzzle: its integers have the stated parity, and the statement holds."""
    statement, *_, question = sentences(text)
    run = CONSECUTIVE.search(statement)
    count = WORDS.index(run["count"])
    step = 2 if run["parity"] else 1
    ranks = ["smaller", "larger"]
    if count > 2:
        middle_ranks = ["second", "third", "fourth", "fifth"][: count - 2]
        ranks = ["smallest", *middle_ranks, "largest"]

    formula = FIRST_INTEGER.fullmatch(question)
    if formula:
        scale = int(formula["scale"] or 1)
        offset = int(formula["offset"].replace(" ", "") or 0)
        lowest = scale * guess + offset
    else:
        asked_rank = question.split()[2]  # "find the smaller integer."
        lowest = guess - step * ranks.index(asked_rank)

    remainder = 1 if run["parity"] == "odd " else 0
    if lowest % step != remainder:
        return False

    members = [lowest + step * index for index in range(count)]
    names = {f"the sum of {run[0]}": sum(members), f"the product of {run[0]}": math.prod(members)}
    for rank, member in zip(ranks, members, strict=True):
        names[f"the {rank}"] = member
    clause = statement.split(" such that ")[-1]
    return imbalance(clause, names) == 0


@pytest.mark.parametrize(
    ("equations", "text", "answer"),
    [
        ("3x - 7 = 29", "Seven less than three times a number is 29. What is the number?", "12"),
        ("x^2 = 2", "The square of a number is 2. Find all such numbers.", "-sqrt(2) or sqrt(2)"),
        (
            "b - a = 1; b + a = 5",
            "The sum of two numbers is 5. The first number exceeds the second by 1. What are the numbers?",
            "first number: 3; second number: 2",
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
        ("x + y = 4.5; x - y = 2", "first number: 3.25; second number: 1.25"),
        ("3x = 0.5", "1/6"),
        ("x^2 = 0.5", "-sqrt(2)/2 or sqrt(2)/2"),
        ("4x = 7", "7/4"),
    ],
)
def test_a_puzzle_in_decimals_is_answered_in_them_where_they_are_exact(equations, answer):
    system = parse(equations)
    _, puzzle_answer = number_puzzle(system, solve(system))
    assert puzzle_answer == answer


def test_the_deepest_nesting_gets_a_puzzle():
    system = parse("(1 + 2*" * 19 + "x" + ")" * 19 + " = 5")
    statements = statements_of(puzzle_text(system))
    assert imbalances(statements, {"a number": X}) == [2**19 * (X + 1) - 6]


def test_the_most_unknowns_get_a_puzzle():
    system = parse("; ".join(f"x{index} = {index}" for index in range(40)))
    assert "The number in place 40 is 39. What are the forty numbers?" in puzzle_text(system)
