"""results/<corpus>/README.md: every table, made from the result files beside it."""

from pathlib import Path

from pipeline.experiments.claims import claims
from pipeline.experiments.comparison import Comparison, Table
from pipeline.experiments.rows import ROWS
from pipeline.experiments.tables import all_tables
from pipeline.rating.summary import RATINGS, rating_table


def results_page(folder: Path) -> str:
    found = Comparison.read(folder)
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
    ratings = [rating_table(folder)] if (folder / RATINGS).exists() else []
    lines += [_markdown(table) for table in (claims(found), *all_tables(found), *ratings) if table.rows]
    return "\n\n".join(lines) + "\n"


def _markdown(table: Table) -> str:
    rows = [table.header, ["---"] * len(table.header), *table.rows]
    return "\n".join([f"## {table.title}", "", table.note, "", *(f"| {' | '.join(row)} |" for row in rows)])
