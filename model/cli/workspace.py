"""Laying out a DVC workspace, with its own copy of the pipeline and of the model's code."""

import json
import re
import shutil
import subprocess
import sys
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
_FOLDERS = ("pipeline", "data/starter", "data/families")
_MIN_POOL_SIZE = 2
_MAX_POOL_SIZE = 500
_PROBLEMS_PER_POOL_INSTANCE = 4


def create_workspace(folder: Path, data_file: Path | None) -> None:
    """Fill a new or empty folder, to train on `data_file` or else the starter corpus. A failure leaves it empty."""
    problem_count = 0
    if data_file:
        problem_count = len(read_rows(data_file, need_text=True, notify=say))
    try:
        _copy_sources(folder)
        if data_file:
            _use_data_file(folder, data_file=data_file, problem_count=problem_count)
        _start_version_control(folder)
    except BaseException:
        _empty(folder)
        raise


def download_language_models(folder: Path) -> None:
    download = subprocess.run([sys.executable, "-m", "pipeline.prepare"], cwd=folder)
    if download.returncode != 0:
        raise UserError(f"{folder} is laid out, but lacks its language models; run `python -m pipeline.prepare` there")


def _copy_sources(folder: Path) -> None:
    source = _PACKAGE / "_workspace"  # where a wheel keeps them
    if not source.is_dir():
        source = _PACKAGE.parent  # a checkout
    skipped = shutil.ignore_patterns("__pycache__", "_workspace")
    shutil.copytree(_PACKAGE, folder / "model", ignore=skipped, copy_function=shutil.copyfile)
    for name in _FOLDERS:
        shutil.copytree(source / name, folder / name, ignore=skipped, copy_function=shutil.copyfile)
    for name in _FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, folder / name)


def _use_data_file(folder: Path, data_file: Path, problem_count: int) -> None:
    """Copy the user's problems into the workspace, and point params.yaml at them."""
    name = f"problems{data_file.suffix.lower()}"
    shutil.copyfile(data_file, folder / name)
    pool_size = problem_count // _PROBLEMS_PER_POOL_INSTANCE
    pool_size = max(_MIN_POOL_SIZE, min(_MAX_POOL_SIZE, pool_size))
    changes = {"corpus": "file", "file": name, "pool_size": pool_size}

    # The file is edited as text, to keep its comments.
    params_file = folder / "params.yaml"
    params = params_file.read_text(encoding="utf-8")
    for key, value in changes.items():
        key_and_old_value = re.compile(rf"^(  {key}:) \S+", re.MULTILINE)
        params = key_and_old_value.sub(rf"\1 {json.dumps(value)}", params)
    params_file.write_text(params, encoding="utf-8")


def _start_version_control(folder: Path) -> None:
    """Start a git repository, or tell DVC to do without. Then `dvc repro` still works, though `dvc exp` does not."""
    if shutil.which("git"):
        git_init = subprocess.run(["git", "init", "--quiet"], cwd=folder, capture_output=True)
        if git_init.returncode == 0:
            return
    config = folder / ".dvc/config"
    settings = config.read_text(encoding="utf-8")
    config.write_text(settings.replace("[core]", "[core]\n    no_scm = true"), encoding="utf-8")


def _empty(folder: Path) -> None:
    for path in folder.glob("*"):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
