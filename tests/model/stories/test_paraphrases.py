"""The rules that say a story in other words."""

import random
import re
from itertools import islice

import pytest

from model.api import solve_equations
from model.stories.audience import ANYONE
from model.stories.paraphrases import can_be_paraphrased, paraphrases
from model.stories.situations.search import SituationSearch
from model.stories.situations.situation import all_stories

NUMERAL = re.compile(r"[$£€]?[0-9](?:[0-9,./]*[0-9])?%?")
QUESTION_OPENING = re.compile(r"\b(?:[Hh]ow \w+|[Ww]hat \w+)")


@pytest.mark.parametrize(
    ("sentence", "other"),
    [
        ("Ana pays $1,250.50 in all.", "In all, Ana pays $1,250.50."),
        ("She pays $12 in all.", "In all, she pays $12."),
        ("A rug is 2 1/2 feet long and 2 feet wide.", "A rug is 2 feet wide and 2 1/2 feet long."),
        ("Ravi can paint a fence in 6 hours.", "It takes Ravi 6 hours to paint a fence."),
        ("Now Leo has 9 in all.", "Leo now has 9 altogether."),
    ],
)
def test_a_sentence_has_its_own_words_first_and_then_others(sentence, other):
    ((own, *others),) = paraphrases(sentence)
    assert own == sentence
    assert other in others


def test_a_decimal_point_does_not_end_a_sentence():
    assert not can_be_paraphrased("At the shop, a shirt costs $12.50 and a cap costs $4.75.")


def test_a_subject_stays_where_a_later_pronoun_points_to_it():
    statement = "A wooden box has a volume of 160 cubic inches."
    assert len(paraphrases(f"{statement} How tall is the box?")[0]) == 2
    assert paraphrases(f"{statement} It is 8 inches long.")[0] == [statement]


@pytest.fixture(scope="module")
def told():
    texts = []
    for story in random.Random(0).sample(all_stories(), 400):
        search = SituationSearch(solve_equations(story.example), audience=ANYONE, used=(), rng=random.Random(0))
        texts += [telling.text for telling in islice(search.tellings(stories=[story]), 1)]
    return texts


def test_the_first_ways_are_the_story_itself(told):
    assert [" ".join(ways[0] for ways in paraphrases(text)) for text in told] == told


def test_no_rule_changes_a_number_or_what_a_question_opens_with(told):
    changed = [ways for text in told for ways in paraphrases(text) if len(ways) > 1]
    assert len(changed) > 150
    for own, *others in changed:
        for other in others:
            assert sorted(NUMERAL.findall(other)) == sorted(NUMERAL.findall(own)), other
            assert QUESTION_OPENING.findall(other) == QUESTION_OPENING.findall(own), other
