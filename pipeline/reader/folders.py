"""A trained English reader in a folder of its own, before it joins a checkpoint."""

import json
from pathlib import Path

import safetensors.torch
import torch

from model.common.atomic import atomic_path
from model.common.errors import UserError
from model.systems.plus.english.checker import EnglishChecker
from model.systems.plus.english.storage import FILE_NAMES, SETTINGS_FILE, checker_from_files, checker_to_files


def save_checker(checker: EnglishChecker, folder: Path) -> None:
    for name, content in checker_to_files(checker).items():
        with atomic_path(folder / name) as scratch:
            scratch.write_bytes(json.dumps(content).encode() if name == SETTINGS_FILE else safetensors.torch.save(content))


def load_checker(folder: Path) -> EnglishChecker:
    if not (folder / SETTINGS_FILE).is_file():
        raise UserError(f"{folder} holds no English reader; `python -m pipeline.reader train` makes one")
    files = {}
    for name in FILE_NAMES:
        stored = (folder / name).read_bytes()
        files[name] = json.loads(stored) if name == SETTINGS_FILE else safetensors.torch.load(stored)
    return checker_from_files(files, torch.device("cpu"))
