"""A problem's graph in the form that the networks read."""

from model.networks.instance import POS_TAGS, Instance
from pipeline.common.tables import Row


def as_instance(name: str, pieces: list[int], starts: list[int], nodes: list[Row], edges: list[Row]) -> Instance:
    """From rows of the graph tables. `starts` holds where each token begins among the pieces."""
    tags = {node["token"]: POS_TAGS.index(node["pos"]) if node["pos"] in POS_TAGS else 0 for node in nodes}
    numbers = {token: number for number, token in enumerate(tags)}
    joined = [[numbers[edge["source"]], numbers[edge["target"]]] for edge in edges]
    return Instance(name, pieces, [starts[token] for token in tags], list(tags.values()), joined)
