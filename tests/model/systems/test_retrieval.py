import pytest

import model
from model.algebra import parse
from model.common.errors import UserError
from model.stories.corpus_index import CorpusIndex, CorpusProblem
from model.systems.checkpoint import save_system
from model.systems.retrieval import RetrievalWriter
from model.text.tokens import tokenize

PAIRS = {
    "x = 40 - 15": "A jar held 40 beads, and 15 rolled away. How many are left?",
    "x = 9.5 - 2.25": "Ana had $9.50 and spent $2.25. What is left?",
    "2x + 3 = 11": "Twice a number, plus three, is 11. Find it.",
}
INDEX = CorpusIndex([CorpusProblem.of(text, parse(equations), tokenize(text)) for equations, text in PAIRS.items()])


@pytest.mark.parametrize(
    ("equations", "text"),
    [
        ("-17 + 52 = n", "A jar held 52 beads, and 17 rolled away. How many are left?"),
        ("y = 7.2 - 1.75", "Ana had $7.20 and spent $1.75. What is left?"),
        ("300 + 7k = 1000", "7 times a number, plus 300, is 1000. Find it."),
        ("2x + 5 + 1 = 20", "Twice a number, plus one, is 20. Find it."),
    ],
)
def test_the_nearest_problem_gets_the_numbers_that_play_the_same_parts(equations, text):
    assert INDEX.nearest(parse(equations)).text == text


def test_its_checkpoint_opens_like_any_other(tmp_path):
    save_system(RetrievalWriter(INDEX), tmp_path / "saved")
    (problem,) = model.load(tmp_path / "saved").generate("x = 40 - 15")
    assert (problem.text, problem.checked, problem.answer) == (PAIRS["x = 40 - 15"], False, "x = 25")


def test_a_checkpoint_without_problems_says_so(tmp_path):
    save_system(RetrievalWriter(CorpusIndex([])), tmp_path / "saved")
    with pytest.raises(UserError, match="holds no problems"):
        model.load(tmp_path / "saved").generate("x = 40 - 15")
