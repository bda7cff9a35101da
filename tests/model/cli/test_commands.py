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
from model.common.settings import from_mapping
from model.networks.settings import ModelSettings, SearchSettings
from model.systems.checkpoint import save_checkpoint
from pipeline.training.settings import TrainSettings
from tests.support import toy
from tests.support.imports import ROOT


@pytest.fixture(scope="module")
def writer():
    return toy.writer(toy.corpus(28))


@pytest.fixture(scope="module")
def checkpoint(writer, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model") / "checkpoint"
    save_checkpoint(writer, folder)
    return folder


def test_a_loaded_checkpoint_writes_what_the_saved_model_wrote(writer, checkpoint):
    best = writer.write([parse("x = 3 + 4")], SearchSettings())[0][0]
    (problem,) = model.load(checkpoint).generate("x = 3 + 4")
    assert (problem.text, problem.domain, problem.instance) == (best.text, best.domain, best.instance)
    assert (problem.solutions, problem.answer, problem.checked) == ([{"x": "7"}], "x = 7", False)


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


def test_generate_prints_a_problem_and_the_solution(checkpoint, capsys):
    assert main(["generate", "x + y = 40; 5x + 3y = 180", "--model", str(checkpoint)]) == 0
    printed = capsys.readouterr()
    problem, solution = printed.out.splitlines()
    assert problem and solution.startswith("Solution: x = 30, y = 10 (the text is not checked")


def test_a_failing_row_is_reported_and_the_others_come_out(tmp_path, capsys):
    (tmp_path / "in.txt").write_text("2x = 9\nx + = 4\nx^2 = 1\n")
    assert main(["solve", "--input", str(tmp_path / "in.txt"), "--output", str(tmp_path / "out.jsonl")]) == 1
    assert [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()] == [
        {"row": 1, "input": "2x = 9", "equations": "2*x = 9", "solutions": [{"x": "9/2"}]},
        {"row": 2, "input": "x + = 4", "error": "position 5: a term is missing before '='"},
        {"row": 3, "input": "x^2 = 1", "equations": "x^2 = 1", "solutions": [{"x": "-1"}, {"x": "1"}]},
    ]
    assert capsys.readouterr().err == "row 2: position 5: a term is missing before '='\n  x + = 4\n      ^\n"


@pytest.mark.parametrize(("typed", "printed"), [("-x+9=2", "x = 7"), ("-n=-3", "n = 3"), ("-6/2", "x = -3")])
def test_a_leading_minus_is_not_an_option(typed, printed, capsys):
    assert (main(["solve", typed]), capsys.readouterr().out) == (0, f"{printed}\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "--input", "absent.csv"], "absent.csv: No such file"),
        (["solve", "x = 1", "--output", "sheet.pdf"], ".txt or .jsonl"),
        (["generate", "x = 1", "--topic", "dragons"], "choose from ages, arithmetic"),
        (["generate", "x = 1", "--seed", "-4"], "at least 0"),
        (["generate", "x = 1", "--model", "absent"], "not a model folder"),
    ],
)
def test_bad_arguments_get_one_line(arguments, message, capsys):
    assert main(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


@pytest.mark.parametrize(
    ("command", "unwanted"), [("solve", "torch pyarrow openpyxl"), ("generate", "spacy dvc pipeline")]
)
def test_commands_import_only_what_they_need(checkpoint, command, unwanted):
    arguments = [command, "x = 1", *["--model", str(checkpoint)] * (command == "generate")]
    script = f"import sys, model.cli; model.cli.main({arguments}); print(*sys.modules)"
    printed = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout
    assert "x = 1" in printed and set(unwanted.split()).isdisjoint(printed.splitlines()[-1].split())


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"name": "bert"}, "choose from disk, disk-plus, transformer"),
        ({"qgc": False}, "model.qgc is not a setting"),
        ({"qcg": "nope"}, "true or false"),
        ({"width": True}, "a whole number"),
        ({"dropout": 2}, "between 0 and 0.9"),
        ({"heads": 5}, "multiple of model.heads"),
    ],
)
def test_bad_settings_say_what_is_allowed(values, message):
    with pytest.raises(UserError, match=message):
        from_mapping(ModelSettings, values, "model")


def test_a_rate_that_yaml_read_as_text_is_a_number():
    assert from_mapping(TrainSettings, {"learning_rate": "1e-5"}, "train").learning_rate == 0.00001


def test_a_locale_that_lacks_a_character_does_not_stop_the_output(monkeypatch):
    monkeypatch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert main(["solve", "2θ = 90"]) == 0 and output.buffer.getvalue().strip() == "θ = 45".encode()
