from fractions import Fraction

import pytest

import model
from model.algebra import parse
from model.systems.checkpoint import load_system
from model.systems.plus.english.checker import Candidate, Thresholds, verdict_of
from model.systems.plus.english.meaning import Agreement
from model.systems.plus.english.network import LikelyReading
from model.systems.plus.english.notation import IDS
from model.systems.plus.english.reader_text import ReaderText
from model.systems.stored_files import StoredFiles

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


def test_a_reading_whose_answer_is_too_long_to_print_is_still_weighed(monkeypatch):
    checker = load_system(model.PACKAGED_MODEL, "cpu").parts.load_english_checker()
    symbols = [IDS[symbol] for symbol in "x = <n0> - <n1> ? x".split()]
    monkeypatch.setattr(checker.reader, "read", lambda memory, beam: [LikelyReading(symbols, 1.0)])
    monkeypatch.setattr("model.systems.plus.english.checker.answers_of", lambda system, asks: {(Fraction(10**5000),)})
    text = ReaderText.of("What is 14 less 9?")
    assert checker.candidates(checker.encode(text), text, parse("x = 14 + 9"))


@pytest.mark.parametrize(
    ("change", "verdict", "reading"),
    [("finds 9 more", "agrees", "x = 14 + 9"), ("loses 9", "disagrees", "x = 14 - 9")],
)
def test_the_packaged_reader_shows_its_reading(packaged, change, verdict, reading):
    result = packaged.check("x = 14 + 9", f"Ana has 14 shells. She {change}. How many shells does she have now?")
    assert (result.verdict, result.reading) == (verdict, reading)


def test_generating_does_not_open_the_english_reader(monkeypatch):
    opened = []
    read = StoredFiles.read

    def noting_read(files, name):
        opened.append(name)
        return read(files, name)

    monkeypatch.setattr(StoredFiles, "read", noting_read)
    model.load().generate("3x + 5 = 26")
    assert "vocabulary.json" in opened
    assert not [name for name in opened if name.startswith("english.")]


def test_a_ratio_is_two_numbers_and_a_time_of_day_is_none():
    assert ReaderText.of("The ratio is 10:21.").values == [10, 21]
    assert ReaderText.of("It is 10:21.").values == []


def test_the_small_readers_doubt_withholds_a_confirmation():
    assert verdict_of([agreeing(0.95)], THRESHOLDS, second_opinion=0.0).verdict == "can't tell"


def test_the_small_reader_tips_a_near_decision_but_confirms_nothing_alone():
    nearly_enough = [agreeing(THRESHOLDS.agrees - 0.005)]
    assert not verdict_of(nearly_enough, THRESHOLDS).agrees
    assert verdict_of(nearly_enough, THRESHOLDS, second_opinion=1.0).agrees
    assert not verdict_of([], THRESHOLDS, threshold=0.01, second_opinion=1.0).agrees


@pytest.mark.slow
@pytest.mark.parametrize("equations", ["x = 14 - 9", "x = 9"])
def test_a_phrase_that_the_reader_overlooks_gets_no_verdict(packaged, equations):
    result = packaged.check(equations, "Ana has 14 shells. She loses ALL  but 9. How many shells does she have now?")
    assert (result.verdict, result.reason) == ("can't tell", 'the reader often misreads "all but"')
