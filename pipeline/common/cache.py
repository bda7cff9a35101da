"""Where downloads and resumable state live: outside the workspace, which DVC cleans and copies."""

import os
from pathlib import Path


def cache_folder(*parts: str) -> Path:
    """Return the absolute path of a folder in the cache, and create the folder if it is missing."""
    folder = _cache_root().absolute().joinpath(*parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _cache_root() -> Path:
    chosen_root = os.environ.get("DISK_MWP_CACHE")
    if chosen_root:
        return Path(chosen_root)
    user_cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(user_cache) / "disk-mwp"
