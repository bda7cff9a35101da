"""Which numbers get a cell, and which words each cell holds. The texts are parsed once, together."""

import pytest

from model.text.tokens import tokenize
from pipeline.syntax.graphs import graph_rows
from pipeline.syntax.parsing import parse_all
from pipeline.syntax.settings import ParseSettings

pytestmark = pytest.mark.slow

# A text, the numbers that its equations lack, and the quantity nodes.
QUANTITIES = [
    ("The sum of two numbers is 30, and one of them is twice the other.", [], ["30", "twice"]),
    ("Find three consecutive odd integers whose sum is 3 more than 48.", [], ["3", "48"]),
    ("The average of two numbers is 14.", [], ["two", "14"]),
    ("Two ferries are 90 miles apart after two weeks.", ["2"], ["90", "two"]),
    ("Two pencils cost 90 cents.", [], ["Two", "90"]),
    ("One side is one more than the other side.", [], ["one"]),
    ("7. In 1998 Ana had 2000 songs on her mp3 player.", ["7", "1998", "3"], ["2000"]),
    ("Bo scored 8 points in the first half, and half of them were free throws.", [], ["8", "half"]),
    ("Share 12 figs among 4 boys. A. 3 B. 6", ["3", "6"], ["12", "4"]),
    ("The sum of a number and -4 is -11.", [], ["-4", "-11"]),
    ("-3 times the point (-2, -1/2) gives -$5.", [], ["-3", "-2", "-1/2", "-5"]),
    ("Solve x - 4 = 9-7 for a 3-digit code.", [], ["4", "9", "7", "3"]),
]

# A text, one of its quantities, words that its cell must hold, and words that it must not.
ATTRIBUTES = [
    ("The width is 5 less than 3 times the height.", "5", {"width", "less"}, {"times", "height"}),
    ("The width is 5 less than 3 times the height.", "3", {"times", "height"}, {"width", "less"}),
    ("The length of the rug is 1 m less than twice its width.", "1", {"length", "less"}, {"width"}),
    ("Ana arrived 4 hours sooner than Bo.", "4", {"hours", "sooner"}, set()),
    ("Bo walks 6 miles north and 2 miles west.", "2", {"Bo", "miles", "west"}, {"north"}),
    ("Ana has 3 red and 4 blue marbles.", "3", {"Ana", "red", "marbles"}, {"blue"}),
    ("Ana has 5 apples and Maria 3 pears.", "3", {"Maria", "pears"}, {"Ana", "apples"}),
    ("Today 2 pens and 3 caps cost $9.", "3", {"caps"}, {"pens"}),
    ("A bus holds 9 people and there are 40 students.", "40", {"students"}, {"bus"}),
    ("Find the 6th term of the arithmetic sequence 8, 53, 98 ..", "98", {"sequence"}, set()),
    ("What is 15% of $200?", "15", {"%"}, set()),
    ("The sum of a number and -4 is -11.", "-11", {"sum", "-"}, set()),
]


@pytest.fixture(scope="module")
def trees():
    pairs = []
    for text in sorted({case[0] for case in QUANTITIES + ATTRIBUTES}):
        tokens = tokenize(text)
        pairs.append({"id": text, "tokens": list(tokens.words), "space_after": list(tokens.space_after)})
    return {row["id"]: row for row in parse_all(pairs, ParseSettings(workers=1))}


@pytest.mark.parametrize(("text", "unused_numbers", "expected"), QUANTITIES)
def test_each_operand_is_a_node_with_its_sign(text, unused_numbers, expected, trees):
    nodes = graph_rows(trees[text], max_phrase_tokens=8, unused_numbers=unused_numbers).nodes
    assert [node["word"] for node in nodes if node["role"] == "quantity"] == expected


@pytest.mark.parametrize(("text", "quantity", "own_words", "other_words"), ATTRIBUTES)
def test_a_cell_holds_its_own_words_and_no_others(text, quantity, own_words, other_words, trees):
    nodes = graph_rows(trees[text], max_phrase_tokens=8).nodes
    (cell,) = [node["cell"] for node in nodes if node["word"] == quantity]
    words = {node["word"] for node in nodes if node["cell"] == cell}
    assert own_words - words == set()
    assert other_words & words == set()
