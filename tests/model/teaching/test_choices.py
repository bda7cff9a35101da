import json
import random
import re
from fractions import Fraction

import pytest

from model.common.errors import UserError
from model.records import ProblemRecord
from tests.support.teaching import GENERATOR, puzzle, story


def choices_of(problem, count=6, seed=1):
    return GENERATOR.with_choices(problem, count=count, seed=seed).choices


def wrong_texts(problem, count=6):
    return [choice.text for choice in choices_of(problem, count) if not choice.is_right]


@pytest.mark.parametrize(
    ("equations", "text", "mistake"),
    [
        ("x + 17 = 42", "59", "Added 17 instead of subtracting."),
        ("3x + 6 = 33", "27", "Forgot to divide by 3."),
        ("602 - 178", "576", "Took the smaller digit from the larger, instead of regrouping."),
        ("4 + 3 × 2", "14", "Worked from left to right, ignoring the order of operations."),
        ("2/3 + 1/4", "3/7", "Added the denominators as well as the numerators."),
        ("2/3 ÷ 3/4", "1/2", "Multiplied without taking the reciprocal."),
        ("4(x + 2) = 6(x - 1)", "4", "Did not distribute 4 to every term in the parentheses."),
        ("5x + 12 = 3x + 30", "21", "Moved 12 to the other side without changing its sign."),
        ("4 × (-6)", "24", "Used the wrong rule for the sign."),
        ("5% of 80", "40", "Misplaced the decimal point in 5%."),
        ("15/m = 6/10", "9", "Set up one of the ratios upside down."),
        ("1/3 + 1/6 = 1/t", "9", "Added the times instead of the rates."),
        ("A = π × 5²", "100π", "Used the diameter in place of the radius."),
        ("A = π × 5²", "5π", "Forgot to square 5."),
        ("x^2 - 5x + 6 = 0", "-3 or -2", "Gave both solutions the wrong sign."),
        ("x + y = 30; x - y = 6", "first number: 12; second number: 18", "Swapped the two values."),
    ],
)
def test_a_real_mistake_gives_its_option(equations, text, mistake):
    assert {choice.text: choice.mistake for choice in choices_of(puzzle(equations))}.get(text) == mistake


def test_the_other_unknown_is_an_option():
    problem = story("x + y = 40; 5x + 3y = 180", "How many children are there?", [10], ["children"])
    assert "30 children" in wrong_texts(problem, count=2)


def test_an_inequality_offers_the_wrong_rounding():
    assert wrong_texts(story("4x + 3 <= 25", "How many rides?", [5], ["rides"]), count=2) == ["6 rides"]


def test_no_option_lies_inside_an_inequalitys_answer():
    texts = wrong_texts(story("4x + 3 <= 25", "How many rides?", [5], ["rides"]))
    assert all(4 * int(text.split()[0]) + 3 > 25 for text in texts)


def test_the_greatest_value_need_not_be_the_least_option():
    problem = story("4x + 3 <= 25", "What is the greatest number of rides?", [5], ["rides"])
    assert any(int(text.split()[0]) < 5 for text in wrong_texts(problem))


def test_a_bound_comes_in_both_directions_for_each_number():
    problem = story("x + 4 < 10", "How much can be added?", [6], ["pounds"], prefix="less than ")
    assert sorted(wrong_texts(problem, count=4)) == ["less than 14 pounds", "more than 14 pounds", "more than 6 pounds"]


def test_the_other_root_is_no_option():
    assert "12 feet" not in wrong_texts(story("x(20 - x) = 96", "How wide is it?", [8], ["feet"]))


def test_values_that_only_their_size_tells_apart_are_not_swapped():
    problem = story("x + y = 17; x - y = 7", "Find them.", [12, 5], ["", ""], ["larger number", "smaller number"])
    pairs = [re.findall(r"[0-9]+", text) for text in wrong_texts(problem)]
    assert all(int(larger) > int(smaller) for larger, smaller in pairs)


@pytest.mark.parametrize(
    ("problem", "form"),
    [
        (story("3x + 7 = 34", "How many songs?", [9], ["songs"]), r"[1-9][0-9]* songs?"),
        (story("4x = 4", "Ana's boxes: how many?", [1], ["box"]), r"1 box|([2-9]|1[0-9]) boxes"),
        (story("18.60 ÷ 4", "How much?", ["4.65"], ["$"]), r"\$[0-9]+(\.[0-9]{2})?"),
        (story("h^2 = 200", "How high?", ["14.1"], ["feet"], prefix="about "), r"about [0-9]+\.[0-9] feet"),
        (story("3/8 + 1/8", "What part is it?", ["1/2"], [""], prefix="4/8 = "), r"[0-9/]+"),
        (puzzle("A = π × 5²"), r"[0-9]+π"),
        (puzzle("2x + 1 < 8"), r"[0-9]+"),
        (puzzle("2x^2 - 7x + 3 = 0"), r"[-0-9/]+ or [-0-9/]+"),
        (puzzle("2.5 kg + 1.2 kg"), r"[0-9.]+ kg"),
    ],
)
def test_every_option_has_one_form(problem, form):
    assert [choice.text for choice in choices_of(problem) if not re.fullmatch(form, choice.text)] == []


def test_random_questions_have_one_right_option_and_distinct_wrong_ones():
    rng = random.Random(2)
    for count in [2, 3, 4, 5, 6] * 6:
        rate, fee, answer = (rng.randint(2, 12) for _ in range(3))
        choices = choices_of(puzzle(f"{rate}x + {fee} = {rate * answer + fee}"), count=count)
        assert len({Fraction(choice.text) for choice in choices}) == count
        assert all(choice.is_right == (Fraction(choice.text) == answer) for choice in choices)
        assert all(choice.is_right != bool(choice.mistake) for choice in choices)


def test_the_seed_places_the_right_option():
    problem = puzzle("x + 17 = 42")
    places = {[choice.is_right for choice in choices_of(problem, 4, seed)].index(True) for seed in range(20)}
    assert places == {0, 1, 2, 3}
    assert choices_of(problem, seed=5) == choices_of(problem, seed=5)


def test_an_own_answer_is_the_right_option():
    edited, _verdict = GENERATOR.edit(puzzle("3x = 12"), "Three pens cost $12. What do two cost?", answer="$8")
    assert [choice.text for choice in choices_of(edited) if choice.is_right] == ["$8"]


def test_an_own_answer_in_words_is_refused():
    edited, _verdict = GENERATOR.edit(puzzle("3x = 12"), "Who has more?", answer="Ana")
    with pytest.raises(UserError, match="not plain numbers"):
        choices_of(edited)


@pytest.mark.parametrize("count", [1, 7])
def test_a_bad_count_is_refused(count):
    with pytest.raises(UserError, match="from 2 to 6 choices"):
        choices_of(puzzle("3x = 12"), count=count)


def test_steps_and_choices_come_back_from_the_server_as_they_went():
    problem = GENERATOR.with_choices(GENERATOR.with_solution(puzzle("3x = 12")))
    posted = ProblemRecord.model_validate_json(json.dumps(problem.as_record()))
    assert posted.to_problem() == problem
