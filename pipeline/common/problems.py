"""The workspace's problems, joined from the tables."""

from model.algebra import System, parse
from model.text.tokens import Tokens
from pipeline.common.tables import EDGES, LABELS, NODES, PAIRS, SPLITS, Row


def holds_public_corpus() -> bool:
    """Return whether the stages before training have run here on the `public` corpus, the only one with MAWPS."""
    for table in (PAIRS, NODES, EDGES, LABELS):
        if not table.path.is_file():
            return False
    sources = PAIRS.read_arrow("source")["source"].unique().to_pylist()
    return "mawps" in sources


def read_problems() -> list[Row]:
    """Return each row of the pairs table, with its split and its best match in the pool added."""
    splits = SPLITS.by_id("split", "group", "close_neighbour")
    labels = LABELS.by_id("match")
    problems = []
    for pair in PAIRS.read():
        problems.append(pair | splits[pair["id"]] | labels[pair["id"]])
    return problems


def as_pair(problem: Row) -> tuple[System, Tokens]:
    """Return a row's equations and text as the types that the model works with."""
    system = parse(problem["equations"])
    tokens = Tokens(words=tuple(problem["tokens"]), space_after=tuple(problem["space_after"]))
    return system, tokens
