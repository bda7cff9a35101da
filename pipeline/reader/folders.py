"""A trained English reader in a folder of its own, before it joins a checkpoint."""

import json
from pathlib import Path

import safetensors.torch
import torch

from model.common.atomic import atomic_path
from model.common.errors import UserError
from model.systems.checkpoint import load_system_as
from model.systems.checksums import has_checksums, with_checksums
from model.systems.plus.english import SETTINGS_FILE
from model.systems.plus.english.checker import EnglishChecker
from model.systems.plus.english.storage import FILE_NAMES, checker_from_files, checker_to_files
from model.systems.plus.system import DiskPlus
from model.systems.stored_files import CONFIG


def save_checker(checker: EnglishChecker, folder: Path) -> None:
    for name, content in checker_to_files(checker).items():
        with atomic_path(folder / name) as scratch:
            scratch.write_bytes(
                json.dumps(content).encode() if name == SETTINGS_FILE else safetensors.torch.save(content)
            )


def load_checker(folder: Path) -> EnglishChecker:
    if not (folder / SETTINGS_FILE).is_file():
        raise UserError(f"{folder} holds no English reader; `python -m pipeline.reader train` makes one")
    files = {}
    for name in FILE_NAMES:
        stored = (folder / name).read_bytes()
        files[name] = json.loads(stored) if name == SETTINGS_FILE else safetensors.torch.load(stored)
    return checker_from_files(files, torch.device("cpu"))


def install(folder: Path, checkpoint: Path) -> None:
    """Copy the reader's files into a checkpoint of disk-plus, and leave its other files as they are."""
    load_checker(folder)
    load_system_as(DiskPlus, checkpoint, "cpu")
    for name in FILE_NAMES:
        stored = (folder / name).read_bytes()
        with atomic_path(checkpoint / name) as scratch:
            scratch.write_bytes(stored)

    config = json.loads((checkpoint / CONFIG).read_bytes())
    if has_checksums(config):
        names = {*config["checksums"], *FILE_NAMES}
        config = with_checksums(config, {name: (checkpoint / name).read_bytes() for name in sorted(names)})
        with atomic_path(checkpoint / CONFIG) as scratch:
            scratch.write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")
