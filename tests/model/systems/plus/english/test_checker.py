import pytest

from model.systems.plus.english.checker import Candidate, Thresholds, verdict_of
from model.systems.plus.english.meaning import Agreement

THRESHOLDS = Thresholds(agrees=0.9, disagrees=0.8)


def agreeing(probability, asks="x", fit=1.0):
    return Candidate("x = 14 + 9", probability, fit, agreement=Agreement(tuple(asks), asks_more=False), answer="23")


def differing(probability, answer="5", **fields):
    return Candidate("x = 14 - 9", probability, fit=1.0, answer=answer, **fields)


@pytest.mark.parametrize(
    ("candidates", "verdict"),
    [
        ([agreeing(0.91)], "agrees"),
        ([agreeing(0.5), agreeing(0.45)], "agrees"),
        ([agreeing(0.5), agreeing(0.45, asks="xy")], "agrees"),
        ([agreeing(0.89)], "can't tell"),
        ([agreeing(0.99, fit=0.5)], "can't tell"),
        ([agreeing(0.5), agreeing(0.45, asks="y")], "can't tell"),
        ([differing(0.5), differing(0.4)], "disagrees"),
        ([differing(0.5), differing(0.4, answer="126")], "can't tell"),
        ([differing(0.99, has_the_same_answer=True)], "can't tell"),
        ([Candidate("", probability=0.99, fit=1.0)], "can't tell"),
        ([], "can't tell"),
    ],
)
def test_the_weight_of_the_readings_decides_the_verdict(candidates, verdict):
    assert verdict_of(candidates, THRESHOLDS).verdict == verdict


def test_a_disagreement_shows_the_reading():
    record = verdict_of([differing(0.9)], THRESHOLDS).as_record()
    assert record == {
        "agrees": False,
        "reason": "this text says x = 14 - 9",
        "verdict": "disagrees",
        "reading": "x = 14 - 9",
    }


def test_the_users_threshold_moves_the_stored_one():
    assert verdict_of([agreeing(0.89)], THRESHOLDS, threshold=0.5).agrees
    assert not verdict_of([agreeing(0.91)], THRESHOLDS, threshold=0.95).agrees
