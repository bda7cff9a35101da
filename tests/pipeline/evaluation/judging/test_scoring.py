import hashlib
import json
from argparse import Namespace

import pytest

import model
from model.systems.plus.parts import load_bundle
from pipeline.evaluation.judging.command import score
from pipeline.evaluation.judging.scoring import is_right, summary
from pipeline.synthesis.stories.equations import is_held_out
from tests.support.imports import ROOT


@pytest.mark.parametrize(
    ("key", "answers", "sensible", "expected"),
    [
        ([4.5], ["9/2"], True, True),
        ([4.5], ["9/2"], False, False),
        ([4.5], ["10"], True, False),
        ([4.5, 10], ["10", "4.5"], True, False),
        ([], ["10"], True, True),
        ([], ["11"], True, False),
        ([], ["1e977"], True, False),
        ([], [], True, False),
    ],
)
def test_a_problem_is_right_only_if_the_judge_reaches_its_key(key, answers, sensible, expected):
    assert is_right({"key": key, "solutions": [[4.5, 10]]}, {"answers": answers, "sensible": sensible}) is expected


def test_the_committed_figures_follow_from_the_committed_labels():
    folder = ROOT / "results/disk-plus"
    records = [json.loads(line) for line in (folder / "final.labels.jsonl").read_text().splitlines()]
    assert all(it["right"] == is_right(it, it["judge"]) for it in records if it["method"])
    for name, systems in json.loads((folder / "final.judged.json").read_text()).items():
        for system, figures in systems.items():
            assert summary([it for it in records if (it["set"], it["system"]) == (name, system)]) == figures


def test_adding_keeps_old_labels_only_for_unchanged_texts_and_absent_systems(tmp_path, monkeypatch):
    def scored(texts, answers, add):
        fixed = {"set": "s", "method": "model", "checked": True, "setting": None, "key": [], "solutions": [[1]]}
        outputs = [{**fixed, "system": system, "id": text[0], "text": text} for system, text in texts]
        labels = [
            {"id": hashlib.sha256(text.encode()).hexdigest()[:8], "answers": [answer], "sensible": True}
            for text, answer in answers.items()
        ]
        for name, records in (("outputs", outputs), ("labels", labels)):
            (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, records)))
        score(Namespace(part="final", folder=tmp_path, add=add))
        figures = json.loads((tmp_path / "results/disk-plus/final.judged.json").read_text())["s"]
        return {system: it["written"]["right"] for system, it in figures.items()}

    monkeypatch.chdir(tmp_path)
    first = [("ours", "a"), ("ours", "b"), ("other", "c")]
    assert scored(first, dict.fromkeys("abc", "1"), False) == {"ours": 2, "other": 1}
    assert scored([("ours", "a"), ("ours", "b, reworded")], {"b, reworded": "2"}, True) == {"ours": 1, "other": 1}


def test_the_pool_holds_a_held_out_shape_only_where_a_frame_has_it():
    entries = load_bundle(model.PACKAGED_MODEL, "cpu").story_index.entries
    framed = {entry.shape for entry in entries if entry.number_kind is None}
    # Frames take these three shapes with other words than those of their tellings in the pool.
    framed |= {"#*v0-# = #*v0-#", "# = #*v0^2-#*v0", "# = (#+v0)*(#+v0)"}
    assert {entry.shape for entry in entries if is_held_out(entry.shape)} <= framed
