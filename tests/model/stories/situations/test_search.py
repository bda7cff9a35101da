"""Stories keep to the typed units, to the class's units, and to the form of answer that they ask for."""

import random
from itertools import islice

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
