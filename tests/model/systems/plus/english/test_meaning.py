import pytest

from model.algebra import parse
from model.algebra.expressions import Number
from model.systems.plus.checker.readings import Reading
from model.systems.plus.english.meaning import Agreement, agreement
from model.systems.plus.english.reader_text import ReaderText


def agreement_of(text, read_as, equations, asks="x"):
    """Compare the equations with a reading that points to each of its numbers that the text states."""
    reader_text = ReaderText.of(text)
    system = parse(read_as)
    used = {node.value for node in system.nodes() if isinstance(node, Number)} & set(reader_text.values)
    return agreement(Reading(system, asks=tuple(asks), used=frozenset(used)), reader_text, parse(equations))


@pytest.mark.parametrize(
    ("text", "read_as", "equations"),
    [
        ("three consecutive even numbers add up to 123", "x + (x + 2) + (x + 4) = 123", "3n + 6 = 123"),
        ("3 consecutive integers add up to 72", "x + (x + 1) + (x + 2) = 72", "3n + 3 = 72"),
        ("two consecutive even numbers add up to 50", "x + (x + 2) = 50", "2n + 2 = 50"),
        ("3 times as many, 40 in all", "x + y = 40; y = 3x", "4n = 40"),
        ("2 dozen, less 5", "x = 2*12 - 5", "n = 24 - 5"),
        ("20% off, $48", "x*(1 - 20/100) = 48", "0.8n = 48"),
        ("half of it is 19", "x = 19*2", "0.5n = 19"),
        ("3 1/2 cups, 6 times", "x = 3.5*6", "n = 6*(7/2)"),
        ("3 1/2 cups, less 1 3/4", "x = 3.5 - 1.75", "3 1/2 - 1 3/4 = n"),
        ("One is 5 and one is 8. What is the difference between them?", "x = 5 - 8", "n = 8 - 5"),
    ],
)
def test_another_form_of_the_same_meaning_agrees(text, read_as, equations):
    assert agreement_of(text, read_as, equations) == Agreement(asks=("n",), asks_more=False)


@pytest.mark.parametrize(
    ("text", "read_as", "equations"),
    [
        ("4 and 2", "x = 4 - 2", "n = 4/2"),
        ("2 and 2", "x = 2 + 2", "n = 2*2"),
        ("3 and 9", "x = 3 + 9", "n = 5 + 7"),
        ("14 and 9", "x = 14 - 9", "n = 5"),
        ("12 and 4", "x = 12 - 4", "n = 2*4"),
        ("6, 3 and 2", "x = 6 + 3 - 2", "n = 6 + 3 - 2 + 4 - 2*2"),
        ("4 times as many, 75 in all", "x + y = 75; x = 4y", "n + 4n = 75"),
        ("One has 5 and one has 8. How many more has the first?", "x = 5 - 8", "n = 8 - 5"),
    ],
)
def test_a_coincidence_or_another_question_does_not_agree(text, read_as, equations):
    assert agreement_of(text, read_as, equations) is None


def test_one_unknown_may_stand_for_the_two_that_a_text_asks_for():
    found = agreement_of("3 times as many, 40 in all", "x + y = 40; y = 3x", "n + 3n = 40", asks="xy")
    assert found == Agreement(asks=("n",), asks_more=True)
