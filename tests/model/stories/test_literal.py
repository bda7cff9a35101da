"""Number puzzles are read back by an interpreter of their English, which shares no code with their writer."""

import random
import re
from fractions import Fraction

import pytest

from model.algebra import EquationError, parse, solve
from model.algebra.arithmetic import evaluate
from model.stories.literal import number_puzzle

ATOM = r"the (?:first |second )?number|[0-9.]+|[P-W]+"


def phrase_value(phrase, names):
    if found := re.fullmatch(rf"the product of ({ATOM}) and (.+)", phrase):
        return phrase_value(found[1], names) * phrase_value(found[2], names)
    if found := re.fullmatch(r"the square of (.+)", phrase):
        return phrase_value(found[1], names) ** 2
    if found := re.fullmatch(r"(?:the opposite of |-)(.+)", phrase):
        return -phrase_value(found[1], names)
    return names[phrase] if phrase in names else Fraction(phrase)


def steps_value(steps, names):
    total = None
    for step in steps.split(", then "):
        verb, operand = re.fullmatch(
            r"(take|add|subtract|multiply by|divide by|raise.*power|square|change) (.+)", step
        ).groups()
        if verb in ("square", "change"):
            total = total**2 if verb == "square" else -total
            continue
        value = phrase_value(operand, names)
        total = {
            "take": lambda a, b: b,
            "add": lambda a, b: a + b,
            "subtract": lambda a, b: a - b,
            "multiply by": lambda a, b: a * b,
            "divide by": lambda a, b: a / b,
        }.get(verb, pow)(total, value)
    return total


def sides_in(text, names):
    sides = []
    for sentence in re.split(r"\.(?: |$)", text)[1:-1]:
        sentence = sentence[0].lower() + sentence[1:]
        if found := re.fullmatch(r"(.+), and call the result (\w+)", sentence):
            names[found[2]] = steps_value(found[1], names)
        elif found := re.fullmatch(r"if you (.+), you get (?:the same as if you (.+)|(.+))", sentence):
            sides.append({steps_value(found[1], names), steps_value(found[2] or f"take {found[3]}", names)})
        else:
            sides.append({phrase_value(side, names) for side in sentence.split(" equals ")})
    return sides


def expression(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(["x", "y", str(rng.randint(1, 9)), "2.5"])
    first, second = expression(rng, depth - 1), expression(rng, depth - 1)
    return rng.choice(
        [f"({first} {rng.choice('+-*/')} {second})"] * 6 + [f"(-{first})", f"({first})^{rng.choice('23')}"]
    )


def test_a_puzzle_says_exactly_its_equations():
    rng, compared = random.Random(0), 0
    values = {"x": Fraction(17, 7), "y": Fraction(-5, 11)}
    for _ in range(300):
        try:
            system = parse(f"x = y; {expression(rng, 3)} = {expression(rng, 2)}")
            expected = [{evaluate(it.left, values), evaluate(it.right, values)} for it in system.equations]
        except EquationError:
            continue
        text, _ = number_puzzle(system, [])
        assert sides_in(text, {"the first number": values["x"], "the second number": values["y"]}) == expected, text
        compared += 1
    assert compared > 250


@pytest.mark.parametrize(
    ("equations", "question", "answer"),
    [
        ("3x + 7 = 31", "What is the number?", "8"),
        ("x^2 = 2", "Find every number that I could be thinking of.", "-sqrt(2) or sqrt(2)"),
        ("b + a = 5; b - a = 1", "What are the numbers, in order?", "3 and 2"),
    ],
)
def test_the_question_asks_for_every_solution(equations, question, answer):
    system = parse(equations)
    text, given = number_puzzle(system, solve(system))
    assert text.endswith(question) and given == answer
