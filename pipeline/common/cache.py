"""Where downloads and resumable state live: outside the workspace, which DVC cleans and copies."""

import os
from pathlib import Path


def cache_folder(*parts: str) -> Path:
    root = os.environ.get("DISK_MWP_CACHE")
    if not root:
        root = os.path.join(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "disk-mwp")
    folder = Path(root).absolute().joinpath(*parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder
