import json
from dataclasses import replace
from pathlib import Path

import pytest

from model import Amount, Problem, UserError
from model.inputs import read_rows
from model.problem import Choice, Step
from model.server.app import create_app
from model.sheet_file import open_sheet, save_sheet


def problem_for(first, second):
    total = str(first + second)
    return Problem(
        text=f"Zoë has €{first}, and gets €{second}. How much has she now?",
        equations=f"x = {first} + {second}",
        solutions=[{"x": total}],
        answer=f"€{total}",
        method="renumbered",
        checked=True,
        domain=None,
        instance="join.1@money",
        amounts=(Amount(label="answer", value=total, decimal=total, unit="€"),),
        steps=(Step("Add.", f"{first} + {second} = {total}"),),
        choices=(Choice(f"€{first - second}", False, "subtracted"), Choice(f"€{total}", True)),
    )


PROBLEMS = [[problem_for(14, 9), problem_for(17, 8)], [problem_for(30, 12), problem_for(50, 11)]]
VERSION_1 = Path(__file__).parent / "version-1.sheet.json"


@pytest.fixture
def path(tmp_path):
    save_sheet(PROBLEMS, tmp_path / "week.sheet.json", title="Week 3", key=False, names=["Zoë"])
    return tmp_path / "week.sheet.json"


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_a_sheet_comes_back_with_its_settings(path):
    saved = open_sheet(path)
    assert saved.problems == PROBLEMS
    assert saved.notes == []
    assert saved.settings.sheet.title == "Week 3"
    assert saved.settings.sheet.key is False


def test_the_settings_default_to_what_the_problems_have(path):
    settings = open_sheet(path).settings
    assert (settings.versions, settings.choices, settings.solutions) == (2, 2, True)


def test_a_file_of_format_version_1_keeps_opening():
    assert open_sheet(VERSION_1).problems == PROBLEMS[:1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_is_the_same_sheet(path, encoding):
    document = json.loads(path.read_bytes())
    text = json.dumps(document, ensure_ascii=False, sort_keys=True, indent=4).replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding))
    assert open_sheet(path).problems == PROBLEMS


def test_half_of_a_surrogate_pair_can_be_saved(path):
    problem = replace(problem_for(1, 2), text="How many \ud83d?")
    save_sheet([problem], path)
    assert open_sheet(path).problems == [[problem]]


def test_a_text_that_was_changed_in_the_file_is_not_checked(path):
    change(path, "and gets €9", "and loses €9")
    saved = open_sheet(path)
    (problem,) = saved.problems[0]
    assert problem.checked is False
    assert problem.steps == ()
    assert saved.problems[1] == PROBLEMS[1]
    assert saved.notes[0].startswith("problem 1 was changed in the file, so its answer is not confirmed")


def test_an_answer_that_was_changed_in_the_file_is_the_one_that_a_quiz_takes(path):
    change(path, '"answer": "€23"', '"answer": "€5"')
    (problem,) = open_sheet(path).problems[0]
    assert problem.checked is False
    assert [amount.value for amount in problem.amounts] == ["5"]


def test_a_further_version_that_was_changed_in_the_file_is_left_out(path):
    change(path, "and gets €11", "and gets €12")
    saved = open_sheet(path)
    assert saved.problems == [PROBLEMS[0], PROBLEMS[1][:1]]
    assert saved.notes == ["problem 2 was changed in the file, so its versions from B on are left out"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format_version": 1', '"format_version": 2', "format version 2, .* update disk-mwp"),
        ('"format_version": 1,', "", "sheet.format_version is missing"),
        ('"format_version": 1', '"format_version": "1"', "sheet.format_version must be a whole number"),
        ('"key": false', '"key": "no"', "settings.key must be true or false, not 'no'"),
        ('"key": false', '"key": false, "key": true', "'key' is given twice"),
        ('"key": false', '"kye": false', "settings.kye is not a known field"),
        ('"key": false', '"key": False', "not valid JSON: .* line 6"),
        ('"title": "Week 3"', '"title": " "', "the title must have between 1 and 200"),
        ('"format": "pdf"', '"format": "exe"', "there is no format 'exe'"),
        ('"grade": null', '"grade": 12', "the grade must be from 3 to 9"),
        ('"is_right": false', '"is_right": true', r"sheet.problems\[0\]\[0\].choices .* just one is right"),
        ('"problems": [', '"problems": [[], ', r"sheet.problems\[0\] must not be empty"),
        ('"solutions": [', '"solutions": [null, ', r"solutions\[0\] must be a JSON object"),
    ],
)
def test_a_fault_in_the_file_is_named(path, old, new, message):
    change(path, old, new)
    with pytest.raises(UserError, match=f"week.sheet.json: .*{message}"):
        open_sheet(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "it is empty"),
        (b"%PDF-1.4\n\x93\x8c\0", "it is not a saved sheet"),
        (b'[{"equations": "x = 1"}]', "it is not a saved sheet"),
        (b'["disk-mwp sheet"]', "it is not a saved sheet"),
        (b'{"format": "disk-mwp sheet", "form', "cut off"),
        pytest.param(b'["disk-mwp sheet", ' + b"[" * 100_000, "not valid JSON", id="nested"),
    ],
)
def test_another_kind_of_file_is_refused(path, content, message):
    path.write_bytes(content)
    with pytest.raises(UserError, match=message):
        open_sheet(path)


def test_what_could_not_be_opened_is_not_saved(path):
    with pytest.raises(UserError, match="problems must not be empty"):
        save_sheet([], path)
    assert open_sheet(path).problems == PROBLEMS


def test_a_saved_sheet_is_not_taken_for_a_list_of_equations(path):
    with pytest.raises(UserError, match="it is a saved sheet"):
        read_rows(path)


def test_the_api_opens_and_saves_the_librarys_file(path):
    client = create_app(generator=None).test_client()
    opened = client.post("/api/open", data=path.read_bytes()).json
    saved = client.post("/api/save", json={"problems": opened["problems"], "settings": opened["settings"]})
    assert saved.data == path.read_bytes()


def test_the_api_saves_no_file_that_is_too_large_for_it_to_open():
    client = create_app(generator=None).test_client()
    response = client.post("/api/save", json={"problems": [{"text": "a" * 4900}] * 400})
    assert "which the page can't open" in response.json["error"]
