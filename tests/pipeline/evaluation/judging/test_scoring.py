import json

import pytest

from pipeline.evaluation.judging.json_lines import read_lines
from pipeline.evaluation.judging.scoring import headlines, is_right, summaries
from tests.support.imports import ROOT

COMMITTED = ROOT / "results/disk-plus"


@pytest.mark.parametrize(
    ("key", "answers", "sensible", "expected"),
    [
        pytest.param([4.5], ["9/2"], True, True, id="the key, as a fraction"),
        pytest.param([4.5], ["9/2"], False, False, id="not sensible"),
        pytest.param([4.5], ["10"], True, False, id="another unknown's value"),
        pytest.param([4.5, 10], ["10", "4.5"], True, False, id="the key in another order"),
        pytest.param([], ["10"], True, True, id="no key, and a solved value"),
        pytest.param([], ["11"], True, False, id="no key, and another value"),
        pytest.param([], ["1e977"], True, False, id="too large for a float"),
        pytest.param([], [], True, False, id="no answer"),
    ],
)
def test_a_problem_is_right_only_if_the_judge_reaches_its_key(key, answers, sensible, expected):
    output = {"key": key, "solutions": [[4.5, 10]]}
    label = {"answers": answers, "sensible": sensible}
    assert is_right(output, label) is expected


def test_the_committed_verdicts_follow_from_the_committed_labels():
    for output in read_lines(COMMITTED / "final.labels.jsonl"):
        if output["method"]:
            assert output["right"] == is_right(output, output["judge"]), output


def test_the_committed_figures_follow_from_the_committed_verdicts():
    figures = json.loads((COMMITTED / "final.judged.json").read_text())
    assert summaries(read_lines(COMMITTED / "final.labels.jsonl")) == figures


def judged(method, setting, right=True):
    return {"set": "real", "system": "disk-plus", "method": method, "checked": True, "setting": setting, "right": right}


def test_formulas_and_bare_numbers_are_not_counted_as_stories_about_things():
    outputs = [
        judged("renumbered", "sum-and-difference.4@soccer"),
        judged("renumbered", "composed-money.5e1c09a2@", right=False),
        judged("renumbered", "formula-meets-another.1@"),
        judged("model", "sum-and-difference"),
        judged("renumbered", "number-puzzle"),
        judged("literal", None),
        judged(None, None),
    ]
    expected = "real: 2 of 7 get a story about things, and 1 a right one; 1 get formulas, and 3 bare numbers"
    assert headlines(summaries(outputs)) == [expected]
