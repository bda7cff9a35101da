"""Keys that say more than their values: a rounding, a bound, a root set aside or a remainder."""

from dataclasses import replace

import pytest

from model.problem import Amount
from model.systems.editing.remarks import split_key
from tests.support.edits import changed, edit, story

ROPE = replace(
    story("7x = 88", "Lena cuts 88 feet of rope into 7 pieces. How many feet is each, to a tenth?", ("63/5", "feet")),
    answer="about 12.6 feet",
)
RUG = replace(
    story("x(x + 3) = 40", "A rug of area 40 is 3 feet longer than wide. How many feet wide is it?", (5, "feet")),
    answer="5 feet (-8 also solves the equation, but makes no sense here)",
)
BAGS = replace(
    story("4x = 30", "Lena has $30, and 2 bags cost $8. How many bags can she buy?", (7, "bags")),
    answer="7 bags (solution set: x ≤ 7.5)",
)
EGGS = replace(
    story("x = 29/6", "Lena packs 29 eggs in boxes of 6. How many boxes and eggs?", (4, "boxes"), (5, "eggs")),
    answer="4 boxes and 5 eggs (29 ÷ 6 = 4 R 5)",
)
POND = replace(
    ROPE,
    answer="9π feet (about 28.27)",
    amounts=(Amount(label="answer", value="9*pi", decimal="28.274", unit="feet"),),
)


@pytest.mark.parametrize("options", [{}, {"confirm": True}, {"asks": ["x"]}])
@pytest.mark.parametrize(
    ("problem", "changes", "answer"),
    [
        (ROPE, "Lena>Mia", "about 12.6 feet"),
        (ROPE, "feet>meters", "about 12.6"),
        (RUG, "feet>meters", "5 (-8 also solves the equation, but makes no sense here)"),
        (BAGS, "bags>boxes", "7 boxes (solution set: x ≤ 7.5)"),
        (EGGS, "eggs>peaches", "4 boxes and 5 peaches (29 ÷ 6 = 4 R 5)"),
        (EGGS, "boxes and eggs>eggs and boxes", "5 eggs and 4 boxes (29 ÷ 6 = 4 R 5)"),
    ],
)
def test_an_edit_keeps_the_words_around_the_values(problem, changes, answer, options):
    edited, _ = edit(problem, changed(problem, changes), **options)
    assert edited.answer == answer


def test_a_multiple_of_pi_keeps_its_wording():
    edited, _ = edit(POND, changed(POND, "feet>meters"), confirm=True)
    assert edited.answer == "9π (about 28.27)"


@pytest.mark.parametrize("answer", ["$10/3 (about $3.33)", "pen (red): $2; pen (blue): $3", "sqrt(2)"])
def test_brackets_that_belong_to_a_value_are_no_remark(answer):
    assert split_key(answer).values == answer
