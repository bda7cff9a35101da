"""Running stages in a scratch folder, away from the user's own data and params."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import yaml

from model.errors import UserError

PROJECT = Path(__file__).parents[2]
DATA_STAGES = ("crawl", "filter", "split", "parse", "graph", "label")


def lay_out(folder: Path, **crawl: Any) -> None:
    """Default params but for `crawl`."""
    (folder / "data").mkdir(parents=True)
    (folder / "data/starter").symlink_to(PROJECT / "data/starter")
    (folder / "no_pages").mkdir()
    (folder / "params.yaml").write_text(yaml.safe_dump({"crawl": {"pages": "no_pages", **crawl}}))


def run_stage(stage: str, folder: Path) -> dict[str, float]:
    """Its seconds, and the peak memory in MB of its largest process."""
    started = time.perf_counter()
    environment = {**os.environ, "PYTHONPATH": str(PROJECT)}
    process = subprocess.Popen([sys.executable, "-m", f"pipeline.{stage}"], cwd=folder, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise UserError(f"the stage {stage} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return {"seconds": round(time.perf_counter() - started, 1), "megabytes": round(megabytes)}
