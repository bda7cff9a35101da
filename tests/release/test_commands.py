"""The released `disk-mwp` commands, with their flags, formats, fields and exit statuses.

The packaged model is slow to load, so the tests of formats use a stored `retrieval` checkpoint.
"""

import csv
import tomllib

import pypdf
import pytest
import yaml

import model
from tests.release import support
from tests.release.support import ROOT, SHELLS, TICKETS, V1, disk_mwp

FLAGS = {
    "generate": "--input --output --model --format -n --topic --seed --variants --title --no-key --paper --fast",
    "solve": "--input --output --format",
    "check": "--input --output --model --format",
    "serve": "--model --port --no-browser",
    "init": "--data --no-download",
}
CSV_COLUMNS = ["row", "version", "input", "equations", "text", "answer", "method", "checked", "topic", "error"]
KEY_FIELDS = {"input", "equations", "solutions", "answer", "amounts"}
BAD_EQUATIONS = "x + = 4"
ONE_GOOD_ROW_AND_ONE_BAD = f"{TICKETS}\n{BAD_EQUATIONS}\n"


def generate_by_retrieval(*arguments, typed=""):
    return disk_mwp("generate", "--model", V1 / "checkpoints/retrieval", *arguments, typed=typed)


def assert_is_failed_row(record, row):
    assert record["row"] == row
    assert record["input"] == BAD_EQUATIONS
    assert isinstance(record["error"], str)


def test_the_package_keeps_its_name_command_and_extra():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["name"] == "disk-mwp"
    assert project["scripts"]["disk-mwp"].startswith("disk_mwp.")
    assert "pipeline" in project["optional-dependencies"]


def test_version_is_printed():
    outcome = disk_mwp("--version")
    assert outcome.status == 0
    assert outcome.output == f"disk-mwp {model.__version__}\n"


@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_help_lists_every_command(flag):
    outcome = disk_mwp(flag)
    assert outcome.status == 0
    for command in FLAGS:
        assert support.mentions(outcome.output, command), command


@pytest.mark.parametrize("command", FLAGS)
def test_a_commands_help_lists_its_flags(command):
    outcome = disk_mwp(command, "--help")
    assert outcome.status == 0
    for flag in FLAGS[command].split():
        assert support.mentions(outcome.output, flag), flag


@pytest.mark.parametrize("arguments", [["solve"], ["solve", "x = 1", "--no-such-flag"], ["check", "x = 1"]], ids=str)
def test_wrong_usage_has_status_2(arguments):
    outcome = disk_mwp(*arguments)
    assert outcome.status == 2
    assert outcome.output == ""
    assert outcome.messages


class TestSolve:
    def test_text_is_the_default_format(self):
        outcome = disk_mwp("solve", TICKETS)
        assert outcome.status == 0
        assert outcome.output == "x = 30, y = 10\n"

    def test_equations_may_begin_with_a_minus(self):
        assert disk_mwp("solve", "-x+9=2", "--format", "text").output == "x = 7\n"

    def test_an_error_goes_to_standard_error(self):
        outcome = disk_mwp("solve", BAD_EQUATIONS)
        assert outcome.status == 1
        assert outcome.output == ""
        assert outcome.messages

    def test_records_come_for_good_and_bad_rows(self):
        outcome = disk_mwp("solve", "--input", "-", "--format", "jsonl", typed=f"{BAD_EQUATIONS}\n2x = 9\n")
        failed, solved = outcome.records
        assert outcome.status == 1
        assert_is_failed_row(failed, row=1)
        released = {"row": 2, "input": "2x = 9", "equations": "2*x = 9", "solutions": [{"x": "9/2"}]}
        support.assert_has_fields(solved, released)

    def test_the_outputs_extension_chooses_the_format(self, tmp_path):
        (tmp_path / "homework.csv").write_text(f"equations,text\n{TICKETS},\n")
        outcome = disk_mwp("solve", "--input", tmp_path / "homework.csv", "--output", tmp_path / "solved.jsonl")
        assert outcome.status == 0
        assert outcome.output == ""
        (record,) = support.parse_json_lines((tmp_path / "solved.jsonl").read_text())
        assert record["solutions"] == support.TICKETS_SOLUTIONS

    def test_a_dash_names_standard_output(self):
        assert disk_mwp("solve", "2x = 14", "--output", "-").output == "x = 7\n"


