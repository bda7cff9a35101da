"""Running stages in a scratch folder, away from the user's own data and params."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import yaml

from model.common.errors import UserError

PROJECT = Path(__file__).parents[3]
DATA_STAGES = ("crawl", "filter", "split", "parse", "graph", "label")

_POLL_SECONDS = 0.1
_MEGABYTE = 2**20


def lay_out(folder: Path, **crawl_params: Any) -> None:
    """Make the folder a workspace with no saved pages, in which all other params have their defaults."""
    (folder / "data").mkdir(parents=True)
    (folder / "data/starter").symlink_to(PROJECT / "data/starter")
    (folder / "no_pages").mkdir()
    params = {"crawl": {"pages": "no_pages", **crawl_params}}
    (folder / "params.yaml").write_text(yaml.safe_dump(params), encoding="utf-8")


def run_stage(stage: str, folder: Path) -> dict[str, float]:
    """Run a stage, and return its seconds and the peak memory of all its processes together."""
    environment = {**os.environ, "PYTHONPATH": str(PROJECT)}
    started = time.perf_counter()
    process = psutil.Popen([sys.executable, "-m", f"pipeline.{stage}"], cwd=folder, env=environment)
    peak_bytes = 0
    while process.poll() is None:
        with suppress(psutil.Error):  # a process can end while it is being measured
            peak_bytes = max(peak_bytes, _resident_bytes(process))
        time.sleep(_POLL_SECONDS)
    if process.returncode != 0:
        raise UserError(f"the stage {stage} failed")
    return {"seconds": round(time.perf_counter() - started, 1), "megabytes": round(peak_bytes / _MEGABYTE)}


def _resident_bytes(process: psutil.Process) -> int:
    family = [process, *process.children(recursive=True)]
    return sum(member.memory_info().rss for member in family)
