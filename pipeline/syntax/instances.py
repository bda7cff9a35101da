"""A problem's graph in the form that the networks read."""

from model.networks.instance import POS_TAGS, Instance
from pipeline.common.tables import Row

_UNKNOWN_TAG = POS_TAGS.index("X")


def as_instance(name: str, pieces: list[int], starts: list[int], nodes: list[Row], edges: list[Row]) -> Instance:
    """Build an instance from its rows of the graph tables. `starts` holds where each token begins among the pieces."""
    node_numbers: dict[int, int] = {}
    node_pieces = []
    node_tags = []
    for node in nodes:
        token = node["token"]
        if token in node_numbers:
            continue  # a token has a row for each cell that holds it
        node_numbers[token] = len(node_numbers)
        node_pieces.append(starts[token])
        node_tags.append(_tag_number(node["pos"]))

    numbered_edges = []
    for edge in edges:
        numbered_edges.append([node_numbers[edge["source"]], node_numbers[edge["target"]]])
    return Instance(id=name, pieces=pieces, nodes=node_pieces, pos=node_tags, edges=numbered_edges)


def _tag_number(tag: str) -> int:
    if tag in POS_TAGS:
        return POS_TAGS.index(tag)
    return _UNKNOWN_TAG
