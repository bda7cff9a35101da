import json

import pytest
import spacy
from nltk import Tree
from spacy.tokens import Doc

from model.common.errors import UserError
from model.text.tokens import sentence_starts, tokenize
from pipeline.syntax import compact, parsing
from pipeline.syntax.graphs import build_graph, graph_rows
from pipeline.syntax.parsing import parse_all
from pipeline.syntax.settings import ParseSettings
from pipeline.syntax.train_parser import score
from pipeline.syntax.treebank import bracket_f1, gum_splits, read_sentences

TEXTS = {
    "tickets": "Adult tickets cost $5 and student tickets cost $3. The theater sold 40 tickets.",
    "rate": "A red tram travels 25 miles per hour.",
    "words": "Priya baked twenty-five muffins and used 2 1/2 cups of brown sugar.",
    "none": "What is the smallest prime number?",
    "odd": "type,5 \u200b 4years ( ] ?? $$ ☃",
}
PAIRS = [
    {"id": name, "tokens": [*tokenize(t).words], "space_after": [*tokenize(t).space_after]} for name, t in TEXTS.items()
]


@pytest.fixture(scope="module")
def trees():
    return {row["id"]: row for row in parse_all(PAIRS, ParseSettings())}


def cells(trees):
    graph, words = build_graph(trees, 8), trees["tokens"]
    return {
        words[token]: {words[other] for other in graph[token] if graph.nodes[other]["role"] == "attribute"}
        for token, role in graph.nodes(data="role")
        if role == "quantity"
    }


def test_each_quantity_gets_its_own_attributes(trees):
    assert cells(trees["tickets"]) == {
        "5": {"Adult", "tickets", "cost"},
        "3": {"student", "tickets", "cost"},
        "40": {"theater", "sold", "tickets"},
    }
    assert cells(trees["rate"]) == {"25": {"red", "tram", "travels", "miles", "hour"}}
    assert cells(trees["words"]) == {
        "twenty-five": {"Priya", "baked", "muffins"},
        "2": {"Priya", "used", "cups", "brown", "sugar"},
    }
    assert graph_rows(trees["none"], 8) == ([], [])


def test_edges_join_all_quantities_and_each_to_its_cell(trees):
    nodes, edges = graph_rows(trees["tickets"], 8)
    quantities = {node["cell"]: node["token"] for node in nodes if node["role"] == "quantity"}
    expected = {frozenset((node["token"], quantities[node["cell"]])) for node in nodes if node["role"] == "attribute"}
    expected |= {frozenset((a, b)) for a in quantities.values() for b in quantities.values() if a != b}
    assert {frozenset((edge["source"], edge["target"])) for edge in edges} == expected


def test_both_trees_contribute(trees):
    assert {node["tree"] for node in graph_rows(trees["words"], 8)[0]} >= {"dependency", "both"}
    assert {node["tree"] for node in graph_rows(trees["words"], 0)[0]} == {None, "dependency"}


def test_batched_parsing_equals_benepars_spacy_component(trees):
    nlp = spacy.blank("en")
    nlp.add_pipe("benepar", config={"model": str(compact.assembled_folder()), "disable_tagger": True})
    for pair in PAIRS:
        doc = nlp(Doc(nlp.vocab, pair["tokens"], pair["space_after"], sent_starts=sentence_starts(pair["tokens"])))
        phrases = [phrase for sentence in doc.sents for phrase in sentence._.constituents]
        expected = [{"start": p.start, "end": p.end, "label": label} for p in phrases for label in p._.labels]
        assert trees[pair["id"]]["constituents"] == expected


def test_two_workers_and_a_named_folder_give_the_same_trees(trees, monkeypatch):
    monkeypatch.setattr(parsing, "CHUNK", 3)
    settings = ParseSettings(constituency_model=str(compact.assembled_folder()), workers=2)
    assert list(parse_all(PAIRS, settings)) == list(trees.values())


@pytest.mark.parametrize("setting", ["dependency_model", "constituency_model"])
def test_a_missing_model_is_named(setting):
    with pytest.raises(UserError, match="no/such"):
        list(parse_all(PAIRS, ParseSettings(**{setting: "no/such"})))


def test_bracket_f1_ignores_punctuation_and_function_tags():
    (gold,) = read_sentences("(ROOT (S (NP-SBJ (DT A) (NN cat)) (VP (VBD sat) (PRT (RP down))) (. .)))")
    guess = Tree.fromstring("(TOP (S (DT A) (NP (NN cat)) (VP (VBD sat) (ADVP (RP down)) (. .))))")
    assert bracket_f1([gold.tree], [guess]) == 75


def test_the_committed_parser_is_small():
    assert sum(path.stat().st_size for path in compact.FOLDER.iterdir()) <= 15_000_000


def test_the_committed_parser_reaches_its_stated_f1(mirror):
    stated = json.loads((compact.FOLDER / "scores.json").read_text())["bracket_f1"]["test"]
    assert 82 <= score(compact.load_parser(), gum_splits()["test"]) == pytest.approx(stated, abs=0.1)
