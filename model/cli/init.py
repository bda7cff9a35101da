"""`disk-mwp init`: a DVC workspace with its own copy of the pipeline and the model's code."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from ..common.console import say
from ..common.errors import UserError
from ..inputs import read_rows

_PACKAGE = Path(__file__).parents[1]
_FILES = (
    "dvc.yaml",
    "params.yaml",
    ".gitignore",
    ".dvcignore",
    ".dvc/config",
    ".dvc/.gitignore",
    "results/outputs/.gitignore",
)
_FOLDERS = ("pipeline", "data/starter")
_NEEDED = ("dvc", "spacy", "benepar", "bert_score")
_POOL_SIZE = 500


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if missing := [name for name in _NEEDED if not find_spec(name)]:
        raise UserError(
            f"training needs {', '.join(missing)}; install disk-mwp again, with [pipeline] after its path or name"
        )
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} is not an empty folder; name a new one")
    if arguments.data and not arguments.data.is_file():
        raise UserError(f"--data must name a file, and {arguments.data} is not one")
    rows = read_rows(arguments.data, need_text=True, notify=say) if arguments.data else []
    try:
        _copy_sources(folder)
        if rows:
            _use_own_problems(folder, arguments.data, len(rows))
        _start_version_control(folder)
    except BaseException:
        for made in folder.glob("*"):
            shutil.rmtree(made) if made.is_dir() else made.unlink()
        raise
    if arguments.download and subprocess.run([sys.executable, "-m", "pipeline.prepare"], cwd=folder).returncode:
        raise UserError(f"{folder} is laid out, but lacks its language models; run `python -m pipeline.prepare` there")
    corpus = "your problems" if rows else "a synthetic starter corpus; set crawl.corpus in params.yaml for another"
    say(f"{folder} is ready. With this Python environment active, run `dvc repro` there to train on {corpus}.")
    return 0


def _copy_sources(folder: Path) -> None:
    source = _PACKAGE / "_workspace" if (_PACKAGE / "_workspace").is_dir() else _PACKAGE.parent  # or a checkout
    skipped = shutil.ignore_patterns("__pycache__", "_workspace")
    shutil.copytree(_PACKAGE, folder / "model", ignore=skipped, copy_function=shutil.copyfile)
    for name in _FOLDERS:
        shutil.copytree(source / name, folder / name, ignore=skipped, copy_function=shutil.copyfile)
    for name in _FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, folder / name)


def _use_own_problems(folder: Path, data: Path, count: int) -> None:
    name = f"problems{data.suffix.lower()}"
    shutil.copyfile(data, folder / name)
    params = (folder / "params.yaml").read_text(encoding="utf-8")
    for key, value in {"corpus": "file", "file": name, "pool_size": max(2, min(_POOL_SIZE, count // 4))}.items():
        params = re.sub(rf"(?m)^(  {key}:) \S+", rf"\1 {json.dumps(value)}", params)
    (folder / "params.yaml").write_text(params, encoding="utf-8")


def _start_version_control(folder: Path) -> None:
    """Without git, `dvc repro` still works, though `dvc exp` does not."""
    if (
        shutil.which("git")
        and not subprocess.run(["git", "init", "--quiet"], cwd=folder, capture_output=True).returncode
    ):
        return
    config = folder / ".dvc/config"
    config.write_text(config.read_text().replace("[core]", "[core]\n    no_scm = true"))
