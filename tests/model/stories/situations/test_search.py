"""Stories keep to the typed units, to the class's units, and to the form of answer that they ask for."""

import random
import re
from itertools import islice

import pytest

from model.api import solve_equations
from model.stories.audience import Audience
from model.stories.situations.search import SituationSearch
from model.stories.situations.situation import all_stories
from model.systems.plus.situation_problems import told_problem


def problems_of(text, situation="", units=None, count=5):
    equations = solve_equations(text)
    stories = [story for story in all_stories() if story.id.startswith(situation)]
    search = SituationSearch(equations, audience=Audience(units=units), used=(), rng=random.Random(0))
    return [told_problem(telling, equations) for telling in islice(search.tellings(stories=stories), count)]


def test_stories_that_give_a_bare_divisor_no_unit_go_first():
    assert {problem.answer for problem in problems_of("36 L ÷ 4", count=2)} == {"9 L"}


def test_a_question_for_a_fraction_is_answered_with_one():
    (problem,) = problems_of("3 ÷ 4", situation="wholes-shared.1")
    assert problem.answer == "3/4"


def test_a_metric_class_converts_no_feet():
    assert problems_of("3 × 12", situation="feet-and-inches", units="us")
    assert problems_of("3 × 12", situation="feet-and-inches", units="metric") == []


def test_a_last_resort_follows_the_other_stories():
    problems = problems_of("2.5 × 4", count=10)
    last_resorts = {story.id for story in all_stories() if story.is_a_last_resort}
    assert last_resorts.isdisjoint(problem.instance.partition("@")[0] for problem in problems)


def test_a_conversion_keeps_its_units_on_a_sheet_that_already_has_its_story():
    equations = solve_equations("2 1/2 ft = ? in")
    search = SituationSearch(equations, audience=Audience(), used=["feet-and-inches.1@"], rng=random.Random(0))
    assert told_problem(next(search.tellings()), equations).answer == "30 inches"


def test_a_seldom_told_story_waits_however_many_stories_without_a_theme_the_sheet_has():
    equations = solve_equations("100 - 6t = 40 + 4t")
    used = [f"other-{number}.1@" for number in range(12)]
    search = SituationSearch(equations, audience=Audience(), used=used, rng=random.Random(0))
    seldom_told = {story.id for story in all_stories() if story.is_seldom_told}
    assert next(search.tellings()).id.partition("@")[0] not in seldom_told


def test_the_word_of_calls_for_a_part_of_a_whole():
    shares = {story.id for story in all_stories() if any(spec.kind == "share" for spec in story.quantities.values())}
    assert {problem.instance.partition("@")[0] for problem in problems_of("3/4 of 24", count=10)} <= shares


def test_a_long_narrow_rectangle_is_no_photo_or_poster():
    texts = [problem.text for problem in problems_of("A = 40 × 8", situation="rectangle-floor", count=50)]
    assert texts
    assert not [text for text in texts if "poster" in text or "photo" in text]


def test_a_decimal_length_is_metric():
    assert all("meter" in problem.text for problem in problems_of("3.35 + 2.8", situation="lengths-added", count=5))


def test_a_root_that_is_set_aside_keeps_the_typed_form():
    assert "-7/8" in problems_of("x² = 49/64", situation="roots")[0].answer


def test_an_unknown_percent_is_asked_for_as_a_percent():
    assert {problem.answer for problem in problems_of("p% of 80 = 20", count=30)} == {"25%"}


def test_the_slope_of_a_line_is_the_rate():
    problems = problems_of("f(x) = 12x + 50; f(8)", situation="value-of-a-line.6", count=20)
    assert problems
    assert all("$12 per" in problem.text for problem in problems)


@pytest.mark.parametrize(
    ("equations", "answer"),
    [
        ("d = rt; d = 378; r = 54", "7 hours"),
        ("d = rt; r = 3; t = 5", "15 (miles|kilometers)"),
        ("F = ma; m = 12; a = 3", "36 newtons"),
        ("V = I*R; V = 120; R = 16", "7.5 amps"),
    ],
)
def test_a_formulas_letters_call_for_its_situation(equations, answer):
    assert re.fullmatch(answer, problems_of(equations)[0].answer)


def test_other_letters_get_no_such_formula():
    assert problems_of("z = x*y; x = 12; y = 3", situation="lettered") == []


@pytest.mark.parametrize(("equations", "answer"), [("£14/€16 = £91/x", "€104"), ("€16/£14 = €104/x", "£91")])
def test_an_exchange_is_answered_in_the_other_currency(equations, answer):
    assert problems_of(equations)[0].answer == answer


@pytest.mark.parametrize("equations", ["14/16 = 91/x", "£14/£16 = £91/x", "£14/€16 = $91/x"])
def test_an_exchange_needs_two_currencies(equations):
    assert problems_of(equations, situation="exchange-rate") == []


def test_a_rounded_answer_says_which_pi_to_use():
    assert "π key" in problems_of("pi * d = 47.1", situation="circumference")[0].text


def test_nothing_that_grows_steadily_starts_below_zero():
    problems = problems_of("m = (34 - 10)/(9 - 3)", situation="rate-of-change", count=20)
    assert [problem.text for problem in problems if re.search("steady|same amount", problem.text)] == []
