"""The splits as JSON Lines files, with a manifest by which two people can tell that they hold the same data."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from model.common.atomic import atomic_path, write_json
from model.common.errors import UserError
from pipeline.common.tables import Row
from pipeline.evaluation.results import Params, without_local_paths

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
SPLIT_NAMES = ("train", "validation", "test")


def export_splits(problems: Sequence[Row], params: Params, folder: Path) -> dict[str, int]:
    """Replace the folder with a file for each split and the manifest. Return the size of each split."""
    _refuse_other_files(folder)
    sizes = {}
    checksums = {}
    with atomic_path(folder) as scratch:
        scratch.mkdir()
        for split in SPLIT_NAMES:
            lines = [_line(problem) for problem in problems if problem["split"] == split]
            content = "".join(lines).encode()
            (scratch / f"{split}.jsonl").write_bytes(content)
            sizes[split] = len(lines)
            checksums[split] = hashlib.sha256(content).hexdigest()
        manifest = {
            "format_version": FORMAT_VERSION,
            "items": sizes,
            "sha256": checksums,
            "synthetic": any(problem["annotation"] == "synthetic" for problem in problems),
            "params": without_local_paths(params),
        }
        write_json(scratch / MANIFEST, manifest)
    return sizes


def _line(problem: Row) -> str:
    # The text is called `reference`, so that a copy of this file is never taken for a system's outputs.
    record = {
        "id": problem["id"],
        "equations": problem["equations"],
        "reference": problem["text"],
        "source": problem["source"],
    }
    return json.dumps(record) + "\n"


def _refuse_other_files(folder: Path) -> None:
    """Raise if replacing the folder would delete anything but an earlier export."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise UserError(f"{folder} is a file; name another --folder")
    names = {path.name for path in folder.iterdir()}
    own_names = {MANIFEST, *(f"{split}.jsonl" for split in SPLIT_NAMES)}
    if names and names != own_names:
        raise UserError(f"{folder} holds other files than an export's; name a new --folder")
