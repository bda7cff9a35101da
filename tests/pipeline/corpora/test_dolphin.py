import json
import pickle
from collections import Counter
from fractions import Fraction

import pytest

from model.algebra import EquationError, parse
from pipeline.corpora import dolphin
from pipeline.corpora.diffs import Edit, load_diffs, replay
from pipeline.corpora.downloads import read_pinned
from pipeline.corpora.pages import question_texts
from pipeline.corpora.public import read_others, rejoin
from pipeline.corpora.score_checks import rejection_rates
from tests.support.pages import meta_page

TYPED = "A sentence that an annotator typed in."


@pytest.mark.parametrize("full_eval", [False, True])
def test_each_way_of_recovering_text_is_recorded(monkeypatch, full_eval):
    def release(*numbers):
        return [{"id": f"Q{n}", "equations": f"unkn: x\r\nequ: X = {n}", "ans": str(n)} for n in numbers]

    def third_party(number, *texts):
        return [{"equations": [f"x={number}"], "question": text} for text in texts]

    documents = {
        "dev_urls": release(1),
        "eval_urls": release(2, 3, 4, 5),
        "dev_cleaned": [{"id": "Q1", "text": "Clean."}],
        "eval_cleaned": [{"id": "Q5", "text": "Fuller."}],
        "partial_a": third_party(3, "What is it?", "what is it?", "What\r is it?") + third_party(4, "One."),
        "partial_b": third_party(3, "What is it?") + third_party(4, "Another."),
    }
    edits = {"Q2": [("insert", 0, 0, 0, len(TYPED), TYPED)], "Q3": [("replace", 0, 1, 0, 1, "W")]}
    files = {f"{name}.json": json.dumps(rows).encode() for name, rows in documents.items()}
    files |= {"dev_diff.pkl": pickle.dumps({}, 0), "eval_diff.pkl": pickle.dumps(edits, 0)}
    files |= {"dev_manual.txt": b"q1\r\n", "eval_manual.txt": b""}
    monkeypatch.setattr(dolphin, "read_pinned", lambda name: files[name.removeprefix("dolphin18k/")])
    records, _ = dolphin.read_dolphin(full_eval)
    assert [(r.text, r.text_origin, r.annotation, r.training_only) for r in records] == [
        ("Clean.", "dev_cleaned", "manual", False),
        (TYPED, "diff", "automatic", False),
        ("What is it?", "third_party", "automatic", True),
        (None, None, "automatic", False),
        (*(("Fuller.", "eval_cleaned") if full_eval else (None, None)), "automatic", False),
    ]


def test_a_diff_file_may_name_no_class():
    with pytest.raises(pickle.UnpicklingError, match="refusing"):
        load_diffs(pickle.dumps({"id": [Fraction(1, 2)]}, 0))


def test_edits_apply_at_their_original_offsets():
    assert replay("ab\r\ncd", [Edit("delete", 0, 1, 0, 0, ""), Edit("replace", 2, 4, 1, 2, " ")]) == "b cd"


def test_pretokenised_text_is_rejoined():
    assert rejoin("Bo 's hat -LRB- red -RRB- is $ 5 , or .5 % . ") == "Bo's hat (red) is $5, or .5%."


def test_every_dev_page_gives_its_text_back(mirror):
    diffs = load_diffs(read_pinned("dolphin18k/dev_diff.pkl"))
    rows = [row for row in json.loads(read_pinned("dolphin18k/dev_cleaned.json")) if row["original_text"]]
    assert len(rows) == 3474
    for row in rows:
        (question,) = question_texts(meta_page(row["original_text"]))
        assert replay(question, diffs.get(row["id"], [])) == row["text"], row["id"]


def test_the_checks_pass_true_pages_and_catch_swapped_ones(mirror):
    rates = rejection_rates()
    assert rates["true"] < 5 and rates["swapped"] > 95 and rates["shifted_left"] > 80


def test_the_grammar_reads_95_percent_of_dolphin(mirror):
    outcomes = Counter()
    for record in dolphin.read_dolphin()[0]:
        if record.equations.strip():
            try:
                system = parse(record.equations)
            except EquationError as error:
                outcomes[error.cause] += 1
            else:
                outcomes["parsed"] += parse(str(system)) == system
    assert outcomes["parsed"] >= 0.95 * 15492 and outcomes.total() == 15492 and not outcomes["limit"]


def test_the_other_corpora_are_read_whole(mirror):
    sizes = Counter(record.source for record in read_others())
    assert sizes == {"dolphin1878": 1878, "draw": 1000, "alg514": 514, "mawps": 3220}
