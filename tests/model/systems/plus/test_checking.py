"""The parts of the checker that are not learnt."""

import random
from fractions import Fraction

import pytest

from model.algebra import parse
from model.systems.plus.checker.equivalence import asked_unknowns
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.checker.readings import Reading, decode_reading, encode_reading
from pipeline.synthesis.stories.equations import classroom_shape, draw_task


@pytest.mark.parametrize(
    ("text", "read", "equations", "expected"),
    [
        ("3 and 12", "v0 = 12/3", "3x = 12", ("x",)),
        ("4 and 75", "v0 + v1 = 75; v1 = 4v0", "x + 4x = 75", ("x",)),
        ("4 and 75", "v0 + v1 = 75; v0 = 4v1", "x + 4x = 75", None),
        ("4 and 75", "v0 + v1 = 75; v0 = 4v1", "x + y = 75; y = 4x", ("y",)),
        ("20% off, $48", "v0 - 0.2v0 = 48", "0.8x = 48", ("x",)),
        ("half and 19", "v0/2 = 19", "0.5x = 19", ("x",)),
        ("5 and 84", "v0*v1 = 84; v1 = v0 + 5", "w(w + 5) = 84", ("w",)),
        ("4 and 2", "v0 = 4 - 2", "x = 4/2", None),
        ("2 and 2", "v0 = 2 + 2", "x = 2*2", None),
        ("3 and 9", "v0 = 3 + 9", "x = 5 + 7", None),
        ("40", "v0 + v1 = 40", "x + y = 40; x = y", None),
    ],
)
def test_a_lucky_equal_answer_does_not_count(text, read, equations, expected):
    reader_input = ReaderInput.of(text)
    reading = Reading(parse(read), ("v0",), frozenset(mention.value for mention in reader_input.mentions))
    assert asked_unknowns(reading, reader_input, parse(equations)) == expected


def test_numbers_are_hidden_and_recurring_words_are_linked():
    reader_input = ReaderInput.of("Zed has twice as many pears as Quo. Zed ate two thirds of one pear.")
    assert (
        " ".join(reader_input.words[:4] + reader_input.words[12:17])
        == "zed has <number> times <number> / <number> of 1"
    )
    assert [mention.value for mention in reader_input.mentions] == [2, 2, 3]
    echo = dict(zip(reader_input.words, reader_input.echoes(), strict=True))
    assert echo["pears"] == echo["pear"] != echo["zed"] > echo["quo"] > echo["as"]


def test_a_reading_written_and_read_back_agrees_with_its_equations():
    rng, compared = random.Random(0), 0
    for task in filter(None, (draw_task(classroom_shape(rng), rng) for _ in range(40))):
        reader_input = ReaderInput.of(
            " and ".join(str(float(value)) for value in rng.sample(task.slots, len(task.slots)))
        )
        pieces = encode_reading(reader_input, task.system, task.unknowns, task.unknowns[:1])
        if pieces and len(set(task.solution.values())) == len(task.unknowns):
            reading = decode_reading(pieces[:-1], reader_input)
            assert reading.used == set(task.slots) - {Fraction(1)}
            assert asked_unknowns(reading, reader_input, task.system) == tuple(task.unknowns[:1])
            compared += 1
    assert compared > 25
