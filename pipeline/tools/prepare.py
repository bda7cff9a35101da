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

SPACY_MODEL = "en_core_web_sm"
SPACY_MODEL_VERSION = "3.8.0"
_CONDA_CLIENTS = ("micromamba", "mamba", "conda")


def main() -> None:
    _provide_spacy_model()
    assembled_folder()  # builds the constituency parser in the cache
    PoolScorer(name=LabelSettings.model, layer=1, device=torch.device("cpu"))  # downloads BERTScore's encoder
    say("the language models are ready")


def _provide_spacy_model() -> None:
    if find_spec(SPACY_MODEL):
        return
    if _install_from_conda_forge():
        return
    if not _install_with_spacy():
        raise UserError(f"could not fetch spaCy's {SPACY_MODEL}; install it into .venv and run `make setup` again")


def _install_from_conda_forge() -> bool:
    """Fetch the model into a scratch conda environment, copy it into this one, and tell whether that worked."""
    client = _find_conda_client()
    if client is None:
        return False
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch) / "model"
        package = f"spacy-model-{SPACY_MODEL}={SPACY_MODEL_VERSION}"
        if not _succeeds([client, "create", "-q", "-y", "-p", str(prefix), "-c", "conda-forge", "--no-deps", package]):
            return False
        metadata = next(prefix.rglob(f"{SPACY_MODEL}-*.dist-info"), None)
        if metadata is None:
            return False
        site_packages = Path(sysconfig.get_path("purelib"))
        for folder in (metadata.with_name(SPACY_MODEL), metadata):
            shutil.copytree(folder, site_packages / folder.name, dirs_exist_ok=True)
    return True


def _install_with_spacy() -> bool:
    return _succeeds([sys.executable, "-m", "spacy", "download", "--direct", f"{SPACY_MODEL}-{SPACY_MODEL_VERSION}"])


def _find_conda_client() -> str | None:
    for name in _CONDA_CLIENTS:
        path = shutil.which(name)
        if path:
            return path
    return None


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, check=False).returncode == 0
