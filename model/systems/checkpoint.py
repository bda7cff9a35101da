"""Saving and loading any system, as one folder of JSON and safetensors files. Loading runs no code from them."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import safetensors.torch
import torch

from ..common.atomic import atomic_path
from ..common.devices import pick_device
from ..common.errors import UserError
from .base import ProblemWriter
from .checksums import has_checksums, verify_config, verify_file, with_checksums
from .damage import look_for_damage
from .registry import writer_class

FORMAT_VERSION = 1
CONFIG = "config.json"

# What reading a cut-off or altered file, or building a system from it, can raise.
_DAMAGE = (
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
    safetensors.SafetensorError,
    zlib.error,
)
_LONGEST_MESSAGE = 300

Writer = TypeVar("Writer", bound=ProblemWriter)


def save_system(writer: ProblemWriter, folder: Path) -> None:
    """Replace the folder with the system's checkpoint, atomically."""
    files = dict(writer.save())
    config = {"format_version": FORMAT_VERSION, **files.pop(CONFIG)}
    stored = {name: _encoded(name, content) for name, content in files.items()}
    stored[CONFIG] = _encoded(CONFIG, with_checksums(config, other_files=stored))
    with atomic_path(folder) as scratch:
        scratch.mkdir()
        for name, content in stored.items():
            (scratch / name).write_bytes(content)


def load_system(folder: Path, device: torch.device | None = None) -> ProblemWriter:
    """Open a checkpoint of any system, by default on the device that `pick_device` chooses."""
    if not (folder / CONFIG).is_file():
        raise UserError(f"{folder} is not a model folder: it has no {CONFIG}. `dvc repro` trains data/checkpoint.")
    device = device or pick_device()
    try:
        return _load(_StoredFiles(folder), device)
    except UserError as error:
        raise UserError(f"{folder / CONFIG}: {error}") from None
    except _DamagedFile as error:
        raise UserError(f"the model in {folder} is damaged: {error}") from None


def _load(files: "_StoredFiles", device: torch.device) -> ProblemWriter:
    with files.checking(CONFIG) as config:
        version = config["format_version"]
        if version > FORMAT_VERSION:
            raise UserError(f"it has format {version}, from a newer disk-mwp; upgrade to use it")
        if has_checksums(config):
            verify_config(config)
        name = config["model"]["name"]
        kind = writer_class(name)
    if not has_checksums(config):
        look_for_damage(files, system_name=name)

    try:
        # Building a network draws its first weights, which must not disturb the caller's random numbers.
        with torch.random.fork_rng([]):
            return kind.load(files, device)
    except _DAMAGE as error:
        if has_checksums(config):
            raise  # the files that it read are whole, so the fault is in the code or the machine
        raise _DamagedFile(f"{files.last_name}, or the {CONFIG} or vocabulary that it must fit", error) from None


def load_system_as(kind: type[Writer], folder: Path, device: torch.device | None = None) -> Writer:
    """Open a checkpoint for a tool that works on one kind of system only, and refuse any other."""
    writer = load_system(folder, device)
    if not isinstance(writer, kind):
        raise UserError(f"{folder} holds a {type(writer).__name__}, and this command needs a {kind.__name__}")
    return writer


class _DamagedFile(Exception):
    """Its message names the file, and then gives the cause in one line."""

    def __init__(self, subject: str, error: Exception) -> None:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        super().__init__(f"{subject}: {' '.join(cause.split())[:_LONGEST_MESSAGE]}")


class _StoredFiles(dict[str, Any]):
    """A folder's files, each read and compared with its checksum when it is first asked for."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.last_name = CONFIG  # the file that was last asked for

    def __getitem__(self, name: str) -> Any:
        if name not in self:
            self[name] = self._read(name)
        self.last_name = name
        return super().__getitem__(name)

    def _read(self, name: str) -> Any:
        try:
            stored = (self.folder / name).read_bytes()
            if name != CONFIG and has_checksums(self[CONFIG]):
                verify_file(name, stored, config=self[CONFIG])
            return _decoded(name, stored)
        except _DAMAGE as error:
            raise _DamagedFile(name, error) from None

    @contextmanager
    def checking(self, name: str) -> Iterator[Any]:
        """Give the file's content, and blame the file for any error in the block."""
        try:
            yield self[name]
        except _DAMAGE as error:
            raise _DamagedFile(name, error) from None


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
