"""The workspace's problems, joined from the tables."""

from model.algebra import System, parse
from model.text.tokens import Tokens
from pipeline.common.tables import EDGES, LABELS, NODES, PAIRS, SPLITS, Row


def holds_public_corpus() -> bool:
    is_whole = all(table.path.is_file() for table in (PAIRS, NODES, EDGES, LABELS))
    return is_whole and "mawps" in PAIRS.read_arrow("source")["source"].unique().to_pylist()


def read_problems() -> list[Row]:
    splits, labels = SPLITS.by_id("split", "group", "close_neighbour"), LABELS.by_id("match")
    return [pair | splits[pair["id"]] | labels[pair["id"]] for pair in PAIRS.read()]


def as_pair(problem: Row) -> tuple[System, Tokens]:
    return parse(problem["equations"]), Tokens(tuple(problem["tokens"]), tuple(problem["space_after"]))
