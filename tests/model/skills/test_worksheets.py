import json
import re
import zipfile
from fractions import Fraction

import pytest

from model.cli import main, worksheet
from model.common.errors import UserError
from model.server.app import create_app


def first_versions(sheet):
    return [versions[0] for versions in sheet.problems]


def test_a_sheet_runs_from_easy_to_hard(packaged):
    problems = first_versions(packaged.worksheet("two-step-equations", n=6, seed=1))
    assert [problem.level for problem in problems] == ["easy", "easy", "medium", "medium", "hard", "hard"]


def test_mixed_skills_get_equal_shares(packaged):
    problems = first_versions(packaged.worksheet(["money", "remainders"], n=4, seed=1))
    assert sorted(problem.skill for problem in problems) == ["money", "money", "remainders", "remainders"]


def test_versions_and_choices_leave_the_first_version_as_it_is(packaged):
    plain = packaged.worksheet("division-facts", n=3, seed=2)
    full = packaged.worksheet("division-facts", n=3, seed=2, versions=2, choices=4)
    assert [one.text for one in first_versions(plain)] == [one.text for one in first_versions(full)]


def test_every_version_stays_within_its_skill(packaged):
    for versions in packaged.worksheet("multiplication-facts", n=4, level="hard", seed=1, versions=4).problems:
        assert len({version.equations for version in versions}) == 4
        for version in versions:
            assert max(map(int, re.findall(r"\d+", version.equations))) <= 10


def test_versions_of_scientific_notation_get_other_exponents(packaged):
    assert packaged.worksheet("scientific-notation", n=2, level="easy", seed=9, versions=3).notes == []


def test_a_topic_is_plain_to_see(packaged):
    problems = first_versions(packaged.worksheet("7.EE.B.4", n=12, topic="soccer", seed=1))
    assert {problem.topic for problem in problems} == {"soccer"}
    assert sum("soccer" in problem.text.lower() for problem in problems) >= 10  # sports drink may stand alone


def test_a_note_says_when_no_story_is_on_the_topic(packaged):
    (note,) = packaged.worksheet("scale-drawings", n=1, topic="baking", seed=1).notes
    assert note.startswith("no story about baking")


def test_money_is_in_the_currency_of_the_class(packaged):
    for problem in first_versions(packaged.worksheet("money", n=3, currency="£", seed=1)):
        assert "£" in problem.answer


def test_a_sheet_that_runs_out_of_stories_says_so(packaged):
    sheet = packaged.worksheet("equivalent-fractions", n=30, level="easy", seed=1)
    assert sheet.notes[0].startswith(f"there are only {len(sheet.problems)} different")


def test_a_replacement_is_not_on_the_sheet(packaged):
    problems = first_versions(packaged.worksheet("minutes", n=4, level="easy", seed=1))
    (other,) = first_versions(packaged.worksheet("minutes", n=1, level="easy", seed=1, avoid=problems))
    assert other.instance not in [problem.instance for problem in problems]


def test_like_fractions_keep_one_denominator_in_every_version(packaged):
    for versions in packaged.worksheet("add-like-fractions", n=3, level="easy", seed=1, versions=3).problems:
        for version in versions:
            assert len(set(re.findall(r"/(\d+)", version.text))) == 1
            assert Fraction(version.amounts[0].value) < 1


@pytest.mark.parametrize(
    ("options", "message"),
    [({"n": 101}, "limit is 100"), ({"level": "tricky"}, "easy, medium or hard"), ({"versions": 0}, "from 1 to 26")],
)
def test_bad_options_are_refused(packaged, options, message):
    with pytest.raises(UserError, match=message):
        packaged.worksheet("money", **options)


def test_the_command_needs_only_a_skill_and_a_file(packaged, tmp_path, monkeypatch):
    monkeypatch.setattr(worksheet, "load", lambda **_: packaged)
    assert main(["worksheet", "adding", "fractions", "--output", str(tmp_path / "quiz.zip")]) == 0
    assert "imsmanifest.xml" in zipfile.ZipFile(tmp_path / "quiz.zip").namelist()


def test_the_command_lists_a_grades_skills(capsys):
    assert main(["skills", "--grade", "3", "--format", "jsonl"]) == 0
    assert {json.loads(line)["grade"] for line in capsys.readouterr().out.splitlines()} == {3}


def test_the_server_writes_what_the_library_does(packaged):
    client = create_app(packaged).test_client()
    (skill,) = client.get("/api/skills?search=simple interest").json["skills"]
    reply = client.post("/api/worksheet", json={"skills": [skill["id"]], "n": 2, "seed": 1}).json
    written = first_versions(packaged.worksheet("simple-interest", n=2, seed=1))
    assert [versions[0]["text"] for versions in reply["problems"]] == [problem.text for problem in written]


def test_the_server_refuses_an_unknown_skill(packaged):
    assert create_app(packaged).test_client().post("/api/worksheet", json={"skills": ["juggling"]}).status_code == 400