@pytest.mark.slow
class TestGenerate:
    def test_records_come_for_each_problem_version_and_failed_row(self):
        options = ["-n", "2", "--variants", "2", "--topic", "tickets", "--seed", "1", "--fast"]
        outcome = disk_mwp("generate", "--input", "-", "--format", "jsonl", *options, typed=ONE_GOOD_ROW_AND_ONE_BAD)
        *problems, failed = outcome.records
        assert outcome.status == 1
        assert_is_failed_row(failed, row=2)
        assert [record["version"] for record in problems] == ["A", "B", "A", "B"]
        for record in problems:
            support.assert_is_problem_record(record)
            assert record["row"] == 1
            assert record["input"] == TICKETS
            assert record["checked"]
            assert record["method"] != "model"
        assert problems[0]["topic"] == "tickets"
        assert problems[0]["equations"] == support.TICKETS_AS_PRINTED
        assert problems[0]["solutions"] == support.TICKETS_SOLUTIONS
        assert problems[1]["solutions"] != support.TICKETS_SOLUTIONS
        assert problems[2]["text"] != problems[0]["text"]

    def test_text_has_the_problem_and_then_its_answer(self):
        outcome = disk_mwp("generate", "3x + 5 = 26", "--seed", "1", "--fast")
        problem, answer = outcome.output.splitlines()
        assert outcome.status == 0
        assert "26" in problem
        assert answer.startswith("Answer: ")
        assert "7" in answer

    def test_a_seed_repeats_the_versions(self):
        first = generate_by_retrieval(TICKETS, "--variants", "3", "--seed", "5")
        second = generate_by_retrieval(TICKETS, "--variants", "3", "--seed", "5")
        assert first.status == 0
        assert first.output == second.output

    @pytest.mark.parametrize("name", support.FORMATS)
    def test_the_extension_chooses_the_format(self, name, tmp_path):
        extension, _ = support.FORMATS[name]
        path = tmp_path / f"sheet{extension}"
        outcome = generate_by_retrieval("--input", "-", "--output", path, typed=TICKETS)
        assert outcome.status == 0, outcome.messages
        support.assert_is_in_format(path.read_bytes(), name)

    @pytest.mark.parametrize("name", support.FORMATS)
    def test_a_format_can_be_named(self, name, tmp_path):
        outcome = generate_by_retrieval("--input", "-", "--format", name, "--output", tmp_path / "sheet", typed=TICKETS)
        assert outcome.status == 0, outcome.messages
        support.assert_is_in_format((tmp_path / "sheet").read_bytes(), name)

    def test_csv_keeps_its_columns_and_has_failed_rows(self):
        outcome = generate_by_retrieval("--input", "-", "--format", "csv", typed=ONE_GOOD_ROW_AND_ONE_BAD)
        written, failed = csv.DictReader(outcome.output.removeprefix("\ufeff").splitlines())
        assert outcome.status == 1
        assert list(written)[: len(CSV_COLUMNS)] == CSV_COLUMNS
        released = {"row": "1", "input": TICKETS, "method": "renumbered", "checked": "False", "error": ""}
        support.assert_has_fields(written, released)
        assert written["equations"] == support.TICKETS_AS_PRINTED
        assert written["text"] == support.stored_records("retrieval")[0]["text"]
        assert failed["row"] == "2"
        assert failed["error"]

    def test_no_key_leaves_out_the_answers_and_the_equations(self):
        (record,) = generate_by_retrieval(TICKETS, "--no-key", "--format", "jsonl").records
        assert record["text"]
        assert not KEY_FIELDS & set(record)

    @pytest.mark.parametrize(("options", "width"), [([], 612), (["--paper", "letter"], 612), (["--paper", "a4"], 595)])
    def test_a_pdf_has_its_title_and_paper(self, options, width, tmp_path):
        generate_by_retrieval(TICKETS, "--output", tmp_path / "sheet.pdf", "--title", "Week 3", *options)
        page = pypdf.PdfReader(tmp_path / "sheet.pdf").pages[0]
        assert "Week 3" in page.extract_text()
        assert round(page.mediabox.width) == width

    @pytest.mark.parametrize(("equations", "kind"), [("3x + 5 = 26", "numerical"), (TICKETS, "cloze")])
    def test_a_quiz_has_its_category_and_kind_of_question(self, equations, kind):
        outcome = generate_by_retrieval(equations, "--format", "moodle", "--title", "Week 3")
        assert "Week 3" in outcome.output
        assert f'type="{kind}"' in outcome.output

    def test_a_failure_leaves_the_output_file_as_it_was(self, tmp_path):
        (tmp_path / "sheet.html").write_text("last week's")
        outcome = generate_by_retrieval(BAD_EQUATIONS, "--output", tmp_path / "sheet.html")
        assert outcome.status == 1
        assert (tmp_path / "sheet.html").read_text() == "last week's"


