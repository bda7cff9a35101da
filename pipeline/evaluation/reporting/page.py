"""The whole report, from the workspace's tables, checkpoint and results."""

import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from model.common.settings import bounded
from model.systems.checkpoint import load_system
from pipeline.common.tables import CANDIDATES, CHECKPOINT, METRICS, PAIRS, SCORES, Row
from pipeline.evaluation.experiments.claims import claims
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.tables import all_tables
from pipeline.evaluation.reporting.examples import worked_examples
from pipeline.evaluation.reporting.sections import THIS_RUN, funnel, side_by_side, training_pictures
from pipeline.evaluation.results import OUTPUTS, Params, Result, folder_for, read_outputs

_TEMPLATE = Path(__file__).with_name("report.html")


@dataclass(frozen=True)
class ReportSettings:
    """The `report` section of params.yaml: how many items to show of each kind."""

    outputs: int = bounded(12, 0)
    worked_examples: int = bounded(3, 0)


def report_page(settings: ReportSettings, params: Params) -> str:
    """Return the HTML about this run, beside the experiments that this workspace has run on the same corpus."""
    this_run = _read_this_run()
    experiments_folder = folder_for(params, OUTPUTS)
    experiments = Comparison.read(experiments_folder)
    experiment_tables = [claims(experiments), *all_tables(experiments)]

    problems = PAIRS.by_id()
    chosen = {row["id"]: row for row in CANDIDATES.read() if row["chosen"]}
    rows_by_author = {"reference": problems, THIS_RUN: chosen}
    for system in experiments.systems:
        rows_by_author[system] = read_outputs(experiments_folder, experiments.rows_of(system)[0])

    disk = load_system(CHECKPOINT).disk_internals()
    examples = worked_examples(disk, candidates=_sample(chosen, settings.worked_examples), problems=problems)

    source = _TEMPLATE.read_text(encoding="utf-8")
    template = jinja2.Template(source, autoescape=True, undefined=jinja2.StrictUndefined)
    return template.render(
        system=params["model"]["name"],
        corpus=params["crawl"]["corpus"],
        split=params["evaluate"].get("split", "test"),
        synthetic=this_run.figures["synthetic"],
        signature=this_run.figures["signature"],
        funnel=funnel(),
        curves=training_pictures(experiments),
        run_tables=all_tables(Comparison({THIS_RUN: this_run})),
        experiment_tables=[table for table in experiment_tables if table.rows],
        outputs=side_by_side(_sample(chosen, settings.outputs), rows_by_author),
        examples=examples,
    )


def _read_this_run() -> Result:
    figures = json.loads(METRICS.read_bytes())
    items = SCORES.read_arrow().to_pandas().set_index("id")
    return Result(figures=figures, items=items)


def _sample(rows_by_id: Mapping[str, Row], count: int) -> Sequence[Row]:
    """Draw rows at random, but the same ones every time."""
    ids = random.Random(0).sample(sorted(rows_by_id), min(count, len(rows_by_id)))
    return [rows_by_id[item_id] for item_id in ids]
