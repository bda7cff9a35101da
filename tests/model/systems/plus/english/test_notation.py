import pytest

from model.algebra import parse, solve
from model.systems.plus.english.notation import SYMBOLS, parse_reading, write_reading
from model.systems.plus.english.reader_text import MAX_NUMBERS, ReaderText
from model.systems.plus.english.word_pieces import NUMBER


def spelling(text, equations, asks="x"):
    symbols = write_reading(ReaderText.of(text), parse(equations), asks=list(asks))
    return " ".join(SYMBOLS[symbol] for symbol in symbols)


@pytest.mark.parametrize("equations", ["5 + x = 8", "x = 8 - 5", "8 - x = 5", "8 - (5*1) = x"])
def test_equations_of_one_step_have_one_spelling(equations):
    assert spelling("Bo had 5 and now has 8.", equations) == "x = <n1> - <n0> ? x"


def test_the_names_of_the_unknowns_play_no_part():
    text = "40 seats at $5 and $3 bring $180."
    assert spelling(text, "x + y = 40; 5x + 3y = 180", asks="y") == spelling(
        text, "3a + 5b = 180; a + b = 40", asks="a"
    )


@pytest.mark.parametrize(
    ("text", "equations"),
    [
        ("20% off $45", "x = 0.8*45"),
        ("3/4 of 12", "x = 0.75*12"),
        ("half of it, less 3, is 9", "0.5x - 3 = 9"),
        ("2 1/2 cups, 6 times", "x = (2 + 1/2)*6"),
        ("30, 8 and 5", "30 - (8 - x) = 5"),
        ("36, 9 and 6", "36/(9/x) = 6"),
        ("36, 9 and 6", "36*9/x = 6"),
    ],
)
def test_a_reading_that_is_written_and_read_back_has_the_same_solution(text, equations):
    reader_text = ReaderText.of(text)
    reading = parse_reading(write_reading(reader_text, parse(equations), asks=["x"]), reader_text)
    assert solve(reading.system) == solve(parse(equations))


def test_a_number_that_the_text_lacks_cannot_be_written():
    assert write_reading(ReaderText.of("Bo had 5."), parse("x = 5 + 17"), asks=["x"]) is None


def test_a_text_with_too_many_numbers_cannot_be_written():
    text = ReaderText.of(" and ".join(str(value) for value in range(2, MAX_NUMBERS + 3)))
    assert write_reading(text, parse("x = 2 + 3"), asks=["x"]) is None


def test_numerals_are_hidden_and_number_words_are_not():
    assert ReaderText.of("14 is twice seven").words == [NUMBER, "is", "twice", "seven"]


def test_a_count_of_consecutive_numbers_is_a_word_and_no_value():
    text = ReaderText.of("3 consecutive integers make 72")
    assert text.words[0] == "three"
    assert text.values == [72]
