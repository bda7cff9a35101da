"""results/<corpus>/README.md: every table, made from the result files beside it."""

from dataclasses import asdict
from pathlib import Path

from model.common.errors import UserError
from model.networks.settings import ModelSettings
from pipeline.evaluation.experiments.claims import claims
from pipeline.evaluation.experiments.comparison import Comparison, Table
from pipeline.evaluation.experiments.rows import ROWS, overrides
from pipeline.evaluation.experiments.sweep import SWEEP, sweep_table
from pipeline.evaluation.experiments.tables import all_tables
from pipeline.evaluation.rating.summary import RATINGS, rating_table
from pipeline.training.settings import TrainSettings


def results_page(folder: Path) -> str:
    found = Comparison.read(folder)
    if not found.results:
        raise UserError(f"{folder} holds no result; run `make experiments`")
    figures = next(iter(found.results.values())).figures
    split, synthetic = figures["params"]["evaluate"]["split"], " **The corpus is synthetic.**" * figures["synthetic"]
    method = "../" * len(folder.parts) + "docs/experiments.md"
    lines = [
        f"# Results on the {split} split of `{figures['params']['crawl']['corpus']}`",
        f"`make experiments` writes this page from the files beside it. See [the method]({method}).{synthetic}",
        f"Metrics: `{figures['signature']}`",
    ]
    if missing := [row for row in ROWS if row not in found.results]:
        lines.append(f"Not run yet: {', '.join(f'`{row}`' for row in missing)}.")
    lines += [f"**`{row}` was run with {changes}.**" for row in found.results if (changes := _unusual(found, row))]
    ratings = [rating_table(folder)] if (folder / RATINGS).exists() else []
    sweep = [sweep_table(folder)] if (folder / SWEEP).exists() else []
    lines += [_markdown(table) for table in (claims(found), *all_tables(found), *sweep, *ratings) if table.rows]
    return "\n\n".join(lines) + "\n"


def _unusual(found: Comparison, row: str) -> str:
    """Where a result's training params are not its row's."""
    used = found.results[row].figures["params"]
    wanted = {f"train.{key}": value for key, value in asdict(TrainSettings()).items()}
    wanted |= {f"model.{key}": value for key, value in asdict(ModelSettings()).items()} | overrides(row)
    values = {f"{section}.{key}": value for section in ("model", "train") for key, value in used[section].items()}
    return ", ".join(f"`{name}={value}`" for name, value in values.items() if wanted.get(name, value) != value)


def _markdown(table: Table) -> str:
    rows = [table.header, ["---"] * len(table.header), *table.rows]
    return "\n".join([f"## {table.title}", "", table.note, "", *(f"| {' | '.join(row)} |" for row in rows)])
