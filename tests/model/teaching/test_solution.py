import random
from dataclasses import replace

import pytest

from model.common.errors import UserError
from model.teaching.solving import operations
from tests.support.teaching import GENERATOR, puzzle, story


def steps_of(problem, grade=None):
    return GENERATOR.with_solution(problem, grade=grade).steps


def working(equations, grade):
    """Return the lines between the equation and the check."""
    lines = [step.math for step in steps_of(puzzle(equations), grade) if step.math and "Check" not in step.words]
    return " | ".join(lines[1:])


@pytest.mark.parametrize(
    ("equations", "grade", "lines"),
    [
        ("50 - 3 × 8", 3, "x = 50 - 24 | x = 26"),
        ("3 × 4 + 2 × (1 + 5)", 5, "x = 3 × 4 + 2 × 6 | x = 12 + 2 × 6 | x = 12 + 12 | x = 24"),
        ("n × 4 = 28", 3, "n = 28 ÷ 4 | n = 7"),
        ("32 ÷ b = 8", 3, "b = 32 ÷ 8 | b = 4"),
        ("50 - k = 18", 4, "k = 50 - 18 | k = 32"),
        ("$50 - 3 × $12.99", 5, "x = $50 - $38.97 | x = $11.03"),
        ("2.5 kg + 1.2 kg", 5, "x = 3.7 kg"),
        ("7.2 ÷ 0.6", 5, "x = 72 ÷ 6 | x = 12"),
        ("1/6 + 1/3", 5, "x = 1/6 + 2/6 | x = 3/6 | x = 1/2"),
        ("1/4 + 1/4 + 1/4", 4, "x = 2/4 + 1/4 | x = 3/4"),
        ("3/10 + 41/100", 4, "x = 30/100 + 41/100 | x = 71/100"),
        ("3 1/2 - 1 2/3", 5, "x = 7/2 - 5/3 | x = 21/6 - 10/6 | x = 11/6 | x = 1 5/6"),
        ("3/4 ÷ 1/8", 6, "x = 3/4 × 8 | x = 24/4 | x = 6"),
        ("30% of 80", 6, "x = 0.3 × 80 | x = 24"),
        ("12 - (-7)", 7, "x = 12 + 7 | x = 19"),
        ("2/3 = n/12", 4, "n = 2 × 4 | n = 8"),
        ("4/6 = n/9", 4, "2/3 = n/9 | n = 2 × 3 | n = 6"),
        ("3/5 = 12/x", 6, "x = 5 × 4 | x = 20"),
        ("1/3 × 3.14 × 9 × 10", 8, "x = 3.14 × 9 × 10 ÷ 3 | x = 28.26 × 10 ÷ 3 | x = 282.6 ÷ 3 | x = 94.2"),
        ("3/4 = x/20", 7, "4x = 3 × 20 | 4x = 60 | x = 15"),
        ("3x + 7 = 34", 6, "3x = 34 - 7 | 3x = 27 | x = 27 ÷ 3 | x = 9"),
        ("3x + 7 = 34", 7, "3x = 27 | x = 9"),
        ("3(x - 4) = 2x + 5", 8, "3x - 12 = 2x + 5 | x - 12 = 5 | x = 17"),
        ("x/2 + x/3 = 25", 8, "3x + 2x = 150 | 5x = 150 | x = 30"),
        ("1/x + 1/15 = 1/6", 9, "30 + 2x = 5x | 30 = 3x | x = 10"),
        ("200 - 15w > 50", 7, "-15w > -150 | w < 10"),
        ("7 < 2x + 1", 7, "6 < 2x | 3 < x | x > 3"),
        ("y = 3x; x + y = 48", 8, "x + 3x = 48 | 4x = 48 | x = 12 | y = 3 × 12 | y = 36"),
        ("x + y = 30; x - y = 6", 8, "2x = 36 | x = 18 | 18 + y = 30 | y = 12"),
        ("s^3 = 216", 8, "s = 6"),
        ("x^2 = 50", 8, "x = -√50 or x = √50 | x = -5√2 or x = 5√2"),
        ("(6 × 10^6) ÷ (2 × 10^3)", 8, "x = (6 ÷ 2) × 10³ | x = 3 × 10³ | x = 3,000"),
        ("A = π × 5²", 7, "A = π × 25 | A = 25π"),
        ("x^2 + 3x - 40 = 0", 9, "(x + 8)(x - 5) = 0 | x + 8 = 0 or x - 5 = 0 | x = -8 or x = 5"),
        ("100 × 2^t = 3200", 9, "2^t = 32 | 2^t = 2⁵ | t = 5"),
    ],
)
def test_the_working_is_that_of_the_grade(equations, grade, lines):
    assert working(equations, grade) == lines


@pytest.mark.parametrize(
    ("equations", "check"),
    [
        ("3 × 4465", "13,395 ÷ 3 = 4,465"),
        ("3 × 1/8", "1/8 + 1/8 + 1/8 = 3/8"),
        ("2/3 = n/12", "8/12 = 2/3"),
    ],
)
def test_a_young_pupil_can_do_the_check(equations, check):
    assert steps_of(puzzle(equations), grade=4)[-2].math == check


def test_a_question_about_some_of_a_number_gets_no_doubled_word():
    problem = story("3/8 × 240", "How many of 240 boxes can be expected to hold a prize?", [90], ["boxes"])
    assert steps_of(problem)[0].words == "Let x be the number of boxes asked for."


