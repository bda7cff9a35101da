import io
import json
import shutil
import subprocess
import sys

import pytest

import model
from model.algebra import parse
from model.cli import main
from model.common.errors import UserError
from model.networks.settings import SearchSettings
from model.systems.checkpoint import save_system
from tests.support import toy
from tests.support.imports import ROOT


@pytest.fixture(scope="module")
def writer():
    return toy.writer(toy.corpus(28))


@pytest.fixture(scope="module")
def checkpoint(writer, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model") / "checkpoint"
    save_system(writer, folder)
    return folder


@pytest.mark.slow
def test_a_loaded_checkpoint_writes_what_the_saved_model_wrote(writer, checkpoint):
    best = writer.write_candidates([parse("x = 3 + 4")], SearchSettings())[0][0]
    (problem,) = model.load(checkpoint).generate("x = 3 + 4")
    assert problem.text == best.text
    assert problem.domain == best.domain
    assert problem.instance == best.instance
    assert problem.solutions == [{"x": "7"}]
    assert problem.answer == "x = 7"
    assert problem.checked is False


@pytest.mark.parametrize("name", ["model.safetensors", "config.json", "vocabulary.json", "pool.json"])
def test_a_cut_off_checkpoint_is_refused(checkpoint, tmp_path, name):
    damaged = shutil.copytree(checkpoint, tmp_path / "copy")
    (damaged / name).write_bytes((checkpoint / name).read_bytes()[:-20])
    with pytest.raises(UserError, match="is damaged"):
        model.load(damaged)


def test_a_newer_checkpoint_asks_for_an_upgrade(tmp_path):
    (tmp_path / "config.json").write_text('{"format_version": 99}')
    with pytest.raises(UserError, match="upgrade"):
        model.load(tmp_path)


def test_an_unknown_system_lists_the_known_ones(tmp_path):
    (tmp_path / "config.json").write_text('{"format_version": 1, "model": {"name": "bert"}}')
    with pytest.raises(UserError, match="choose from disk, disk-edit, disk-plus, transformer"):
        model.load(tmp_path)


def test_generate_prints_a_problem_and_the_solution(checkpoint, capsys):
    assert main(["generate", "x + y = 40; 5x + 3y = 180", "--model", str(checkpoint)]) == 0
    problem, solution = capsys.readouterr().out.splitlines()
    assert problem != ""
    assert solution.startswith("Solution: x = 30, y = 10 (the text is not checked")


def test_a_failing_row_is_reported_and_the_others_come_out(tmp_path, capsys):
    (tmp_path / "in.txt").write_text("2x = 9\nx + = 4\nx^2 = 1\n")
    assert main(["solve", "--input", str(tmp_path / "in.txt"), "--output", str(tmp_path / "out.jsonl")]) == 1
    lines = (tmp_path / "out.jsonl").read_text().splitlines()
    assert [json.loads(line) for line in lines] == [
        {"row": 1, "input": "2x = 9", "equations": "2*x = 9", "solutions": [{"x": "9/2"}], "notes": []},
        {"row": 2, "input": "x + = 4", "error": "position 5: a term is missing before '='", "place": "line 2"},
        {"row": 3, "input": "x^2 = 1", "equations": "x^2 = 1", "solutions": [{"x": "-1"}, {"x": "1"}], "notes": []},
    ]
    assert capsys.readouterr().err == "line 2: position 5: a term is missing before '='\n  x + = 4\n      ^\n"


@pytest.mark.parametrize(("typed", "printed"), [("-x+9=2", "x = 7"), ("-n=-3", "n = 3"), ("-6/2", "x = -3")])
def test_a_leading_minus_is_not_an_option(typed, printed, capsys):
    assert main(["solve", typed]) == 0
    assert capsys.readouterr().out == f"{printed}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "--input", "absent.csv"], "absent.csv: No such file"),
        (["solve", "x = 1", "--output", "sheet.pdf"], ".txt or .jsonl"),
        pytest.param(["generate", "x = 1", "--topic", "dragons"], "choose from ages, ", marks=pytest.mark.slow),
        pytest.param(["generate", "x = 1", "--seed", "-4"], "at least 0", marks=pytest.mark.slow),
        (["generate", "x = 1", "--model", "absent"], "not a model folder"),
    ],
)
def test_bad_arguments_get_one_line(arguments, message, capsys):
    assert main(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def modules_imported_by(command, *options, equations="x = 1"):
    """Run a command in a new process, and return the names of the modules that it imported."""
    arguments = [command, equations, *options]
    script = f"import sys, model.cli; model.cli.main({arguments}); print(*sys.modules)"
    process = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert "x = 1" in process.stdout or "Answer: " in process.stdout
    return set(process.stdout.splitlines()[-1].split())


@pytest.mark.slow
def test_solve_imports_only_what_it_needs():
    imported = modules_imported_by("solve")
    assert imported & {"torch", "sympy", "pyarrow", "openpyxl", "pydantic", "tqdm"} == set()


@pytest.mark.slow
def test_fast_imports_no_torch_even_when_it_uses_up_every_kind_of_story():
    imported = modules_imported_by("generate", "--fast", "-n", "2000", equations="x + y = 40; 5x + 3y = 180")
    assert "torch" not in imported


@pytest.mark.slow
def test_a_story_that_is_not_reworded_needs_no_torch():
    options = ["--names", "Ngozi", "--variants", "2", "--solutions"]
    imported = modules_imported_by("generate", *options, equations="3x + 5 = 26")
    assert imported & {"torch", "sympy"} == set()


@pytest.mark.slow
def test_generate_imports_nothing_of_the_pipeline(checkpoint):
    imported = modules_imported_by("generate", "--model", str(checkpoint))
    assert imported & {"spacy", "dvc", "pipeline"} == set()


def test_a_locale_that_lacks_a_character_does_not_stop_the_output(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    assert main(["solve", "2θ = 90"]) == 0
    assert output.buffer.getvalue().strip() == "θ = 45".encode()