@pytest.mark.slow
class TestCheck:
    def test_records_have_verdicts_and_a_refusal_is_no_failure(self, tmp_path):
        rows = f"equations,text\n{SHELLS},{support.SHELLS_RIGHT}\n{SHELLS},{support.SHELLS_WRONG}\n"
        (tmp_path / "pairs.csv").write_text(rows)
        outcome = disk_mwp("check", "--input", tmp_path / "pairs.csv", "--output", tmp_path / "verdicts.jsonl")
        right, wrong = support.parse_json_lines((tmp_path / "verdicts.jsonl").read_text())
        assert outcome.status == 0
        released = {"row": 1, "input": SHELLS, "equations": SHELLS, "solutions": [{"x": "23"}], "agrees": True}
        support.assert_has_fields(right, released)
        assert isinstance(right["reason"], str)
        assert wrong["agrees"] is False

    def test_the_text_may_follow_an_option(self):
        checkpoint = V1 / "checkpoints/disk-plus"
        outcome = disk_mwp("check", SHELLS, "--format", "text", "--model", checkpoint, support.SHELLS_WRONG)
        assert outcome.status == 0, outcome.messages
        assert len(outcome.output.splitlines()) == 1

    def test_a_model_that_cannot_check_has_status_1(self):
        outcome = disk_mwp("check", SHELLS, support.SHELLS_RIGHT, "--model", V1 / "checkpoints/retrieval")
        assert outcome.status == 1
        assert outcome.messages


@pytest.mark.slow
class TestInit:
    def test_a_workspace_has_its_own_code_and_the_users_problems(self, tmp_path):
        data = tmp_path / "mine.csv"
        data.write_text(f"equations,text\n{SHELLS},{support.SHELLS_RIGHT}\n")
        workspace = tmp_path / "my-model"
        outcome = disk_mwp("init", workspace, "--data", data, "--no-download")
        assert outcome.status == 0, outcome.messages
        for name in ("dvc.yaml", ".dvc/config", "pipeline/train.py", "model/__init__.py", "data/starter"):
            assert (workspace / name).exists(), name
        crawl = yaml.safe_load((workspace / "params.yaml").read_text())["crawl"]
        assert crawl["corpus"] == "file"
        assert (workspace / crawl["file"]).read_text() == data.read_text()

    def test_a_folder_that_is_not_empty_is_refused(self, tmp_path):
        (tmp_path / "notes.txt").write_text("mine")
        assert disk_mwp("init", tmp_path, "--no-download").status == 1
        assert (tmp_path / "notes.txt").read_text() == "mine"
