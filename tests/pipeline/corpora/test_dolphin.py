import json
import pickle
from collections import Counter
from fractions import Fraction

import pytest

from model.algebra import EquationError, parse
from pipeline.common.downloads import read_pinned
from pipeline.corpora import dolphin
from pipeline.corpora.diffs import Edit, load_diffs, replay
from pipeline.corpora.pages import question_texts
from pipeline.corpora.public import read_other_corpora, rejoin
from pipeline.corpora.score_checks import rejection_rates
from tests.support.pages import meta_page

TYPED = "A sentence that an annotator typed in."
RECORDS_WITH_EQUATIONS = 15492


def released_row(number):
    return {"id": f"Q{number}", "equations": f"unkn: x\r\nequ: X = {number}", "ans": str(number)}


def third_party_row(number, text):
    return {"equations": [f"x={number}"], "question": text}


@pytest.fixture
def small_release(monkeypatch):
    """Q1 is cleaned, Q2 typed in, Q3 fits one third-party text, Q4 two, and Q5 is in the fuller file."""
    documents = {
        "dev_urls.json": [released_row(1)],
        "eval_urls.json": [released_row(2), released_row(3), released_row(4), released_row(5)],
        "dev_cleaned.json": [{"id": "Q1", "text": "Clean."}],
        "eval_cleaned.json": [{"id": "Q5", "text": "Fuller."}],
        "partial_a.json": [
            third_party_row(3, "What is it?"),
            third_party_row(3, "what is it?"),
            third_party_row(3, "What\r is it?"),
            third_party_row(4, "One."),
        ],
        "partial_b.json": [third_party_row(3, "What is it?"), third_party_row(4, "Another.")],
    }
    opcodes = {"Q2": [("insert", 0, 0, 0, len(TYPED), TYPED)], "Q3": [("replace", 0, 1, 0, 1, "W")]}
    files = {
        "dev_diff.pkl": pickle.dumps({}, protocol=0),
        "eval_diff.pkl": pickle.dumps(opcodes, protocol=0),
        "dev_manual.txt": b"q1\r\n",
        "eval_manual.txt": b"",
    }
    for name, rows in documents.items():
        files[name] = json.dumps(rows).encode()
    monkeypatch.setattr(dolphin, "read_pinned", lambda name: files[name.removeprefix("dolphin18k/")])


@pytest.mark.parametrize(
    ("full_eval", "last_text", "last_origin"), [(False, None, None), (True, "Fuller.", "eval_cleaned")]
)
def test_each_way_of_recovering_text_is_recorded(small_release, full_eval, last_text, last_origin):
    records, _ = dolphin.read_dolphin(full_eval)
    assert [record.text for record in records] == ["Clean.", TYPED, "What is it?", None, last_text]
    assert [record.text_origin for record in records] == ["dev_cleaned", "diff", "third_party", None, last_origin]
    assert [record.annotation for record in records] == ["manual", "automatic", "automatic", "automatic", "automatic"]
    assert [record.training_only for record in records] == [False, False, True, False, False]


def test_a_diff_file_may_name_no_class():
    with pytest.raises(pickle.UnpicklingError, match="refusing"):
        load_diffs(pickle.dumps({"id": [Fraction(1, 2)]}, protocol=0))


def test_edits_apply_at_their_original_offsets():
    edits = [
        Edit(tag="delete", start=0, end=1, new_start=0, new_end=0, inserted=""),
        Edit(tag="replace", start=2, end=4, new_start=1, new_end=2, inserted=" "),
    ]
    assert replay("ab\r\ncd", edits) == "b cd"


def test_pretokenised_text_is_rejoined():
    assert rejoin("Bo 's hat -LRB- red -RRB- is $ 5 , or .5 % . ") == "Bo's hat (red) is $5, or .5%."


@pytest.mark.slow
def test_every_dev_page_gives_its_text_back(mirror):
    diffs = load_diffs(read_pinned("dolphin18k/dev_diff.pkl"))
    rows = json.loads(read_pinned("dolphin18k/dev_cleaned.json"))
    rows_with_a_page = [row for row in rows if row["original_text"]]
    assert len(rows_with_a_page) == 3474
    for row in rows_with_a_page:
        (question,) = question_texts(meta_page(row["original_text"]))
        assert replay(question, diffs.get(row["id"], [])) == row["text"], row["id"]


@pytest.mark.slow
def test_the_checks_pass_true_pages_and_catch_swapped_ones(mirror):
    rates = rejection_rates()
    assert rates["true"] < 5
    assert rates["swapped"] > 95
    assert rates["shifted_left"] > 80


@pytest.mark.slow
def test_the_grammar_reads_95_percent_of_dolphin(mirror):
    records, _ = dolphin.read_dolphin()
    outcomes = Counter()
    for record in records:
        if not record.equations.strip():
            continue
        try:
            system = parse(record.equations)
        except EquationError as error:
            outcomes[error.cause] += 1
            continue
        assert parse(str(system)) == system, record.id
        outcomes["parsed"] += 1
    assert outcomes.total() == RECORDS_WITH_EQUATIONS
    assert outcomes["parsed"] >= 0.95 * RECORDS_WITH_EQUATIONS
    assert outcomes["limit"] == 0


def test_the_other_corpora_are_read_whole(mirror):
    sizes = Counter(record.source for record in read_other_corpora())
    assert sizes == {"dolphin1878": 1878, "draw": 1000, "alg514": 514, "mawps": 3220}
