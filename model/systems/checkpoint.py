"""Saving and loading any system, as one folder of JSON and safetensors files. Loading runs no code from them."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any, TypeVar

import safetensors.torch
import torch

from ..common.atomic import atomic_path
from ..common.devices import pick_device
from ..common.errors import UserError
from .base import ProblemWriter
from .registry import writer_class

FORMAT_VERSION = 1
CONFIG = "config.json"

# What reading a cut-off or altered file, or building a system from it, can raise.
_DAMAGE = (OSError, EOFError, ValueError, LookupError, TypeError, RuntimeError, safetensors.SafetensorError, zlib.error)
_LONGEST_MESSAGE = 300

Writer = TypeVar("Writer", bound=ProblemWriter)


def save_system(writer: ProblemWriter, folder: Path) -> None:
    """Replace the folder with the system's checkpoint, atomically."""
    files = dict(writer.save())
    files[CONFIG] = {"format_version": FORMAT_VERSION, **files[CONFIG]}
    with atomic_path(folder) as scratch:
        scratch.mkdir()
        for name, content in files.items():
            (scratch / name).write_bytes(_encoded(name, content))


def load_system(folder: Path, device: torch.device | None = None) -> ProblemWriter:
    """Open a checkpoint of any system, by default on a GPU if there is one."""
    if not (folder / CONFIG).is_file():
        raise UserError(f"{folder} is not a model folder: it has no {CONFIG}. `dvc repro` trains data/checkpoint.")
    files = _StoredFiles(folder)
    try:
        version = files[CONFIG]["format_version"]
        if version > FORMAT_VERSION:
            raise UserError(f"it has format {version}, from a newer disk-mwp; upgrade to use it")
        # Building a network draws its first weights, which must not disturb the caller's random numbers.
        with torch.random.fork_rng([]):
            return writer_class(files[CONFIG]["model"]["name"]).load(files, device or pick_device())
    except UserError as error:
        raise UserError(f"{folder / CONFIG}: {error}") from None
    except _DAMAGE as error:
        cause = " ".join(str(error).split())[:_LONGEST_MESSAGE]
        raise UserError(f"the model in {folder} is damaged: {cause}") from None


def load_system_as(kind: type[Writer], folder: Path, device: torch.device | None = None) -> Writer:
    """Open a checkpoint for a tool that works on one kind of system only, and refuse any other."""
    writer = load_system(folder, device)
    if not isinstance(writer, kind):
        raise UserError(f"{folder} holds a {type(writer).__name__}, and this command needs a {kind.__name__}")
    return writer


class _StoredFiles(dict[str, Any]):
    """A folder's files, each read when it is first asked for."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder

    def __missing__(self, name: str) -> Any:
        try:
            self[name] = _decoded(name, (self.folder / name).read_bytes())
        except _DAMAGE as error:
            raise ValueError(f"{name}: {error}") from None
        return self[name]


def _encoded(name: str, content: Any) -> bytes:
    if name.endswith(".safetensors"):
        return safetensors.torch.save(content)
    if name == CONFIG:
        return json.dumps(content, indent=2).encode() + b"\n"
    encoded = json.dumps(content, separators=(",", ":")).encode()
    if name.endswith(".gz"):
        return gzip.compress(encoded, mtime=0)
    return encoded


def _decoded(name: str, stored: bytes) -> Any:
    if name.endswith(".safetensors"):
        return safetensors.torch.load(stored)
    if name.endswith(".gz"):
        stored = gzip.decompress(stored)
    return json.loads(stored)
