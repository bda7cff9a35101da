"""The pipeline's tables as training examples."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from model.algebra import System, parse
from model.networks.instance import Instance
from model.text.codec import Codec
from pipeline.common.problems import as_pair, read_problems
from pipeline.common.tables import EDGES, NODES, POOL, Row
from pipeline.syntax.instances import as_instance
from pipeline.training.settings import TrainSettings


@dataclass(frozen=True)
class Example:
    equations: list[tuple[int, ...]]
    text: list[int]
    group: int
    label: int  # in the pool


@dataclass(frozen=True)
class Corpus:
    codec: Codec
    examples: list[Example]
    pool: list[Instance]
    pool_groups: list[int]
    validation: list[tuple[System, str]]

    @property
    def text_length(self) -> int:
        return max(len(example.text) for example in self.examples)


def validation_sample(problems: Sequence[Row], settings: TrainSettings) -> list[tuple[System, str]]:
    held_out = [problem for problem in problems if problem["split"] == "validation"]
    sample = random.Random(0).sample(held_out, min(settings.validation_sample, len(held_out)))
    return [(parse(row["equations"]), row["text"]) for row in sample]


def read_corpus(settings: TrainSettings, use_slots: bool, kind: type[Codec] = Codec) -> Corpus:
    pool = [member["id"] for member in POOL.read()]
    return build_corpus(read_problems(), pool, NODES.grouped(pool), EDGES.grouped(pool), settings, use_slots, kind)


def build_corpus(
    problems: Sequence[Row],
    pool_ids: Sequence[str],
    nodes: Mapping[str, list[Row]],
    edges: Mapping[str, list[Row]],
    settings: TrainSettings,
    use_slots: bool,
    kind: type[Codec] = Codec,
) -> Corpus:
    """Test items are never read, and validation items only to be generated for."""
    training = [problem for problem in problems if problem["split"] == "train"]
    pairs = [*map(as_pair, training)]
    codec = kind.learn(pairs, use_slots, settings.min_count)
    places = {identifier: place for place, identifier in enumerate(pool_ids)}
    groups: dict[str, int] = {}
    examples, members = [], {}
    for row, (system, tokens) in zip(training, pairs, strict=True):
        text, starts = codec.encode_text(tokens, system)
        group = groups.setdefault(row["group"], len(groups))
        examples.append(Example(codec.encode_equations(system), text, group, places[row["match"]]))
        if (name := row["id"]) in places:
            members[name] = as_instance(name, text, starts, nodes.get(name, []), edges.get(name, [])), group
    validation = validation_sample(problems, settings)
    return Corpus(codec, examples, [members[i][0] for i in pool_ids], [members[i][1] for i in pool_ids], validation)
