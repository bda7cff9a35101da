import json
import shutil

import pytest

import model
from model.algebra import parse, shape, solve
from model.cli import generate, main, rows

ROWS = ["x + y = 40; 5x + 3y = 180", "x + = 4", "3x + 5 = 26"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, packaged):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(generate, "load", lambda path: model.load(path) if path else packaged)
    (tmp_path / "in.txt").write_text("\n".join(ROWS))
    return tmp_path


def run(*options):
    return main(["generate", "--input", "in.txt", "--fast", *options])


def test_variants_have_new_numbers_in_one_setting_and_a_seed_repeats_them(folder, packaged, capsys):
    assert run("--variants", "3", "--seed", "4", "--output", "a.jsonl") == 1
    assert "row 2: position 5" in capsys.readouterr().err
    records = [json.loads(line) for line in (folder / "a.jsonl").read_text().splitlines()]
    assert [(it["row"], it.get("version")) for it in records] == [
        *((1, v) for v in "ABC"),
        (2, None),
        *((3, v) for v in "ABC"),
    ]
    for typed, versions in ((ROWS[0], records[:3]), (ROWS[2], records[4:])):
        systems = [parse(it["equations"]) for it in versions]
        assert systems[0] == parse(typed) and len({shape(it).text for it in systems}) == 1
        assert len({it["answer"] for it in versions}) == 3 and len({it["topic"] for it in versions}) == 1
        for system, record in zip(systems, versions, strict=True):
            assert {it["value"] for it in record["amounts"]} <= {value.text for value in solve(system)[0].values()}
    run("--variants", "3", "--seed", "4", "--output", "b.jsonl")
    assert (folder / "a.jsonl").read_bytes() == (folder / "b.jsonl").read_bytes()


def test_rows_come_out_as_they_are_written_with_progress(packaged, monkeypatch, capsys):
    seen, write = [], packaged.generate
    monkeypatch.setattr(rows, "_SECONDS_BETWEEN_REPORTS", -1)
    monkeypatch.setattr(
        packaged, "generate", lambda *given, **more: seen.append(capsys.readouterr()) or write(*given, **more)
    )
    run()
    assert seen[1].out.startswith("1. ") and "1 of 3 rows" in seen[1].err


@pytest.mark.parametrize("name", ["sheet.pdf", "sheet.csv"])
def test_ctrl_c_leaves_the_old_file_and_nothing_else(folder, packaged, monkeypatch, capsys, name):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    (folder / name).write_text("old")
    monkeypatch.setattr(packaged, "generate", interrupt)
    assert (run("--output", name), capsys.readouterr().err) == (130, "interrupted\n")
    assert {path.name: path.read_text() for path in folder.iterdir() if path.name != "in.txt"} == {name: "old"}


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
        (shutil.copytree(model.PACKAGED_MODEL, folder / "damaged") / "writer.safetensors").write_bytes(b"cut")
    assert run(*options) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line and not [*folder.glob("*sheet*")]


@pytest.mark.parametrize("name", ["sheet.pdf", "sheet.txt"])
def test_a_sheet_with_no_problem_is_not_saved(folder, capsys, name):
    assert main(["generate", "x + = 4", "--output", name]) == 1
    assert "nothing to save" in capsys.readouterr().err and not (folder / name).exists()


def test_a_dash_is_standard_output_and_checks_text_may_follow_an_option(folder, capsys):
    assert main(["check", "x = 1", "--output", "-", "No question here."]) == 0
    assert "asks no question" in capsys.readouterr().out and not (folder / "-").exists()


def test_gift_says_when_it_splits_a_problem(capsys):
    main(["generate", ROWS[0], "--fast", "--seed", "1", "--topic", "tickets", "--format", "gift"])
    assert "Moodle XML keeps them together" in capsys.readouterr().err
