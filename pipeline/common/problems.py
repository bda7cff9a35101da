"""The workspace's problems, joined from the tables."""

from model.algebra import System, parse
from model.common.errors import UserError
from model.text.tokens import Tokens
from pipeline.common.tables import EDGES, LABELS, NODES, PAIRS, SPLITS, Row


def holds_public_corpus() -> bool:
    """Return whether the stages before training have run here on the `public` corpus, the only one with MAWPS."""
    for table in (PAIRS, NODES, EDGES, LABELS):
        if not table.path.is_file():
            return False
    sources = PAIRS.read_arrow("source")["source"].unique().to_pylist()
    return "mawps" in sources


def read_split_pairs() -> list[Row]:
    """Return each row of the pairs table, with its split added."""
    pairs = PAIRS.read()
    splits = SPLITS.by_id("split", "group", "close_neighbour")
    if splits.keys() != {pair["id"] for pair in pairs}:
        raise UserError(f"{SPLITS.path} is not of the pairs in {PAIRS.path}; run `dvc repro {SPLITS.stage}`")
    return [pair | splits[pair["id"]] for pair in pairs]


def read_problems() -> list[Row]:
    """Return each row of the pairs table, with its split and its best match in the pool added."""
    labels = LABELS.by_id("match")
    return [pair | labels[pair["id"]] for pair in read_split_pairs()]


def as_pair(problem: Row) -> tuple[System, Tokens]:
    """Return a row's equations and text as the types that the model works with."""
    system = parse(problem["equations"])
    tokens = Tokens(words=tuple(problem["tokens"]), space_after=tuple(problem["space_after"]))
    return system, tokens
