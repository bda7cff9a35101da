"""The corpus that the networks are timed on. It needs no parse trees or labels, which take long to make."""

from pipeline.common.tables import PAIRS, SPLITS, Row
from pipeline.training.corpus import Corpus, build_corpus
from pipeline.training.settings import TrainSettings


def problems_with_splits() -> list[Row]:
    splits = SPLITS.by_id("split", "group")
    return [pair | splits[pair["id"]] for pair in PAIRS.read()]


def corpus_without_pool() -> Corpus:
    """Return the corpus for a network that retrieves nothing. One problem stands in for the pool and every label."""
    problems = problems_with_splits()
    stand_in = next(problem["id"] for problem in problems if problem["split"] == "train")
    return build_corpus(
        problems=[problem | {"match": stand_in} for problem in problems],
        pool_ids=[stand_in],
        nodes={},
        edges={},
        settings=TrainSettings(),
        use_slots=True,
    )
