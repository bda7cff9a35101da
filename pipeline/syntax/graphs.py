"""Quantity Cell Graphs: quantities are joined to each other, and each to its own attributes."""

from itertools import combinations

import networkx as nx

from pipeline.common.tables import Row
from pipeline.syntax.cells import quantity_cells


def build_graph(trees: Row, max_phrase: int) -> "nx.Graph[int]":
    """A node is a token's index; a quantity of several tokens is its first. `cells` maps each cell to a source tree."""
    graph: nx.Graph[int] = nx.Graph()
    cells = quantity_cells(trees, max_phrase)
    for number, cell in enumerate(cells):
        graph.add_node(cell.quantity.start, role="quantity", cells={number: None})
        for token, tree in cell.attributes.items():
            graph.add_edge(cell.quantity.start, token, kind="attribute")
            graph.nodes[token]["role"] = "attribute"
            graph.nodes[token].setdefault("cells", {})[number] = tree
    graph.add_edges_from(combinations((cell.quantity.start for cell in cells), 2), kind="quantity")
    return graph


def graph_rows(trees: Row, max_phrase: int) -> tuple[list[Row], list[Row]]:
    """Rows of the nodes table, one for each token and cell, and of the edges table."""
    graph = build_graph(trees, max_phrase)
    nodes = [
        {
            "id": trees["id"],
            "token": token,
            "word": trees["tokens"][token],
            "role": node["role"],
            "pos": trees["pos"][token],
            "cell": cell,
            "tree": tree,
        }
        for token, node in sorted(graph.nodes.items())
        for cell, tree in node["cells"].items()
    ]
    joined = sorted((min(a, b), max(a, b), edge["kind"]) for a, b, edge in graph.edges(data=True))
    return nodes, [{"id": trees["id"], "source": a, "target": b, "kind": kind} for a, b, kind in joined]
