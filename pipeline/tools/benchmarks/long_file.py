"""`file`: the time for each further row of a file, beside the first release."""

import time
from pathlib import Path

import torch

from model.common.console import say
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.processes import count_reworded, generate, release_checkout
from pipeline.tools.benchmarks.workspace import PROJECT

EQUATIONS = PROJECT / "data/evaluation/classroom.final.txt"


def benchmark(device: torch.device) -> Row:
    rows = EQUATIONS.read_text(encoding="utf-8").splitlines()
    seconds = {}
    reworded = {}
    with release_checkout() as release:
        for name, checkout in (("ours", PROJECT), ("peer", release)):
            if checkout is None:
                continue
            generate(rows[0], checkout=checkout)  # compiles the code
            for_one_row, _ = _timed(rows[0], checkout=checkout)
            for_all_rows, problems = _timed("--input", str(EQUATIONS), checkout=checkout)
            say(f"  {name}: {for_one_row:.2f} s for one row, {for_all_rows:.2f} s for all")
            seconds[name] = round((for_all_rows - for_one_row) / (len(rows) - 1), 4)
            reworded[name] = count_reworded(problems)
    return {"seconds": seconds, "rows": len(rows), "reworded_problems": reworded}


def _timed(*arguments: str, checkout: Path) -> tuple[float, list[Row]]:
    started = time.perf_counter()
    problems = generate(*arguments, checkout=checkout)
    return time.perf_counter() - started, problems
