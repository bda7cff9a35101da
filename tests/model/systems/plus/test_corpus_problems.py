import pytest

from model.algebra import parse, solve
from model.stories.corpus_index import CorpusIndex, CorpusProblem
from model.systems.plus.corpus_problems import CorpusNeighbours
from model.text.tokens import tokenize


def renumbered_texts(corpus, equations):
    """Return the texts that a corpus of (equations, text) pairs gives for new equations."""
    problems = []
    for corpus_equations, text in corpus:
        problems.append(CorpusProblem.of(name=text, system=parse(corpus_equations), tokens=tokenize(text)))
    system = parse(equations)
    retold = CorpusNeighbours(CorpusIndex(problems), system).renumbered(solve(system))
    return [text for text, _ in retold]


@pytest.mark.parametrize(
    ("equations", "text", "fitting", "unfitting"),
    [
        ("x = 12*7", "How many inches are in 7 feet?", "x = 12*9", "x = 13*9"),
        ("x = 9 - 4", "Ana had 9 figs and ate 4. How many are left?", "x = 30 - 7", "x = 7 - 30"),
        ("x = 9 + 4", "Ana had 9 cats and got 4. How many has she?", "x = 30 + 7", "x = 30 + 7.5"),
        ("4x = 20", "Share 20 pens among 4 girls. How many has each?", "7x = 21", "7x = 22"),
        ("x = 5 + 8", "Bus 5 had 5 riders, and 8 got on. How many now?", "x = 5 + 9", "x = 6 + 9"),
        ("x = 2 + 8", "Of two numbers, the first is 8. The second is a pair more. Find it.", "x = 2 + 9", "x = 4 + 9"),
        ("x = 6*6 + 5", "A square of side 6 gains 5 more. What is its area?", "x = 7*7 + 4", "x = 7*8 + 4"),
    ],
)
def test_a_problem_takes_only_numbers_that_leave_it_right(equations, text, fitting, unfitting):
    corpus = [(equations, text)]
    assert len(renumbered_texts(corpus, fitting)) == 1
    assert renumbered_texts(corpus, unfitting) == []


def test_the_most_typical_wording_comes_first():
    corpus = [("x = 40 + 15", "Zebras: 40, plus 15. Total?")]
    for name in ("Ana", "Ben", "Cy"):
        corpus.append(("x = 9 + 4", f"{name} has 9 figs and gets 4. How many now?"))

    texts = renumbered_texts(corpus, "x = 40 + 15")

    assert texts[0] == "Ana has 40 figs and gets 15. How many now?"
