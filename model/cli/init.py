"""`disk-mwp init`."""

from importlib.util import find_spec
from pathlib import Path

import click

from ..common.console import say
from ..common.errors import UserError
from .parsing import Command

_TRAINING_PACKAGES = ("dvc", "spacy", "benepar", "bert_score")


@click.command(cls=Command)
@click.argument("folder", type=Path, metavar="DIR")
@click.option("--data", "data_file", type=Path, metavar="FILE", help="Your problems, in columns equations and text.")
@click.option("--no-download", is_flag=True, help="Don't fetch the language models.")
def init(folder: Path, data_file: Path | None, no_download: bool) -> int:
    """Lay out a DVC workspace, for training on your own problems.

    DIR is a new or empty folder.
    """
    from .workspace import create_workspace, download_language_models

    missing = [name for name in _TRAINING_PACKAGES if not find_spec(name)]
    if missing:
        raise UserError(
            f"training needs {', '.join(missing)}; install disk-mwp again, with [pipeline] after its path or name"
        )
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} is not an empty folder; name a new one")
    if data_file and not data_file.is_file():
        raise UserError(f"--data must name a file, and {data_file} is not one")

    create_workspace(folder, data_file)
    if not no_download:
        download_language_models(folder)
    corpus = "your problems" if data_file else "a synthetic starter corpus; set crawl.corpus in params.yaml for another"
    say(f"{folder} is ready. With this Python environment active, run `dvc repro` there to train on {corpus}.")
    return 0
