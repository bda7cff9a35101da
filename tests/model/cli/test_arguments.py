"""How the words of a command line are read."""

import subprocess
import sys

import pytest

import model
from model.cli import generate, main
from tests.support.imports import ROOT

SLOW_LIBRARIES = {"torch", "sympy", "numpy", "flask", "reportlab", "jinja2", "pydantic", "tqdm"}


@pytest.fixture
def parse(monkeypatch):
    """Return a function that gives the arguments with which `generate` would run."""
    arguments = {}

    def record(**received):
        arguments.update(received)
        return 0

    def parse(*words):
        assert main(["generate", *words]) == 0
        return arguments

    monkeypatch.setattr(generate.generate, "callback", record)
    return parse


def test_generate_has_the_documented_defaults(parse):
    assert parse("x = 1") == {
        "equations": "x = 1",
        "input_file": None,
        "output_file": None,
        "model_folder": None,
        "format_name": None,
        "count": 1,
        "topic": None,
        "seed": None,
        "version_count": 1,
        "title": "Word problems",
        "no_key": False,
        "paper": "letter",
        "fast": False,
        "stories_folder": None,
        "names": "",
        "currency": None,
        "units": None,
        "grade": None,
        "space": "small",
        "solutions": False,
        "choice_count": None,
    }


@pytest.mark.parametrize(
    "equations",
    ["-x+9=2", "-5 + 12 = x", "-n + 4 = 2", "-2n=8", "-3-4", "-(x+1)=4", "-h+2=5", "-n=-3", "-5", "--x = 3"],
)
@pytest.mark.parametrize("before", [[], ["--fast"], ["-n", "2"], ["--"]])
def test_equations_may_start_with_a_minus(parse, before, equations):
    assert parse(*before, equations)["equations"] == equations


@pytest.mark.parametrize(
    ("words", "name", "value"),
    [
        (["-n3"], "count", 3),
        (["-n=3"], "count", 3),
        (["-n", "3"], "count", 3),
        (["--var", "3"], "version_count", 3),
        (["--var=3"], "version_count", 3),
        (["--no"], "no_key", True),
        (["--seed", "-4"], "seed", -4),
        (["--title", "-x + 1"], "title", "-x + 1"),
        (["--tit=Week 3"], "title", "Week 3"),
        (["--output", "-"], "output_file", None),
    ],
)
def test_an_option_is_read_before_and_after_the_equations(parse, words, name, value):
    assert parse(*words, "x = 1")[name] == value
    assert parse("x = 1", *words)[name] == value


def test_nothing_after_two_dashes_is_an_option(parse):
    assert parse("--", "--fast")["equations"] == "--fast"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "Commands:"),
        (["sovle", "x = 1"], "sovle"),
        (["solve"], "give either the equations"),
        (["solve", "x = 1", "--input", "in.txt"], "give either the equations"),
        (["solve", "x = 1", "y = 2"], "y = 2"),
        (["solve", "x = 1", "--ouptut", "a.txt"], "--ouptut"),
        (["solve", "-x"], "-x"),
        (["solve", "x = 1", "--output"], "'--output' requires an argument"),
        (["solve", "x = 1", "--format", "pdf"], "'pdf' is not one of"),
        (["check", "x = 1"], "give the problem's text"),
        (["generate", "x = 1", "--output", "--fast"], "'--output' requires an argument"),
        (["generate", "x = 1", "--f"], "could be --format or --fast"),
        (["generate", "x = 1", "-n", "many"], "'many' is not a valid integer"),
        (["init"], "DIR"),
    ],
)
def test_a_usage_error_names_its_cause_and_has_status_2(words, message, capsys):
    assert main(words) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("word", ["--version", "--ver"])
def test_the_version_is_printed(word, capsys):
    assert main([word]) == 0
    assert capsys.readouterr().out == f"disk-mwp {model.__version__}\n"


@pytest.mark.parametrize("command", ["generate", "solve", "check", "serve", "init"])
def test_every_command_has_help(command, capsys):
    assert main([command, "-h"]) == 0
    assert capsys.readouterr().out.startswith(f"Usage: disk-mwp {command}")


def test_help_and_version_import_no_slow_library():
    script = """
import sys
from model.cli import main
main(["--help"])
main(["generate", "--help"])
main(["--version"])
print(*sys.modules)
"""
    process = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    imported = set(process.stdout.splitlines()[-1].split())
    assert imported & SLOW_LIBRARIES == set()
