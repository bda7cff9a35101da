"""Writes that leave either the whole result or nothing."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which replaces `target` when the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".{target.name}.{os.getpid()}.partial")
    _remove(scratch)
    try:
        yield scratch
        if scratch.is_dir():
            _remove(target)
        else:
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
        scratch.replace(target)
    finally:
        _remove(scratch)


def write_text(target: Path, text: str) -> None:
    with atomic_path(target) as scratch:
        scratch.write_bytes(text.encode())


def write_json(target: Path, value: object) -> None:
    write_text(target, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
