"""results/<corpus>/README.md: every table, made from the result files beside it."""

from dataclasses import asdict
from pathlib import Path

from model.common.atomic import write_text
from model.common.console import say
from model.common.errors import UserError
from model.networks.settings import ModelSettings
from pipeline.evaluation.experiments.claims import claims
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.own_rows import OWN_ROWS, RowList
from pipeline.evaluation.experiments.rating_table import checker_table, difference_table, rating_table
from pipeline.evaluation.experiments.row_params import assignments
from pipeline.evaluation.experiments.rows import SYSTEMS, Overrides
from pipeline.evaluation.experiments.sweep_table import SWEEP, sweep_table
from pipeline.evaluation.experiments.tables import all_tables
from pipeline.evaluation.results import Params, rating_tables
from pipeline.training.settings import TrainSettings


def write_results_page(folder: Path) -> Path:
    path = folder / "README.md"
    write_text(path, results_page(folder))
    unlisted = _unlisted_results(folder, RowList.read())
    if unlisted:
        say(f"left out of the tables, since {OWN_ROWS} does not list them: {', '.join(unlisted)}")
    return path


def results_page(folder: Path) -> str:
    """Return the page's Markdown. Its link to the docs needs `folder` to be relative to the repository's root."""
    comparison = Comparison.read(folder)
    if not comparison.results:
        raise UserError(f"{folder} holds no result; run `make experiments`")

    tables = [claims(comparison), *all_tables(comparison)]
    if (folder / SWEEP).exists():
        tables.append(sweep_table(folder))
    for name in rating_tables(folder):
        tables.append(rating_table(folder, name))
        tables.append(difference_table(folder, name))
        tables.append(checker_table(folder, name, comparison))

    paragraphs = _introduction(comparison, folder) + _caveats(comparison, folder)
    for table in tables:
        if table.rows:
            paragraphs.append(table.markdown())
    return "\n\n".join(paragraphs) + "\n"


def _introduction(comparison: Comparison, folder: Path) -> list[str]:
    figures = next(iter(comparison.results.values())).figures
    split = figures["params"]["evaluate"]["split"]
    corpus = figures["params"]["crawl"]["corpus"]
    method = "../" * len(folder.parts) + "docs/experiments.md"
    origin = f"`make experiments` writes this page from the files beside it. See [the method]({method})."
    if figures["synthetic"]:
        origin += " **The corpus is synthetic.**"
    signatures = [result.figures["signature"] for result in comparison.results.values()]
    fullest_signature = max(signatures, key=len)  # some may lack BERTScore
    return [f"# Results on the {split} split of `{corpus}`", origin, f"Metrics: `{fullest_signature}`"]


def _caveats(comparison: Comparison, folder: Path) -> list[str]:
    """Return paragraphs on the rows that are missing or left out, on a user's own, and on those with other params."""
    row_list = RowList.read()
    paragraphs = []
    missing = [row for row in row_list.rows if row not in comparison.results]
    if missing:
        paragraphs.append(f"Not run yet: {_as_code(missing)}.")
    unlisted = _unlisted_results(folder, row_list)
    if unlisted:
        paragraphs.append(f"Left out, since `{OWN_ROWS}` does not list them: {_as_code(unlisted)}.")

    for system in comparison.systems:
        overrides = row_list.systems[system].overrides
        if overrides is None:
            paragraphs.append(f"`{system}` is an outside system: only its scores are known here.")
        elif system not in SYSTEMS:
            paragraphs.append(f"`{system}` comes from `{OWN_ROWS}`, with {_as_code(assignments(overrides))}.")

    for row, result in comparison.results.items():
        if row_list.is_outside(row):
            continue
        unusual = _unusual_params(row_list.overrides(row), recorded=result.figures["params"])
        if unusual:
            paragraphs.append(f"**`{row}` was run with {', '.join(unusual)}.**")
    return paragraphs


def _unlisted_results(folder: Path, row_list: RowList) -> list[str]:
    stored = {path.name.removesuffix(".items.csv") for path in folder.glob("*.items.csv")}
    return sorted(stored - set(row_list.rows))


def _as_code(texts: list[str]) -> str:
    return ", ".join(f"`{text}`" for text in texts)


def _unusual_params(row_overrides: Overrides, recorded: Params) -> list[str]:
    """Return the recorded training params that are not the row's, each as `train.epochs=2`."""
    defaults = {"model": asdict(ModelSettings()), "train": asdict(TrainSettings())}
    unusual = []
    for section, section_defaults in defaults.items():
        for key, value in recorded.get(section, {}).items():
            name = f"{section}.{key}"
            if key in section_defaults and value != row_overrides.get(name, section_defaults[key]):
                unusual.append(f"`{name}={value}`")
    return unusual
