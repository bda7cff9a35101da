"""Stage `graph`: each problem's Quantity Cell Graph."""

from model.common.console import say
from model.common.errors import UserError
from pipeline.common.stage import read_params, run
from pipeline.common.tables import EDGES, NODES, PAIRS, TREES
from pipeline.syntax.graphs import graph_rows
from pipeline.syntax.settings import GraphSettings


def main() -> None:
    settings = read_params("graph", GraphSettings)
    problems = TREES.read()
    pairs = PAIRS.by_id("unused_numbers")
    if any(trees["id"] not in pairs for trees in problems):
        raise UserError(f"{TREES.path} was made from other pairs; run `dvc repro parse`")
    nodes = []
    edges = []
    empty_graphs = 0
    for trees in problems:
        graph = graph_rows(trees, settings.max_phrase_tokens, unused_numbers=pairs[trees["id"]]["unused_numbers"])
        nodes.extend(graph.nodes)
        edges.extend(graph.edges)
        if not graph.nodes:
            empty_graphs += 1
    NODES.write(nodes)
    EDGES.write(edges)
    say(f"{len(problems):,} graphs, of which {empty_graphs:,} have no quantity")


if __name__ == "__main__":
    run(main)
