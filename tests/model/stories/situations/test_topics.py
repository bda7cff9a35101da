"""The list of topics stays short, and has one name for each thing."""

from collections import Counter

import pytest

from model.stories.situations.situation import stories_by_id
from model.stories.situations.themes import all_themes
from model.text.agreement import singular

MATHEMATICAL_TOPICS = {
    *"ages arithmetic averages coins comparison counting fractions geometry interest measurement mixtures".split(),
    *"money motion numbers percent quadratics ratio tickets work exponents inequalities probability".split(),
    "negative numbers",
    "science",
}


def test_a_situation_has_a_mathematical_topic_or_a_themes_name():
    allowed = MATHEMATICAL_TOPICS | {theme.id for theme in all_themes()}
    assert {story.topic for story in stories_by_id().values()} - allowed == set()


def test_there_are_at_most_a_dozen_broader_words():
    broader = set()
    for theme in all_themes():
        broader.update(theme.broader)
    assert len(broader) <= 12


def test_no_topic_is_listed_in_both_singular_and_plural(packaged):
    uses = Counter(singular(topic) for topic in packaged.topics)
    assert [topic for topic in uses if uses[topic] > 1] == []


@pytest.mark.parametrize(
    ("name", "topic"),
    [("Percents", "percent"), ("fraction", "fractions"), ("inequality", "inequalities"), ("Cookies", "cookies")],
)
def test_a_topic_is_found_in_either_number(packaged, name, topic):
    assert packaged.topic_named(name) == topic


def test_a_topic_in_the_other_number_steers(packaged):
    (problem,) = packaged.generate("x + y = 40; 5x + 3y = 180", topic="ticket", seed=0, fast=True)
    assert problem.topic == "tickets"
