"""The parts of the checker that are not learnt."""

import random
from fractions import Fraction

import pytest

from model.algebra import parse
from model.systems.plus.checker.equivalence import asked_unknowns
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.checker.readings import Reading, decode_reading, encode_reading
from pipeline.synthesis.equations import classroom_shape, draw_task

PEARS = "Zed has twice as many pears as Quo. Zed ate two thirds of one pear."


def unknowns_asked_by(text, read_as, equations):
    """Return the unknowns of `equations` that a reading asks for, when it uses all the text's numbers and asks v0."""
    reader_input = ReaderInput.of(text)
    used = frozenset(mention.value for mention in reader_input.mentions)
    reading = Reading(system=parse(read_as), asks=("v0",), used=used)
    return asked_unknowns(reading, reader_input, parse(equations))


@pytest.mark.parametrize(
    ("text", "read_as", "equations", "unknown"),
    [
        ("3 and 12", "v0 = 12/3", "3x = 12", "x"),
        ("4 and 75", "v0 + v1 = 75; v1 = 4v0", "x + 4x = 75", "x"),
        ("4 and 75", "v0 + v1 = 75; v0 = 4v1", "x + y = 75; y = 4x", "y"),
        ("20% off, $48", "v0 - 0.2v0 = 48", "0.8x = 48", "x"),
        ("half and 19", "v0/2 = 19", "0.5x = 19", "x"),
        ("5 and 84", "v0*v1 = 84; v1 = v0 + 5", "w(w + 5) = 84", "w"),
    ],
)
def test_an_equivalent_reading_finds_the_unknown_that_it_asks_for(text, read_as, equations, unknown):
    assert unknowns_asked_by(text, read_as, equations) == (unknown,)


@pytest.mark.parametrize(
    ("text", "read_as", "equations"),
    [
        ("4 and 2", "v0 = 4 - 2", "x = 4/2"),
        ("2 and 2", "v0 = 2 + 2", "x = 2*2"),
        ("3 and 9", "v0 = 3 + 9", "x = 5 + 7"),
    ],
)
def test_a_lucky_equal_answer_does_not_count(text, read_as, equations):
    assert unknowns_asked_by(text, read_as, equations) is None


def test_a_reading_that_asks_for_another_amount_does_not_count():
    assert unknowns_asked_by("4 and 75", read_as="v0 + v1 = 75; v0 = 4v1", equations="x + 4x = 75") is None


def test_a_reading_that_lacks_a_fact_does_not_count():
    assert unknowns_asked_by("40", read_as="v0 + v1 = 40", equations="x + y = 40; x = y") is None


def test_numbers_other_than_one_are_hidden():
    reader_input = ReaderInput.of(PEARS)
    assert reader_input.words[:4] == ["zed", "has", "<number>", "times"]
    assert reader_input.words[12:17] == ["<number>", "/", "<number>", "of", "1"]
    assert [mention.value for mention in reader_input.mentions] == [2, 2, 3]


def test_recurring_words_share_an_echo():
    reader_input = ReaderInput.of(PEARS)
    echo = dict(zip(reader_input.words, reader_input.echoes(), strict=True))
    assert echo["pears"] == echo["pear"]
    assert echo["pear"] != echo["zed"]
    assert echo["zed"] > echo["quo"]
    assert echo["quo"] > echo["as"]


@pytest.mark.slow
def test_a_reading_written_and_read_back_agrees_with_its_equations():
    rng = random.Random(0)
    compared = 0
    for _ in range(40):
        task = draw_task(classroom_shape(rng), rng)
        if task is None:
            continue
        shuffled = rng.sample(task.slots, len(task.slots))
        reader_input = ReaderInput.of(" and ".join(str(float(value)) for value in shuffled))
        asked = task.unknowns[0]
        pieces = encode_reading(reader_input, task.system, unknowns=task.unknowns, asks=[asked])
        if pieces is None:
            continue
        if len(set(task.solution.values())) < len(task.unknowns):
            continue  # two unknowns of one value can't be told apart

        reading = decode_reading(pieces[:-1], reader_input)

        assert reading.used == set(task.slots) - {Fraction(1)}
        assert asked_unknowns(reading, reader_input, task.system) == (asked,)
        compared += 1
    assert compared > 25


@pytest.mark.parametrize(
    ("text", "agrees"),
    [
        ("Al has 3 1/2 m of rope and uses 1 3/4 m. How much rope is left?", True),
        ("Al has 3 1/2 m of rope and buys 1 3/4 m more. How much rope has he now?", False),
    ],
)
def test_a_mixed_number_is_checked_as_one_quantity(packaged, text, agrees):
    assert packaged.check("3 1/2 - 1 3/4 = x", text).agrees is agrees
