import json

import pytest
from nltk import Tree

from pipeline.syntax import compact
from pipeline.syntax.train_parser import score
from pipeline.syntax.treebank import bracket_f1, gum_splits, read_sentences

pytestmark = pytest.mark.slow  # even the light tests import benepar


def test_bracket_f1_ignores_punctuation_and_function_tags():
    (gold,) = read_sentences("(ROOT (S (NP-SBJ (DT A) (NN cat)) (VP (VBD sat) (PRT (RP down))) (. .)))")
    guess = Tree.fromstring("(TOP (S (DT A) (NP (NN cat)) (VP (VBD sat) (ADVP (RP down)) (. .))))")
    assert bracket_f1(gold=[gold.tree], predicted=[guess]) == 75


def test_the_committed_parser_is_small():
    assert sum(path.stat().st_size for path in compact.FOLDER.iterdir()) <= 15_000_000


def test_the_committed_parser_reaches_its_stated_f1(mirror):
    scores = json.loads((compact.FOLDER / "scores.json").read_text())
    f1 = score(compact.load_parser(), gum_splits()["test"])
    assert f1 >= 82
    assert f1 == pytest.approx(scores["bracket_f1"]["test"], abs=0.1)
