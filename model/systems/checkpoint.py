"""Saving and loading any system, as one folder of JSON and safetensors files. Loading runs no code from them.

This file imports no torch, which takes longer to import than most problems take to write.
"""

from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..common.atomic import atomic_path
from ..common.device_names import wanted_device
from ..common.errors import UserError
from .base import DevicePicker, ProblemWriter
from .checksums import has_checksums, verify_config, with_checksums
from .registry import writer_class
from .stored_files import CONFIG, DAMAGE, DamagedFile, StoredFiles, encoded

if TYPE_CHECKING:
    import torch

FORMAT_VERSION = 1

Writer = TypeVar("Writer", bound=ProblemWriter)


def save_system(writer: ProblemWriter, folder: Path) -> None:
    """Replace the folder with the system's checkpoint, atomically."""
    files = dict(writer.save())
    config = {"format_version": FORMAT_VERSION, **files.pop(CONFIG)}
    stored = {name: encoded(name, content) for name, content in files.items()}
    stored[CONFIG] = encoded(CONFIG, with_checksums(config, other_files=stored))
    with atomic_path(folder) as scratch:
        scratch.mkdir()
        for name, content in stored.items():
            (scratch / name).write_bytes(content)


def load_system(folder: Path, device: "torch.device | str" = "auto") -> ProblemWriter:
    """Open a checkpoint of any system, for a device or for a name that `pick_device` takes."""
    if not (folder / CONFIG).is_file():
        raise UserError(f"{folder} is not a model folder: it has no {CONFIG}. `dvc repro` trains data/checkpoint.")
    pick_device = _device_picker(device)
    try:
        return _load(StoredFiles(folder), pick_device)
    except UserError as error:
        raise UserError(f"{folder / CONFIG}: {error}") from None
    except DamagedFile as error:
        raise UserError(f"the model in {folder} is damaged: {error}") from None


def _device_picker(device: "torch.device | str") -> DevicePicker:
    """Put off a choice that can't fail. Any other is made now, so that a missing GPU is reported before any work."""
    if not isinstance(device, str):
        return lambda: device

    def pick() -> "torch.device":
        from ..common.devices import pick_device

        return pick_device(device)

    if wanted_device(device) not in ("auto", "cpu"):
        pick()
    return pick


def _load(files: StoredFiles, pick_device: DevicePicker) -> ProblemWriter:
    with files.checking(CONFIG) as config:
        version = config["format_version"]
        if version > FORMAT_VERSION:
            raise UserError(f"it has format {version}, from a newer disk-mwp; upgrade to use it")
        if has_checksums(config):
            verify_config(config)
        name = config["model"]["name"]
        kind = writer_class(name)
    if not has_checksums(config):
        from .damage import look_for_damage

        look_for_damage(files, system_name=name)

    try:
        return kind.load(files, pick_device)
    except DAMAGE as error:
        if has_checksums(config):
            raise  # the files that it read are whole, so the fault is in the code or the machine
        raise DamagedFile(f"{files.last_name}, or the {CONFIG} or vocabulary that it must fit", error) from None


def load_system_as(kind: type[Writer], folder: Path, device: "torch.device | str" = "auto") -> Writer:
    """Open a checkpoint for a tool that works on one kind of system only, and refuse any other."""
    writer = load_system(folder, device)
    if not isinstance(writer, kind):
        raise UserError(f"{folder} holds a {type(writer).__name__}, and this command needs a {kind.__name__}")
    return writer
