"""Running rows as DVC experiments, several at a time. Each leaves the workspace's params and data as they are."""

import io
import json
import os
import secrets
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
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
from pipeline.evaluation.experiments.rows import Overrides
from pipeline.evaluation.results import OUTPUTS, Params, folder_for, write_result
from pipeline.training.curves import CURVES

_DATA_SECTIONS = ("crawl", "filter", "split", "parse", "graph", "label")
_DATA_STAGES = ("graph", "label")
_WORKSPACE = threading.Lock()  # DVC stashes the workspace while it starts an experiment


def applied(overrides: Overrides) -> Params:
    params = yaml.safe_load(PARAMS.read_bytes())
    for name, value in overrides.items():
        section, _, key = name.partition(".")
        if key not in params.get(section, {}):
            raise UserError(f"{name} is not in {PARAMS}")
        params[section][key] = value
    return params


def is_finished(row: str, overrides: Overrides) -> bool:
    """A result counts when every param that it recorded is the one now asked for. It records no local path."""
    params = applied(overrides)
    if params["crawl"]["corpus"] == "file" or "crawl.pages" in overrides:
        return False
    path = folder_for(params) / f"{row}.json"
    try:
        used = json.loads(path.read_bytes())["params"]
    except (FileNotFoundError, ValueError, KeyError):
        return False
    return all(
        params.get(section, {}).get(key, value) == value for section in used for key, value in used[section].items()
    )


def command(overrides: Overrides) -> list[str]:
    texts = (f"{key}={value if isinstance(value, str) else json.dumps(value)}" for key, value in overrides.items())
    return ["dvc", "exp", "run", *(part for text in texts for part in ("-S", text))]


def run_rows(rows: dict[str, Overrides], jobs: int) -> list[str]:
    """Returns the failures. The data stages run first and once; the rows then find them in DVC's run cache."""
    first = next(iter(rows.values()))
    _experiment("data", {key: it for key, it in first.items() if key.split(".")[0] in _DATA_SECTIONS}, _DATA_STAGES, {})

    def attempt(row: str) -> str | None:
        try:
            # One thread makes a row repeat exactly, whatever the number of cores.
            name = _experiment(row, rows[row], ["evaluate"], {"OMP_NUM_THREADS": "1"})
            with _WORKSPACE:
                say(f"{row}: wrote {_collect(row, name)}")
        except (UserError, OSError) as error:
            say(f"{row}: {error}")
            return row
        return None

    pool = ThreadPoolExecutor(jobs)
    try:
        return [*filter(None, pool.map(attempt, rows))]
    finally:
        pool.shutdown(cancel_futures=True)


def _experiment(row: str, overrides: Overrides, stages: Sequence[str], defaults: dict[str, str]) -> str:
    name, log = f"{row.replace('.', '-')}-{secrets.token_hex(3)}", cache_folder("experiments") / f"{row}.log"
    arguments = [sys.executable, "-m", *command(overrides), "--temp", "--name", name, *stages]
    environment = defaults | os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with log.open("wb", buffering=0) as file:
        with _WORKSPACE:
            say(f"{row}: running as the experiment {name}; its log is {log}")
            process = subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            assert process.stdout
            for line in process.stdout:
                file.write(line)
                if b"stage '" in line.lower():
                    break
        file.writelines(process.stdout)
    if process.wait():
        errors = [line for line in log.read_text(errors="replace").splitlines() if line.lower().startswith("error")]
        raise UserError(f"the experiment failed: {errors[0] if errors else 'it was stopped'} (see {log})")
    return name


def _collect(row: str, experiment: str) -> Path:
    files = DVCFileSystem(".", rev=experiment)

    def read(path: Path) -> io.BytesIO:
        return io.BytesIO(files.cat_file(f"/{path.as_posix()}"))

    params = yaml.safe_load(read(PARAMS))
    with atomic_path(folder_for(params, OUTPUTS) / f"{row}.parquet") as scratch:
        scratch.write_bytes(read(CANDIDATES.path).read())
    result = json.load(read(METRICS)), params, pd.read_parquet(read(SCORES.path)), pd.read_csv(read(CURVES))
    write_result(row, *result, OUTPUTS)
    return write_result(row, *result)
