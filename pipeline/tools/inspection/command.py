"""Look inside the pipeline: summarise a table, or follow one problem through the stages."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from model.common.console import say
from model.common.errors import UserError
from pipeline.common.tables import EDGES, NODES, PAIRS, TABLES, Table
from pipeline.tools.inspection.journey import follow, rows_if_built, rows_of
from pipeline.tools.inspection.summaries import overview, samples, summarize


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.inspect", description=__doc__)
    parser.add_argument("what", nargs="?", help=f"a problem id, a stage, or a table: {', '.join(TABLES)}")
    parser.add_argument("--rows", type=int, default=3, help="how many sample rows to show (default 3)")
    parser.add_argument("--draw", type=Path, metavar="IMAGE", help="draw the problem's graph to a .png, .svg or .pdf")
    parser.add_argument("--samples", action="store_true", help="show generated problems and the metrics")
    arguments = parser.parse_args()
    what = arguments.what or ""
    tables = _tables_named(what)

    if arguments.draw:
        _draw(what, arguments.draw)
    elif arguments.samples:
        _print_lines(samples(arguments.rows))
    elif tables:
        for table in tables:
            _print_lines(summarize(table, arguments.rows))
            print()
    elif what:
        _print_lines(follow(what))
    else:
        for line in overview():
            print(line)


def _tables_named(name: str) -> list[Table]:
    """Return the table of that name or path, or all the tables of that stage."""
    tables = []
    for table in TABLES.values():
        if name in (table.name, table.stage, str(table.path)):
            tables.append(table)
    return tables


def _draw(problem_id: str, path: Path) -> None:
    from pipeline.evaluation.reporting.drawing import draw_graph  # matplotlib is slow to import

    pairs = rows_if_built(PAIRS, problem_id)
    if not pairs:
        raise UserError(f"--draw needs the id of a problem in {PAIRS.path}, not {problem_id!r}")
    draw_graph(pairs[0]["tokens"], nodes=rows_of(NODES, problem_id), edges=rows_of(EDGES, problem_id), path=path)
    say(f"wrote {path}")


def _print_lines(lines: Iterable[str]) -> None:
    """Print all the lines, or none of them if making one fails."""
    print("\n".join(lines))
