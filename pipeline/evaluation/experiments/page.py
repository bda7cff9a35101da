"""results/<corpus>/README.md: every table, made from the result files beside it."""

from dataclasses import asdict
from pathlib import Path

from model.common.atomic import write_text
from model.common.errors import UserError
from model.networks.settings import ModelSettings
from pipeline.evaluation.experiments.claims import claims
from pipeline.evaluation.experiments.comparison import Comparison, ResultTable
from pipeline.evaluation.experiments.rating_table import rating_table
from pipeline.evaluation.experiments.rows import ROWS, overrides
from pipeline.evaluation.experiments.sweep_table import SWEEP, sweep_table
from pipeline.evaluation.experiments.tables import all_tables
from pipeline.evaluation.results import RATINGS, Params
from pipeline.training.settings import TrainSettings


def write_results_page(folder: Path) -> Path:
    path = folder / "README.md"
    write_text(path, results_page(folder))
    return path


def results_page(folder: Path) -> str:
    """Return the page's Markdown. Its link to the docs needs `folder` to be relative to the repository's root."""
    comparison = Comparison.read(folder)
    if not comparison.results:
        raise UserError(f"{folder} holds no result; run `make experiments`")

    tables = [claims(comparison), *all_tables(comparison)]
    if (folder / SWEEP).exists():
        tables.append(sweep_table(folder))
    if (folder / RATINGS).exists():
        tables.append(rating_table(folder))

    paragraphs = _introduction(comparison, folder) + _caveats(comparison)
    for table in tables:
        if table.rows:
            paragraphs.append(_markdown(table))
    return "\n\n".join(paragraphs) + "\n"


def _introduction(comparison: Comparison, folder: Path) -> list[str]:
    figures = next(iter(comparison.results.values())).figures
    split = figures["params"]["evaluate"]["split"]
    corpus = figures["params"]["crawl"]["corpus"]
    method = "../" * len(folder.parts) + "docs/experiments.md"
    origin = f"`make experiments` writes this page from the files beside it. See [the method]({method})."
    if figures["synthetic"]:
        origin += " **The corpus is synthetic.**"
    return [f"# Results on the {split} split of `{corpus}`", origin, f"Metrics: `{figures['signature']}`"]


def _caveats(comparison: Comparison) -> list[str]:
    """Return paragraphs on the rows that are missing, and on those that were run with other params."""
    paragraphs = []
    missing = [f"`{row}`" for row in ROWS if row not in comparison.results]
    if missing:
        paragraphs.append(f"Not run yet: {', '.join(missing)}.")
    for row, result in comparison.results.items():
        unusual = _unusual_params(row, recorded=result.figures["params"])
        if unusual:
            paragraphs.append(f"**`{row}` was run with {', '.join(unusual)}.**")
    return paragraphs


def _unusual_params(row: str, recorded: Params) -> list[str]:
    """Return the recorded training params that are not the row's, each as `train.epochs=2`."""
    row_overrides = overrides(row)
    defaults = {"model": asdict(ModelSettings()), "train": asdict(TrainSettings())}
    unusual = []
    for section, section_defaults in defaults.items():
        for key, value in recorded[section].items():
            name = f"{section}.{key}"
            if key in section_defaults and value != row_overrides.get(name, section_defaults[key]):
                unusual.append(f"`{name}={value}`")
    return unusual


def _markdown(table: ResultTable) -> str:
    lines = [f"## {table.title}", "", table.note, ""]
    rule = ["---"] * len(table.header)
    for cells in [table.header, rule, *table.rows]:
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)
