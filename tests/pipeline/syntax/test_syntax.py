"""From a text to its trees and its graph. Every test needs the parsers."""

from itertools import combinations

import pytest
import spacy
from spacy.tokens import Doc

from model.common.errors import UserError
from model.text.tokens import sentence_starts, tokenize
from pipeline.syntax import compact, parsing
from pipeline.syntax.graphs import build_graph, graph_rows
from pipeline.syntax.parsing import parse_all
from pipeline.syntax.settings import ParseSettings

pytestmark = pytest.mark.slow

MAX_PHRASE = 8


def pair(name, text):
    tokens = tokenize(text)
    return {"id": name, "tokens": list(tokens.words), "space_after": list(tokens.space_after)}


PAIRS = [
    pair("tickets", "Adult tickets cost $5 and student tickets cost $3. The theater sold 40 tickets."),
    pair("rate", "A red tram travels 25 miles per hour."),
    pair("words", "Priya baked twenty-five muffins and used 2 1/2 cups of brown sugar."),
    pair("none", "What is the smallest prime number?"),
    pair("odd", "type,5 \u200b 4years ( ] ?? $$ ☃"),
]


@pytest.fixture(scope="module")
def trees():
    return {row["id"]: row for row in parse_all(PAIRS, ParseSettings())}


def attributes_by_quantity(trees_row):
    graph = build_graph(trees_row, MAX_PHRASE)
    words = trees_row["tokens"]
    cells = {}
    for token, role in graph.nodes(data="role"):
        if role != "quantity":
            continue
        attributes = set()
        for neighbour in graph[token]:
            if graph.nodes[neighbour]["role"] == "attribute":
                attributes.add(words[neighbour])
        cells[words[token]] = attributes
    return cells


def source_trees(trees_row, max_phrase_tokens):
    return {node["tree"] for node in graph_rows(trees_row, max_phrase_tokens).nodes}


def test_each_quantity_gets_its_own_attributes(trees):
    assert attributes_by_quantity(trees["tickets"]) == {
        "5": {"Adult", "tickets", "cost"},
        "3": {"student", "tickets", "cost"},
        "40": {"theater", "sold", "tickets"},
    }
    assert attributes_by_quantity(trees["rate"]) == {"25": {"red", "tram", "travels", "miles", "hour"}}
    assert attributes_by_quantity(trees["words"]) == {
        "twenty-five": {"Priya", "baked", "muffins"},
        "2": {"Priya", "used", "cups", "brown", "sugar"},
    }


def test_a_text_without_a_quantity_has_an_empty_graph(trees):
    assert graph_rows(trees["none"], MAX_PHRASE) == ([], [])


def test_edges_join_all_quantities_and_each_to_its_cell(trees):
    nodes, edges = graph_rows(trees["tickets"], MAX_PHRASE)
    quantity_of_cell = {}
    for node in nodes:
        if node["role"] == "quantity":
            quantity_of_cell[node["cell"]] = node["token"]

    expected = set()
    for two_quantities in combinations(quantity_of_cell.values(), 2):
        expected.add(frozenset(two_quantities))
    for node in nodes:
        if node["role"] == "attribute":
            expected.add(frozenset({node["token"], quantity_of_cell[node["cell"]]}))
    assert {frozenset({edge["source"], edge["target"]}) for edge in edges} == expected


def test_both_trees_contribute(trees):
    assert source_trees(trees["words"], MAX_PHRASE) >= {"dependency", "both"}
    assert source_trees(trees["words"], max_phrase_tokens=0) == {None, "dependency"}


def test_batched_parsing_equals_benepars_spacy_component(trees):
    nlp = spacy.blank("en")
    nlp.add_pipe("benepar", config={"model": str(compact.assembled_folder()), "disable_tagger": True})
    for problem in PAIRS:
        words = problem["tokens"]
        doc = nlp(Doc(nlp.vocab, words=words, spaces=problem["space_after"], sent_starts=sentence_starts(words)))
        expected = []
        for sentence in doc.sents:
            for phrase in sentence._.constituents:
                for label in phrase._.labels:
                    expected.append({"start": phrase.start, "end": phrase.end, "label": label})
        assert trees[problem["id"]]["constituents"] == expected


def test_two_workers_and_a_named_folder_give_the_same_trees(trees, monkeypatch):
    monkeypatch.setattr(parsing, "CHUNK_SIZE", 3)
    settings = ParseSettings(constituency_model=str(compact.assembled_folder()), workers=2)
    assert list(parse_all(PAIRS, settings)) == list(trees.values())


@pytest.mark.parametrize("setting", ["dependency_model", "constituency_model"])
def test_a_missing_model_is_named(setting):
    with pytest.raises(UserError, match="no/such"):
        list(parse_all(PAIRS, ParseSettings(**{setting: "no/such"})))
