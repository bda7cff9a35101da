"""The finished trials of the learning rate sweep, as a table. sweep.py runs them."""

import json
from pathlib import Path

from model.common.errors import UserError
from pipeline.common.tables import Row
from pipeline.evaluation.experiments.comparison import ResultTable
from pipeline.training.settings import TrainSettings

SWEEP = "sweep.json"
SWEPT_SYSTEMS = ("transformer", "disk", "seq2seq", "deepgcn", "dualcg", "seqgan")


def read_finished_trials(path: Path) -> list[Row]:
    if not path.exists():
        return []
    try:
        return list(json.loads(path.read_bytes()))
    except ValueError as error:
        raise UserError(f"{path} is not JSON: {error}") from None


def sweep_table(folder: Path) -> ResultTable:
    trials = sorted(read_finished_trials(folder / SWEEP), key=lambda trial: trial["seed"])
    rates = sorted({trial["learning_rate"] for trial in trials})
    devices = sorted({trial["device"] for trial in trials})

    rows = []
    for system in SWEPT_SYSTEMS:
        system_trials = [trial for trial in trials if trial["system"] == system]
        if system_trials:
            cells = [_cell(system_trials, rate) for rate in rates]
            rows.append([system, *cells])

    note = (
        f"BLEU on the **validation** split, a figure for each seed. Table 1 uses {TrainSettings().learning_rate}. "
        f"From `python -m pipeline.experiments.sweep`, on: {', '.join(devices)}."
    )
    header = ["system"] + [str(rate) for rate in rates]
    return ResultTable(title="Learning rates", note=note, header=header, rows=rows)


def _cell(trials: list[Row], rate: float) -> str:
    figures = []
    for trial in trials:
        if trial["learning_rate"] == rate:
            figures.append(f"{trial['bleu']:.1f}")
    return ", ".join(figures) or "not run"