def test_a_quadratic_that_does_not_factor_takes_the_formula():
    assert working("x^2 + 3x - 5 = 0", 9).endswith("x = (-3 - √29)/2 or x = (-3 + √29)/2")


def test_three_unknowns_are_all_found():
    lines = working("2x + 3y + 4z = 20; 3x + 2y + 2z = 13; 4x + 5y + 3z = 23", 9).split(" | ")
    assert {"x = 1", "y = 2", "z = 3"} < set(lines)


def test_a_shape_that_is_not_covered_gets_just_its_solution():
    assert working("x^3 - 6x^2 + 11x - 6 = 0", 9) == "x = 1 or x = 2 or x = 3"


def test_a_false_step_never_goes_out(monkeypatch):
    monkeypatch.setitem(operations._OPERATIONS, "-", lambda first, second: first - second + 3)
    assert working("3x + 7 = 34", 7) == "x = 9"


def test_a_whole_solution():
    problem = story("12x + 25 = 97", "She pays $97 in all. How many classes does she pay for?", [6], ["classes"])
    assert [(step.words, step.math) for step in steps_of(problem, 7)] == [
        ("Let x be the number of classes that she pays for.", ""),
        ("Write the equation.", "12x + 25 = 97"),
        ("Subtract 25 from both sides.", "12x = 72"),
        ("Divide both sides by 12.", "x = 6"),
        ("Check: put in 6 for x.", "12 × 6 + 25 = 97"),
        ("She pays for 6 classes.", ""),
    ]


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        (story("w(w + 5) = 84", "How wide is it?", [7], ["feet"]), "A negative value makes no sense here, so w = 7."),
        (story("157 ÷ 6", "How many?", [26, 1], ["boxes", "egg"]), "So 157 ÷ 6 = 26 R 1."),
        (story("3 ÷ 4", "What percent?", [75], ["%"]), "Write it as a percent."),
        (story("4x + 3 <= 25", "How many?", [5], ["rides"]), "The greatest whole number that works is 5."),
        (
            story("h^2 = 200", "How high is it?", ["14.1"], ["feet"], prefix="about "),
            "Round 14.142… to the nearest tenth: h ≈ 14.1.",
        ),
    ],
)
def test_the_solution_is_led_to_the_answer(problem, words):
    assert words in [step.words for step in steps_of(problem)]


def test_the_answer_keeps_its_bound():
    problem = story("x + 4 >= 20", "She wants at least $20. How much must she earn?", [16], ["$"], prefix="at least ")
    assert steps_of(problem)[-1].words == "She must earn at least $16."


def test_the_meaning_goes_to_the_unknown_that_is_asked_for():
    problem = story("x + y = 40; 5x + 3y = 180", "How many children are there?", [10], ["children"])
    assert steps_of(problem)[0].words == "Let y be the number of children."


@pytest.mark.parametrize(
    "problem",
    [
        story("x + y = 40; 5x + 3y = 160", "How many children are there?", [20], ["children"]),
        story("x + (x + 20) = 90", "What is the larger angle?", [55], ["degrees"]),
        replace(story("3x = 12", "How many pens are there?", [4], ["pens"]), checked=False),
    ],
    ids=["two unknowns are equal", "it asks for no unknown", "the text is not checked"],
)
def test_a_doubtful_meaning_is_left_out(problem):
    assert steps_of(problem)[0].words.startswith("Write the equation")


def test_random_equations_are_all_worked_out_without_a_repeat():
    rng = random.Random(1)
    patterns = ["{}x + {} = {}", "{}(x - {}) = {}x + 1", "x/{} - {} = {}", "{} - {}x < {}", "{}/7 + {}/{}"]
    for pattern in patterns * 8:
        equations = pattern.format(*rng.sample(range(2, 13), 3))
        steps = [step for step in steps_of(puzzle(equations), rng.randint(6, 9)) if step.math]
        assert "Solve." not in [step.words for step in steps], equations
        assert len({step.math for step in steps}) == len(steps), equations


def test_an_edit_drops_the_steps_and_the_choices():
    problem = GENERATOR.with_choices(GENERATOR.with_solution(puzzle("3x = 12")))
    edited, _verdict = GENERATOR.edit(problem, "Three pens cost $12. What does one cost?", confirm=True)
    assert (edited.steps, edited.choices) == ((), ())


def test_an_own_answer_gets_no_steps():
    edited, _verdict = GENERATOR.edit(puzzle("3x = 12"), "Three pens cost $12. What do two cost?", answer="$8")
    assert steps_of(edited) == ()


def test_a_bad_grade_is_refused():
    with pytest.raises(UserError, match="the grade must be from 3 to 9"):
        steps_of(puzzle("3x = 12"), grade=12)


def test_the_formulas_result_is_simplified_before_it_is_used():
    steps = GENERATOR.with_solution(puzzle("x^2 - 4x - 7 = 0"), grade=9).steps
    assert "x = 2 - √11 or x = 2 + √11" in [step.math for step in steps]


def test_an_inequalitys_unknown_has_a_meaning():
    problem = story("x + 4 < 10", "How much more can she spend?", [6], ["$"], prefix="less than ")
    assert GENERATOR.with_solution(problem).steps[0].words == "Let x be the amount of money."


def test_a_fractional_bound_is_shown_as_a_decimal_before_it_is_rounded():
    steps = GENERATOR.with_solution(story("7.25x < 52", "How many bottles?", [7], ["bottles"])).steps
    assert "208/29 = 7.17…, so the greatest whole number that works is 7." in [step.words for step in steps]
