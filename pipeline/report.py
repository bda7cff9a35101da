"""Stage `report`: one HTML page about the run, which opens offline."""

from dataclasses import dataclass
from pathlib import Path

import jinja2
import yaml

from model.common.atomic import write_text
from model.common.console import say
from model.common.settings import bounded
from pipeline.common.stage import PARAMS, read_params, run
from pipeline.common.tables import CANDIDATES, PAIRS
from pipeline.evaluation.experiments.claims import claims
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.tables import all_tables
from pipeline.evaluation.reporting import sections
from pipeline.evaluation.results import OUTPUTS, folder_for, read_outputs

REPORT = Path("data/report.html")
_TEMPLATE = Path(__file__).parent / "evaluation/reporting/report.html"


@dataclass(frozen=True)
class ReportSettings:
    outputs: int = bounded(12, 0)
    worked_examples: int = bounded(3, 0)


def main() -> None:
    settings, params = read_params("report", ReportSettings), yaml.safe_load(PARAMS.read_bytes())
    folder = folder_for(params, OUTPUTS)
    own, others = sections.this_run(), Comparison.read(folder)
    problems, chosen = PAIRS.by_id(), {row["id"]: row for row in CANDIDATES.read() if row["chosen"]}
    texts = {"reference": problems, sections.THIS_RUN: chosen} | {it: read_outputs(folder, it) for it in others.systems}
    figures = own.results[sections.THIS_RUN].figures
    page = jinja2.Template(_TEMPLATE.read_text(), autoescape=True, undefined=jinja2.StrictUndefined).render(
        system=params["model"]["name"],
        corpus=params["crawl"]["corpus"],
        split=params["evaluate"].get("split", "test"),
        synthetic=figures["synthetic"],
        signature=figures["signature"],
        funnel=sections.funnel(),
        curves=sections.training_pictures(others),
        own_tables=all_tables(own),
        other_tables=[table for table in (claims(others), *all_tables(others)) if table.rows],
        outputs=[
            (chosen[item]["equations"], {name: rows[item]["text"] for name, rows in texts.items() if item in rows})
            for item in sections.sample(chosen, settings.outputs)
        ],
        examples=sections.worked_examples(
            [chosen[it] for it in sections.sample(chosen, settings.worked_examples)], problems
        ),
    )
    write_text(REPORT, page)
    say(f"wrote {REPORT}")


if __name__ == "__main__":
    run(main)
