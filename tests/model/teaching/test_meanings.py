"""An unknown is named in the question's own words."""

import pytest

from model.teaching.meanings import meaning_of_the_question


@pytest.mark.parametrize(
    ("question", "unit", "meaning"),
    [
        ("How many feet long is the real wall?", "feet", "the length of the real wall"),
        ("How tall will it be after 6 weeks?", "inches", "its height after 6 weeks"),
        ("How long does it take to land?", "seconds", "the time that it takes to land"),
        ("What does one poster cost?", "$", "the cost of one poster"),
        ("How much sand is left?", "grams", "the amount of sand left"),
        ("How many were in each pack?", "stickers", "the number of stickers in each pack"),
        ("How many students chose pizza?", "students", "the number of students that chose pizza"),
        ("How long is the ride out?", "hours", ""),
        ("How much more is left?", "grams", ""),
        ("How long is the wall, and how wide is it?", "feet", ""),
    ],
)
def test_what_a_question_asks_for(question, unit, meaning):
    assert meaning_of_the_question(question, unit=unit) == meaning
