"""Notes, old output files and closed streams."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from model.cli import check, generate, main
from model.export import FORMATS
from tests.support.imports import ROOT

BULLET_NOTE = "read as a bullet"
UNIT_NOTE = "'m' was read as"
NOTED_ROWS = "Week 3\n- 2x = 8\n- x + = 4\n- 2.5 m + 1.2 m = x\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.txt").write_text(NOTED_ROWS)
    return tmp_path


@pytest.fixture
def loaded_once(monkeypatch, packaged):
    monkeypatch.setattr(generate, "load", lambda _, **options: packaged)
    monkeypatch.setattr(check, "load", lambda _: packaged)


def assert_records_have_notes(records):
    bulleted, failed, measured = [str(record["notes"]) for record in records]
    assert BULLET_NOTE in bulleted
    assert BULLET_NOTE in failed
    assert BULLET_NOTE in measured
    assert UNIT_NOTE in measured
    assert records[1]["place"] == "line 3"


def test_solves_records_have_notes(capsys):
    main(["solve", "--input", "in.txt", "--format", "jsonl"])
    assert_records_have_notes([json.loads(line) for line in capsys.readouterr().out.splitlines()])


def test_solves_text_has_a_note_under_the_result(capsys):
    main(["solve", "--input", "in.txt"])
    printed = capsys.readouterr()
    assert printed.out.startswith("1. x = 4\nNote: the dash")
    assert "note on line 3: the dash" in printed.err


@pytest.mark.slow
@pytest.mark.usefixtures("loaded_once")
class TestWithAModel:
    def test_csv_has_notes(self):
        main(["generate", "--input", "in.txt", "--fast", "--output", "out.csv"])
        assert_records_have_notes(list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())))

    @pytest.mark.parametrize("command", [["generate", "--fast"], ["check", "What is the sum?"]], ids=str)
    def test_text_ends_with_the_note(self, command, capsys):
        main([command[0], "2.5 m + 1.2 m = x", command[1]])
        assert capsys.readouterr().out.splitlines()[-1].startswith(f"Note: {UNIT_NOTE}")

    @pytest.mark.parametrize("options", [["--format", "html"], ["--no-key"], ["--no-key", "--format", "csv"]], ids=str)
    def test_a_students_copy_has_its_notes_on_standard_error(self, options, capsys):
        main(["generate", "--input", "in.txt", "--fast", *options])
        printed = capsys.readouterr()
        assert "note on line 2: the dash" in printed.err
        assert BULLET_NOTE not in printed.out

    @pytest.mark.parametrize("name", FORMATS)
    def test_no_good_row_leaves_the_old_sheet(self, name):
        Path("keep").write_text("old")
        assert main(["generate", "x + = 4", "--format", name, "--output", "keep"]) == 1
        assert Path("keep").read_text() == "old"

    def test_no_good_row_leaves_the_old_verdicts(self):
        Path("keep.jsonl").write_text("old")
        assert main(["check", "x + = 4", "Why?", "--output", "keep.jsonl"]) == 1
        assert Path("keep.jsonl").read_text() == "old"


@pytest.mark.parametrize("name", ["keep.txt", "keep.jsonl"])
def test_no_good_row_leaves_the_old_solutions(folder, name, capsys):
    Path(name).write_text("old")
    assert main(["solve", "x + = 4", "--output", name]) == 1
    assert Path(name).read_text() == "old"
    assert "is left as it was" in capsys.readouterr().err
    assert {path.name for path in folder.iterdir()} == {"in.txt", name}


def test_a_new_file_still_gets_the_records_of_failed_rows():
    main(["solve", "x + = 4", "--output", "new.jsonl"])
    assert "error" in json.loads(Path("new.jsonl").read_text())


def test_dev_stdout_is_standard_output(capsys):
    assert main(["solve", "2x = 8", "--output", "/dev/stdout"]) == 0
    assert capsys.readouterr().out == "x = 4\n"


def test_a_pipe_is_refused_with_what_to_do(capsys):
    os.mkfifo("pipe")
    assert main(["solve", "2x = 8", "--output", "pipe"]) == 1
    assert "use '> pipe'" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("words", "status", "output", "messages"),
    [
        ("solve 2x=8 >&-", 1, "", "error: standard output is closed; name a file with --output\n"),
        ("solve 2x=8 >/dev/full", 1, "", "error: could not write to standard output: No space left on device\n"),
        ("solve --input - <&-", 1, "", "error: standard input: it is closed\n"),
        ("solve x+=4 2>&-", 1, "", ""),
        ("solve 2>/dev/full", 2, "", ""),
    ],
)
def test_a_closed_stream_gives_no_traceback(words, status, output, messages):
    process = subprocess.run(f"{sys.executable} -m model {words}", shell=True, cwd=ROOT, capture_output=True, text=True)
    assert (process.returncode, process.stdout, process.stderr) == (status, output, messages)
