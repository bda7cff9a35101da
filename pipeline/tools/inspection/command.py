"""Look inside the pipeline: summarise a table, or follow one problem through the stages."""

import argparse
from pathlib import Path

from model.common.console import say
from model.common.errors import UserError
from pipeline.common.tables import EDGES, NODES, PAIRS, TABLES
from pipeline.tools.inspection.journey import follow, rows_of
from pipeline.tools.inspection.summaries import samples, summarize


def draw(problem: str, path: Path) -> None:
    from pipeline.evaluation.reporting.drawing import draw_graph  # matplotlib is slow to import

    pairs = rows_of(PAIRS, problem)
    if not pairs:
        raise UserError(f"--draw needs the id of a problem in {PAIRS.path}, not {problem!r}")
    nodes, edges = (table.grouped([problem]).get(problem, []) for table in (NODES, EDGES))
    draw_graph(pairs[0]["tokens"], nodes, edges, path)
    say(f"wrote {path}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.inspect", description=__doc__)
    parser.add_argument("what", nargs="?", help=f"a problem id, a stage, or a table: {', '.join(TABLES)}")
    parser.add_argument("--rows", type=int, default=3, help="how many sample rows to show (default 3)")
    parser.add_argument("--draw", type=Path, metavar="IMAGE", help="draw the problem's graph to a .png, .svg or .pdf")
    parser.add_argument("--samples", action="store_true", help="show generated problems and the metrics")
    arguments = parser.parse_args()
    what = arguments.what or ""
    tables = [table for table in TABLES.values() if what in (table.name, table.stage, str(table.path))]
    if arguments.draw:
        draw(what, arguments.draw)
    elif arguments.samples:
        print(*samples(arguments.rows), sep="\n")
    elif tables:
        for table in tables:
            print(*summarize(table, arguments.rows), "", sep="\n")
    elif what:
        print(*follow(what), sep="\n")
    else:
        for table in TABLES.values():
            size = f"{len(table.read_arrow('id')):,} rows" if table.path.is_file() else "not built yet"
            print(f"{table.stage:<10}{table.name:<12}{size}")
