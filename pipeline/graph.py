"""Stage `graph`: each problem's Quantity Cell Graph."""

from model.common.console import say
from pipeline.common.stage import read_params, run
from pipeline.common.tables import EDGES, NODES, TREES
from pipeline.syntax.graphs import graph_rows
from pipeline.syntax.settings import GraphSettings


def main() -> None:
    settings = read_params("graph", GraphSettings)
    graphs = [graph_rows(trees, settings.max_phrase_tokens) for trees in TREES.read()]
    NODES.write(node for nodes, _ in graphs for node in nodes)
    EDGES.write(edge for _, edges in graphs for edge in edges)
    say(f"{len(graphs):,} graphs, of which {sum(not nodes for nodes, _ in graphs):,} have no quantity")


if __name__ == "__main__":
    run(main)
