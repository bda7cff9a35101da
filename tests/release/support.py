"""Ways to call the product as a user does, shared by the tests that pin the release.

The tests in this folder pass on commit 97eb61a, and must pass on every later one. So they use nothing but what that
commit's docs and `__all__` lists offer. A later release may add fields, flags and keys, and may reword messages.
"""

import io
import json
import re
import runpy
import shutil
import sys
import warnings
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import yaml

from model.cli import main

ROOT = Path(__file__).parents[2]
V1 = Path(__file__).parent / "v1"

TICKETS = "x + y = 40; 5x + 3y = 180"
TICKETS_AS_PRINTED = "x + y = 40; 5*x + 3*y = 180"
TICKETS_SOLUTIONS = [{"x": "30", "y": "10"}]
TICKETS_ASKING_FOR_Y = "Forty seats were sold for $180, at $5 in front and $3 behind. How many were behind?"
SHELLS = "x = 14 + 9"
SHELLS_RIGHT = "Ana has 14 shells. She finds 9 more. How many shells does she have now?"
SHELLS_WRONG = "Ana has 14 shells. She loses 9. How many has she now?"

METHODS = {"model", "renumbered", "literal", "edited"}
PROBLEM_TYPES = {
    "text": str,
    "equations": str,
    "solutions": list,
    "answer": str,
    "method": str,
    "checked": bool,
    "domain": int | None,
    "instance": str | None,
    "topic": str | None,
    "amounts": list | tuple,
}
AMOUNT_FIELDS = ["label", "value", "decimal", "unit"]

# Each format's extension, and a pattern for how its files begin.
FORMATS = {
    "pdf": (".pdf", rb"%PDF"),
    "docx": (".docx", rb"PK\x03\x04"),
    "html": (".html", rb"(?i)\s*<!doctype html"),
    "moodle": (".xml", rb"<\?xml[^>]*>\s*<quiz"),
    "gift": (".gift", rb"(?s).*\$CATEGORY:"),
    "csv": (".csv", rb"\xef\xbb\xbfrow,"),
    "text": (".txt", rb"1A?\. \w"),
    "jsonl": (".jsonl", rb'\{"'),
}


@dataclass(frozen=True)
class Outcome:
    """What a command left behind: its exit status, its standard output and its standard error."""

    status: int
    output: str
    messages: str

    @property
    def records(self):
        return parse_json_lines(self.output)


def disk_mwp(*arguments, typed=""):
    """Run the `disk-mwp` command in this process, with `typed` as its standard input."""
    words = [str(argument) for argument in arguments]
    return _run_as_command(lambda: main(words), typed)


def python_m(module, *arguments, folder):
    """Run `python -m module` in this process, with `folder` as its working directory."""
    import torch

    def run_module():
        runpy.run_module(module, run_name="__main__", alter_sys=True)

    words = [str(argument) for argument in arguments]
    threads = torch.get_num_threads()
    try:
        with chdir(folder), mock.patch.object(sys, "argv", [module, *words]), warnings.catch_warnings():
            # Another test may have imported the module already, which does no harm.
            warnings.filterwarnings("ignore", message=".*found in sys.modules", category=RuntimeWarning)
            return _run_as_command(run_module, typed="")
    finally:
        torch.set_num_threads(threads)  # `train.threads` sets it for the whole process


def _run_as_command(function, typed):
    stdin = io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8")
    stdout = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    stderr = io.StringIO()
    with mock.patch.object(sys, "stdin", stdin), redirect_stdout(stdout), redirect_stderr(stderr):
        try:
            status = function()
        except SystemExit as stop:
            status = stop.code
    if isinstance(status, str):  # as Python treats `sys.exit("a message")`
        stderr.write(status)
        status = 1
    return Outcome(status=int(status or 0), output=stdout.buffer.getvalue().decode(), messages=stderr.getvalue())


def released_params():
    return yaml.safe_load((V1 / "params.yaml").read_text())


def tiny_params():
    """Return the released params, with the changes under which everything in `v1` was made."""
    params = released_params()
    for section, changes in json.loads((V1 / "tiny.json").read_text()).items():
        params[section].update(changes)
    return params


def lay_out_workspace(folder, params):
    """Fill `folder` as the release left it after training `disk`, but with these params."""
    shutil.copytree(V1 / "tables", folder / "data")
    shutil.copytree(V1 / "checkpoints/disk", folder / "data/checkpoint")
    shutil.copy(V1 / "curves/disk.csv", folder / "data/curves.csv")
    shutil.copytree(ROOT / "data/starter", folder / "data/starter")
    (folder / "results/outputs").mkdir(parents=True)
    (folder / "params.yaml").write_text(yaml.safe_dump(params))
    return folder


def remove_training_outputs(folder):
    """Delete what `train` writes, as DVC does before it runs the stage."""
    shutil.rmtree(folder / "data/checkpoint")
    (folder / "data/curves.csv").unlink()


def parse_json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def stored_records(name):
    return parse_json_lines((V1 / "outputs" / f"{name}.jsonl").read_text())


def mentions(text, word):
    """Tell whether `text` holds the whole word or flag, so that `--no-key` does not count as `-n`."""
    return re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text) is not None


def assert_has_fields(record, released):
    for name, value in released.items():
        assert record[name] == value, name


def assert_is_problem_record(record):
    for name, kind in PROBLEM_TYPES.items():
        assert isinstance(record[name], kind), name
    assert record["text"]
    assert record["method"] in METHODS
    assert record["amounts"]
    for amount in record["amounts"]:
        for name in AMOUNT_FIELDS:
            assert isinstance(amount[name], str), name


def assert_is_in_format(content, name):
    _, beginning = FORMATS[name]
    assert re.match(beginning, content), content[:80]
