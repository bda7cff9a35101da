"""Fetch the language models that the default pipeline uses: the last step of `make setup`."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.util import find_spec
from pathlib import Path

import torch

from model.common.console import say
from model.common.errors import UserError
from pipeline.corpora.settings import LabelSettings
from pipeline.evaluation.metrics.bertscore import PoolScorer
from pipeline.syntax.compact import assembled_folder

SPACY_MODEL, SPACY_MODEL_VERSION = "en_core_web_sm", "3.8.0"


def install_from_conda_forge() -> bool:
    client = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if client is None:
        return False
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch) / "model"
        package = f"spacy-model-{SPACY_MODEL}={SPACY_MODEL_VERSION}"
        command = [client, "create", "-q", "-y", "-p", str(prefix), "-c", "conda-forge", "--no-deps", package]
        if subprocess.run(command, check=False).returncode:
            return False
        for metadata in prefix.rglob(f"{SPACY_MODEL}-*.dist-info"):
            for folder in (metadata.with_name(SPACY_MODEL), metadata):
                shutil.copytree(folder, Path(sysconfig.get_path("purelib")) / folder.name, dirs_exist_ok=True)
            return True
    return False


def install_with_spacy() -> bool:
    command = [sys.executable, "-m", "spacy", "download", "--direct", f"{SPACY_MODEL}-{SPACY_MODEL_VERSION}"]
    return subprocess.run(command, check=False).returncode == 0


def main() -> None:
    if not (find_spec(SPACY_MODEL) or install_from_conda_forge() or install_with_spacy()):
        raise UserError(f"could not fetch spaCy's {SPACY_MODEL}; install it into .venv and run `make setup` again")
    assembled_folder()
    PoolScorer(LabelSettings.model, 1, torch.device("cpu"))
    say("the language models are ready")
