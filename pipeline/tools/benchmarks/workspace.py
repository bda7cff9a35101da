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


def lay_out(folder: Path, **crawl: Any) -> None:
    """Default params but for `crawl`."""
    (folder / "data").mkdir(parents=True)
    (folder / "data/starter").symlink_to(PROJECT / "data/starter")
    (folder / "no_pages").mkdir()
    (folder / "params.yaml").write_text(yaml.safe_dump({"crawl": {"pages": "no_pages", **crawl}}))


def run_stage(stage: str, folder: Path) -> dict[str, float]:
    """Its seconds, and the peak in MB of the resident memory of all its processes together."""
    started, peak = time.perf_counter(), 0
    environment = {**os.environ, "PYTHONPATH": str(PROJECT)}
    process = psutil.Popen([sys.executable, "-m", f"pipeline.{stage}"], cwd=folder, env=environment)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(member.memory_info().rss for member in (process, *process.children(recursive=True))))
        time.sleep(0.1)
    if process.returncode:
        raise UserError(f"the stage {stage} failed")
    return {"seconds": round(time.perf_counter() - started, 1), "megabytes": round(peak / 2**20)}
