"""Judging a teacher's list of equations or of skills."""

import json

import pytest

import model
from pipeline.evaluation.judging import school
from pipeline.evaluation.judging.json_lines import read_lines, write_lines


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Return a function that writes for a list, and gives what the judge would see."""
    monkeypatch.setattr(school, "FOLDER", tmp_path)
    monkeypatch.setattr(school, "RESULTS", tmp_path)

    def write(table):
        (tmp_path / "list.tsv").write_text(table, encoding="utf-8")
        school.write_for_judge("list", model_folder=model.PACKAGED_MODEL, folder=tmp_path, per_row=1)
        return read_lines(tmp_path / "blind.jsonl")

    return write


def test_the_judge_sees_neither_the_equations_nor_the_key(write):
    (shown,) = write("grade\tequations\n3\t4 × 6\n")
    assert set(shown) == {"id", "grade", "text"}


def test_a_skill_gets_a_whole_sheet(write):
    assert len(write("grade\tskill\ttopic\n3\tmultiplication-facts\t\n")) == 12


def test_only_a_sensible_story_with_the_judges_answer_is_fit(write, tmp_path):
    write("grade\tequations\n3\t4 × 6\n3\t5 × 7\n3\t3 × 9\n3\t3 × = \n")
    labels = [
        {"id": "1.1", "answers": ["24"], "sensible": True},
        {"id": "2.1", "answers": ["35"], "sensible": False},
        {"id": "3.1", "answers": ["12"], "sensible": True},
    ]
    write_lines(tmp_path / "labels.jsonl", labels)
    school.score_list("list", folder=tmp_path)
    counts = json.loads((tmp_path / "list.judged.json").read_text())
    assert (counts["n"], counts["fit_story"], counts["other_answer"], counts["refusal"]) == (4, 1, 1, 1)
