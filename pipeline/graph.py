"""Stage `graph`: each problem's Quantity Cell Graph."""

from dataclasses import dataclass

from model.console import say
from model.settings import bounded
from pipeline.stage import read_params, run
from pipeline.syntax.graphs import graph_rows
from pipeline.tables import EDGES, NODES, TREES


@dataclass(frozen=True)
class GraphSettings:
    max_phrase_tokens: int = bounded(8, 0)


def main() -> None:
    settings = read_params("graph", GraphSettings)
    graphs = [graph_rows(trees, settings.max_phrase_tokens) for trees in TREES.read()]
    NODES.write(node for nodes, _ in graphs for node in nodes)
    EDGES.write(edge for _, edges in graphs for edge in edges)
    say(f"{len(graphs):,} graphs, of which {sum(not nodes for nodes, _ in graphs):,} have no quantity")


if __name__ == "__main__":
    run(main)
