import hashlib
import json
from pathlib import Path

import pytest

from pipeline.evaluation.judging.json_lines import read_lines, write_lines
from pipeline.evaluation.judging.labels import prepare_for_judge, score_labels

FOLDER = Path("judging")
RIGHT = "1"
WRONG = "2"


def output(system, text):
    """Texts that begin alike are for the same item."""
    fixed = {"set": "s", "method": "model", "checked": True, "setting": None, "key": [], "solutions": [[1]]}
    return {**fixed, "system": system, "id": text[0], "text": text}


def count_right(outputs, answers, add):
    """Score the outputs with the judge's answer to each text, and return how many each system has right."""
    labels = []
    for text, answer in answers.items():
        text_id = hashlib.sha256(text.encode()).hexdigest()[:8]
        labels.append({"id": text_id, "answers": [answer], "sensible": True})
    write_lines(FOLDER / "outputs.jsonl", outputs)
    write_lines(FOLDER / "labels.jsonl", labels)

    score_labels("final", folder=FOLDER, add=add)
    figures = json.loads(Path("results/disk-plus/final.judged.json").read_text())
    return {system: summary["written"]["right"] for system, summary in figures["s"].items()}


@pytest.fixture
def first_round(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outputs = [output("ours", "a"), output("ours", "b"), output("other", "c")]
    return count_right(outputs, answers={"a": RIGHT, "b": RIGHT, "c": RIGHT}, add=False)


def test_each_system_is_counted_apart(first_round):
    assert first_round == {"ours": 2, "other": 1}


def test_adding_keeps_old_labels_only_for_unchanged_texts_and_absent_systems(first_round):
    outputs = [output("ours", "a"), output("ours", "b, reworded")]
    assert count_right(outputs, answers={"b, reworded": WRONG}, add=True) == {"ours": 1, "other": 1}


def test_adding_shows_the_judge_only_new_texts(first_round):
    outputs = [output("ours", "a"), output("ours", "b, reworded")]
    prepare_for_judge(outputs, part="final", folder=FOLDER, add=True)
    assert [record["text"] for record in read_lines(FOLDER / "blind.jsonl")] == ["b, reworded"]


def test_adding_says_when_earlier_outputs_are_for_other_items(first_round, capsys):
    count_right([output("ours", "a")], answers={}, add=True)
    assert "1 earlier outputs of other" in "".join(capsys.readouterr())
