"""Quantity Cell Graphs: quantities are joined to each other, and each to its own attributes."""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

import networkx as nx

from pipeline.common.tables import Row
from pipeline.syntax.cells import quantity_cells


class GraphRows(NamedTuple):
    """One graph as rows of the nodes table and of the edges table."""

    nodes: list[Row]
    edges: list[Row]


def build_graph(trees: Row, max_phrase_tokens: int, unused_numbers: Collection[str] = ()) -> "nx.Graph[int]":
    """Return the graph of one row of the trees table.

    A node is a token's index, and a quantity of several tokens is its first. A node's `role` is quantity or attribute.
    Its `cells` maps the number of each cell that holds it to the tree that put it there, or to None for a quantity.
    `unused_numbers` is the pairs table's column, which helps to tell the numbers that are no operands.
    """
    graph: nx.Graph[int] = nx.Graph()
    words = trees["tokens"]
    quantity_nodes = []
    for cell_number, cell in enumerate(quantity_cells(trees, max_phrase_tokens, unused_numbers)):
        quantity_node = cell.quantity.start
        quantity_nodes.append(quantity_node)
        sign = "-" if cell.is_negative else ""
        graph.add_node(quantity_node, role="quantity", word=sign + words[quantity_node], cells={cell_number: None})
        for token, tree in cell.attributes.items():
            if token not in graph:
                graph.add_node(token, role="attribute", word=words[token], cells={})
            graph.nodes[token]["cells"][cell_number] = tree
            graph.add_edge(quantity_node, token, kind="attribute")
    graph.add_edges_from(combinations(quantity_nodes, 2), kind="quantity")
    return graph


def graph_rows(trees: Row, max_phrase_tokens: int, unused_numbers: Collection[str] = ()) -> GraphRows:
    """Return the graph of one row of the trees table, as table rows. A node has a row for each cell that holds it."""
    graph = build_graph(trees, max_phrase_tokens, unused_numbers)
    nodes = []
    edges = []
    for token in sorted(graph):
        node = graph.nodes[token]
        for cell_number, tree in node["cells"].items():
            node_row = {
                "id": trees["id"],
                "token": token,
                "word": node["word"],
                "role": node["role"],
                "pos": trees["pos"][token],
                "cell": cell_number,
                "tree": tree,
            }
            nodes.append(node_row)
        for neighbour, edge in sorted(graph[token].items()):
            if neighbour > token:  # each edge is stored once
                edges.append({"id": trees["id"], "source": token, "target": neighbour, "kind": edge["kind"]})
    return GraphRows(nodes=nodes, edges=edges)
