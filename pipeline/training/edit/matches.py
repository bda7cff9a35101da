"""The instances that each clean training pair may be edited from, with their BERTScore against it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from model.algebra import parse, shape
from model.stories.corpus_index import as_neighbour
from model.systems.disk_edit.instances import InstanceIndex, fits
from pipeline.common.tables import Row
from pipeline.corpora.similarity import outlines, similar_pairs
from pipeline.training.edit.problems import graphed

SAME_SHAPE = "same shape"  # the matcher's shortlist
RANDOM = "random"  # its shortlist without `model.same_shape`
ALIKE = "alike"  # a problem that fits and has nearly the same words, such as a twin

_ALIKE_SIMILARITY = 0.3


def matches_of(pairs: Sequence[Row]) -> Iterator[Row]:
    """Yield the rows of the matches table, without their scores. No shortlist holds the pair's own twins."""
    problems = [graphed(pair, nodes=[], edges=[]) for pair in pairs]
    shapes = [shape(parse(pair["equations"])) for pair in pairs]
    index = InstanceIndex(problems)
    twins = defaultdict(set)
    for pair in pairs:
        twins[pair["group"]].add(pair["id"])

    for pair, wanted in zip(pairs, shapes, strict=True):
        for kind in (SAME_SHAPE, RANDOM):
            for problem in index.shortlist(wanted, same_shape=kind == SAME_SHAPE, barred=twins[pair["group"]]):
                yield {"id": pair["id"], "instance": problem.id, "kind": kind}

    stories = outlines([pair["tokens"] for pair in pairs])
    for first, second, _ in similar_pairs(stories, _ALIKE_SIMILARITY):
        for target, instance in ((first, second), (second, first)):
            neighbour = as_neighbour(problems[instance], shapes[target])
            if fits(neighbour, shapes[target]):
                yield {"id": pairs[target]["id"], "instance": pairs[instance]["id"], "kind": ALIKE}
