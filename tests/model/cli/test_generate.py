import json
import shutil
from pathlib import Path

import pytest

import model
from model.algebra import parse, shape, solve
from model.cli import check, generate, main, progress

pytestmark = pytest.mark.slow

ROWS = ["x + y = 40; 5x + 3y = 180", "x + = 4", "3x + 5 = 26"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, packaged):
    """Work in a folder that holds in.txt, and load the packaged model only once."""

    def load(path, **options):
        return model.load(path, **options) if path else packaged

    monkeypatch.setattr(generate, "load", load)
    monkeypatch.setattr(check, "load", load)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.txt").write_text("\n".join(ROWS))
    return tmp_path


def run(*options):
    return main(["generate", "--input", "in.txt", "--fast", *options])


def write_three_versions(name):
    """Return the records of three versions of each row."""
    assert run("--variants", "3", "--seed", "4", "--output", name) == 1
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def test_each_good_row_gets_every_version_and_a_bad_row_one_record(capsys):
    records = write_three_versions("a.jsonl")
    assert "line 2: position 5" in capsys.readouterr().err
    labels = [(record["row"], record.get("version")) for record in records]
    assert labels == [(1, "A"), (1, "B"), (1, "C"), (2, None), (3, "A"), (3, "B"), (3, "C")]


@pytest.mark.parametrize("row", [1, 3])
def test_variants_have_new_numbers_in_one_scenario(row):
    versions = [record for record in write_three_versions("a.jsonl") if record["row"] == row]
    systems = [parse(version["equations"]) for version in versions]
    assert systems[0] == parse(ROWS[row - 1])
    assert len({shape(system).text for system in systems}) == 1
    assert len({version["answer"] for version in versions}) == 3
    assert len({version["topic"] for version in versions}) == 1
    for system, version in zip(systems, versions, strict=True):
        asked = {amount["value"] for amount in version["amounts"]}
        solved = {value.text for value in solve(system)[0].values()}
        assert asked <= solved


def test_a_seed_repeats_the_variants(folder):
    write_three_versions("a.jsonl")
    write_three_versions("b.jsonl")
    assert (folder / "a.jsonl").read_bytes() == (folder / "b.jsonl").read_bytes()


def test_rows_come_out_as_they_are_written_with_progress(packaged, monkeypatch, capsys):
    printed_before_row = []
    real_draft = packaged.draft

    def watched_draft(*arguments, **options):
        printed_before_row.append(capsys.readouterr())
        return real_draft(*arguments, **options)

    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_REPORTS", 0)
    monkeypatch.setattr(packaged, "draft", watched_draft)
    run()
    assert printed_before_row[1].out.startswith("1. ")
    assert "1 of 3 rows" in printed_before_row[1].err


@pytest.mark.parametrize("name", ["sheet.pdf", "sheet.csv"])
def test_ctrl_c_leaves_the_old_file_and_nothing_else(folder, packaged, monkeypatch, capsys, name):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    (folder / name).write_text("old")
    monkeypatch.setattr(packaged, "draft", interrupt)
    assert run("--output", name) == 130
    assert capsys.readouterr().err == "interrupted\n"
    assert {path.name for path in folder.iterdir()} == {"in.txt", name}
    assert (folder / name).read_text() == "old"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--output", "in.txt/sheet.pdf"], "could not write in.txt/sheet.pdf"),
        (["--output", "sheet.doc"], "must end in one of .pdf, .docx"),
        (["--output", "sheet.docx", "--format", "pdf"], "is named as Word"),
        (["--variants", "27"], "between 1 and 26"),
        (["--title", " "], "the title must have"),
        (["--model", "damaged", "--output", "sheet.pdf"], "is damaged"),
    ],
)
def test_bad_options_get_one_line_before_any_row(folder, capsys, options, message):
    if "damaged" in options:
        damaged = shutil.copytree(model.PACKAGED_MODEL, folder / "damaged")
        (damaged / "writer.safetensors").write_bytes(b"cut")
    assert run(*options) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert list(folder.glob("*sheet*")) == []


@pytest.mark.parametrize("name", ["sheet.pdf", "sheet.txt"])
def test_a_sheet_with_no_problem_is_not_saved(folder, capsys, name):
    assert main(["generate", "x + = 4", "--output", name]) == 1
    assert "nothing to save" in capsys.readouterr().err
    assert not (folder / name).exists()


@pytest.mark.parametrize("text", ["No question here.", "-5 is not a question."])
def test_a_dash_is_standard_output_and_checks_text_may_follow_an_option(folder, capsys, text):
    assert main(["check", "x = 1", "--output", "-", text]) == 0
    assert "asks no question" in capsys.readouterr().out
    assert not (folder / "-").exists()


def test_gift_says_when_it_splits_a_problem(capsys):
    main(["generate", ROWS[0], "--fast", "--seed", "1", "--topic", "tickets", "--format", "gift"])
    assert "Moodle XML keeps them together" in capsys.readouterr().err
