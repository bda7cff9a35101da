"""Running the `disk-mwp` command in a new process, from this checkout or from the first release."""

import io
import json
import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from model.common.console import say
from model.common.errors import UserError
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.workspace import PROJECT

RELEASE = "97eb61a"


def python(*arguments: str, checkout: Path = PROJECT) -> str:
    """Run Python in the checkout, and return what it prints."""
    environment = dict(os.environ)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled once
    command = [sys.executable, *arguments]
    process = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True, check=False)
    if process.returncode != 0:
        raise UserError(f"`python {' '.join(arguments)}` failed in {checkout}: {process.stderr.strip()}")
    return process.stdout


def generate(*arguments: str, checkout: Path = PROJECT) -> list[Row]:
    """Run `disk-mwp generate`, and return its problems."""
    printed = python("-m", "model", "generate", *arguments, "--seed", "1", "--format", "jsonl", checkout=checkout)
    return [json.loads(line) for line in printed.splitlines()]


def count_reworded(problems: list[Row]) -> int:
    return sum(problem["method"] == "model" for problem in problems)


@contextmanager
def release_checkout() -> Iterator[Path | None]:
    """Give a folder with the first release's package, or None where git can't supply it."""
    try:
        command = ["git", "archive", "--format=zip", RELEASE, "model"]
        archive = subprocess.run(command, cwd=PROJECT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        say(f"  git has no commit {RELEASE} here, so it is left out")
        yield None
        return
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder)
