"""Running rows as DVC experiments, several at a time. Each leaves the workspace's params and data as they are."""

import io
import json
import os
import secrets
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import pandas as pd
import yaml
from dvc.api import DVCFileSystem

from model.common.atomic import atomic_path
from model.common.console import say
from model.common.errors import UserError
from pipeline.common.cache import cache_folder
from pipeline.common.stage import PARAMS
from pipeline.common.tables import CANDIDATES, METRICS, SCORES
from pipeline.evaluation.experiments import worker
from pipeline.evaluation.experiments.row_params import assignments
from pipeline.evaluation.experiments.rows import Overrides
from pipeline.evaluation.results import OUTPUTS, folder_for, write_result
from pipeline.training.curves import CURVES

_DATA_SECTIONS = ("crawl", "filter", "split", "parse", "graph", "label")
_LAST_DATA_STAGES = ["graph", "label"]
_ONE_THREAD = {"OMP_NUM_THREADS": "1"}  # so that a row repeats exactly, whatever the number of cores


def run_rows(rows: dict[str, Overrides], jobs: int) -> list[str]:
    """Run the rows and write their results. Return the rows that failed."""
    runner = _Runner()
    runner.run_data_stages(next(iter(rows.values())))

    pool = ThreadPoolExecutor(jobs)
    try:
        successes = {row: pool.submit(runner.run_row, row, overrides) for row, overrides in rows.items()}
        return [row for row in rows if not successes[row].result()]
    finally:
        # Ctrl-C reaches the running experiments by itself. No other may start after it.
        runner.stopped.set()
        pool.shutdown(cancel_futures=True)


class _Runner:
    """Runs each experiment in a worker process, for which the calling thread waits."""

    def __init__(self) -> None:
        # DVC stashes and resets the workspace while it copies it, so nothing else may read or write there meanwhile.
        self.workspace_lock = threading.Lock()
        self.stopped = threading.Event()

    def run_data_stages(self, overrides: Overrides) -> None:
        """Run the stages that all rows share, which the rows then find in DVC's run cache."""
        data_overrides = {}
        for name, value in overrides.items():
            if name.partition(".")[0] in _DATA_SECTIONS:
                data_overrides[name] = value
        self._run_experiment("data", overrides=data_overrides, stages=_LAST_DATA_STAGES, default_environment={})

    def run_row(self, row: str, overrides: Overrides) -> bool:
        """Run one row and write its result. Return whether that succeeded."""
        try:
            name = self._run_experiment(row, overrides=overrides, stages=["evaluate"], default_environment=_ONE_THREAD)
            with self.workspace_lock:
                path = _save_result(row, experiment_name=name)
        except (UserError, OSError) as error:
            say(f"{row}: {error}")
            return False
        say(f"{row}: wrote {path}")
        return True

    def _run_experiment(
        self, row: str, overrides: Overrides, stages: list[str], default_environment: dict[str, str]
    ) -> str:
        """Run one experiment to its end, and return its name in DVC."""
        name = f"{row.replace('.', '-')}-{secrets.token_hex(3)}"
        log = cache_folder("experiments") / f"{row}.log"

        with self.workspace_lock:
            if self.stopped.is_set():
                raise UserError("it was stopped before it began")
            say(f"{row}: running as the experiment {name}; its log is {log}")
            experiment = worker.Experiment(name=name, assignments=assignments(overrides), stages=stages)
            process = _start_worker(experiment, log=log, default_environment=default_environment)
            assert process.stdout
            reply = process.stdout.readline().strip()
        with process:
            if reply == worker.COPIED:
                reply = process.stdout.readline().strip()

        if process.returncode != 0:
            raise _failure(reason=reply or "it was stopped", log=log)
        return name


def _start_worker(
    experiment: worker.Experiment, log: Path, default_environment: dict[str, str]
) -> subprocess.Popen[str]:
    environment = default_environment | os.environ
    # The stages call `python`, which must be this one.
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = [sys.executable, "-m", worker.__name__, json.dumps(asdict(experiment))]
    with log.open("wb") as log_file:
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log_file, encoding="utf-8")


def _failure(reason: str, log: Path) -> UserError:
    """Add the reason to the log, and return the error to show.

    DVC knows only a failed stage's exit status, so the error also quotes the last thing that was printed.
    """
    message = f"the experiment failed: {reason} (see {log})"
    printed_lines = log.read_text(encoding="utf-8", errors="replace").strip().splitlines()
    if printed_lines:
        message += f"\n  {printed_lines[-1]}"
    with log.open("a", encoding="utf-8") as log_file:
        print(f"ERROR: {reason}", file=log_file)
    return UserError(message)


def _save_result(row: str, experiment_name: str) -> Path:
    """Copy a finished experiment's figures to results/, and with its texts to results/outputs/."""
    files = DVCFileSystem(".", rev=experiment_name)

    def opened(path: Path) -> io.BytesIO:
        return io.BytesIO(files.cat_file(f"/{path.as_posix()}"))

    params = yaml.safe_load(opened(PARAMS))
    with atomic_path(folder_for(params, OUTPUTS) / f"{row}.parquet") as scratch:
        scratch.write_bytes(opened(CANDIDATES.path).read())

    metrics = json.load(opened(METRICS))
    scores = pd.read_parquet(opened(SCORES.path))
    curves = pd.read_csv(opened(CURVES))
    write_result(row, metrics=metrics, params=params, scores=scores, curves=curves, root=OUTPUTS)
    return write_result(row, metrics=metrics, params=params, scores=scores, curves=curves)
