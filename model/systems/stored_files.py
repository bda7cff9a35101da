"""A checkpoint's files on disk. Each is read when it is first asked for, and blamed if it is damaged."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from safetensors import SafetensorError

from ..common.errors import UserError
from .base import Files
from .checksums import has_checksums, verify_file

CONFIG = "config.json"

# What reading a cut-off or altered file, or building a system from it, can raise.
DAMAGE = (
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
    SafetensorError,
    zlib.error,
)
_LONGEST_MESSAGE = 300

Part = TypeVar("Part")


def when_needed(build: Callable[[Files], Part], files: Files, read_now: Iterable[str] = ()) -> Callable[[], Part]:
    """Return a function that builds a slow part of a system from its files, the first time that it is called.

    The files in `read_now` are read and compared with their checksums at once. A checkpoint with no checksums is built
    at once, since only that can show that its files fit together.
    """
    if not isinstance(files, StoredFiles) or not has_checksums(files[CONFIG]):
        part = build(files)
        return lambda: part
    for name in read_now:
        files.read(name)

    @cache
    def built() -> Part:
        try:
            return build(files)
        except DamagedFile as error:
            raise UserError(f"the model in {files.folder} is damaged: {error}") from None

    return built


class DamagedFile(Exception):
    """Its message names the file, and then gives the cause in one line."""

    def __init__(self, subject: str, error: Exception) -> None:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        super().__init__(f"{subject}: {' '.join(cause.split())[:_LONGEST_MESSAGE]}")


class StoredFiles(dict[str, Any]):
    """A folder's files, each read and compared with its checksum when it is first asked for."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder.absolute()  # a file may be read after the working directory has changed
        self.last_name = CONFIG  # the file that was last asked for
        self._bytes: dict[str, bytes] = {}

    def __contains__(self, name: object) -> bool:
        return (self.folder / str(name)).exists()

    def __getitem__(self, name: str) -> Any:
        stored = self.read(name)
        self.last_name = name
        try:
            return _decoded(name, stored)
        except DAMAGE as error:
            raise DamagedFile(name, error) from None

    def read(self, name: str) -> bytes:
        """Return the file's bytes. They are kept, so that replacing the folder does not change an open checkpoint."""
        if name not in self._bytes:
            try:
                stored = (self.folder / name).read_bytes()
                if name != CONFIG and has_checksums(self[CONFIG]):
                    verify_file(name, stored, config=self[CONFIG])
            except DAMAGE as error:
                raise DamagedFile(name, error) from None
            self._bytes[name] = stored
        return self._bytes[name]

    @contextmanager
    def checking(self, name: str) -> Iterator[Any]:
        """Give the file's content, and blame the file for any error in the block."""
        try:
            yield self[name]
        except DAMAGE as error:
            raise DamagedFile(name, error) from None


def encoded(name: str, content: Any) -> bytes:
    if name.endswith(".safetensors"):
        import safetensors.torch

        return safetensors.torch.save(content)
    if name == CONFIG:
        return json.dumps(content, indent=2).encode() + b"\n"
    compact = json.dumps(content, separators=(",", ":")).encode()
    if name.endswith(".gz"):
        return gzip.compress(compact, mtime=0)
    return compact


def _decoded(name: str, stored: bytes) -> Any:
    if name.endswith(".safetensors"):
        import safetensors.torch

        return safetensors.torch.load(stored)
    if name.endswith(".gz"):
        stored = gzip.decompress(stored)
    return json.loads(stored)
