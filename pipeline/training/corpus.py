"""The pipeline's tables as training examples."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from model.algebra import System, parse
from model.pool import POS_TAGS, Instance
from model.text.codec import Codec
from model.text.tokens import Tokens
from pipeline.tables import EDGES, LABELS, NODES, PAIRS, POOL, SPLITS, Row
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


def read_problems() -> list[Row]:
    splits, labels = SPLITS.by_id("split", "group", "close_neighbour"), LABELS.by_id("match")
    return [pair | splits[pair["id"]] | labels[pair["id"]] for pair in PAIRS.read()]


def as_pair(problem: Row) -> tuple[System, Tokens]:
    return parse(problem["equations"]), Tokens(tuple(problem["tokens"]), tuple(problem["space_after"]))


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


def as_instance(name: str, pieces: list[int], starts: list[int], nodes: list[Row], edges: list[Row]) -> Instance:
    """From rows of the graph tables. `starts` holds where each token begins among the pieces."""
    tags = {node["token"]: POS_TAGS.index(node["pos"]) if node["pos"] in POS_TAGS else 0 for node in nodes}
    numbers = {token: number for number, token in enumerate(tags)}
    joined = [[numbers[edge["source"]], numbers[edge["target"]]] for edge in edges]
    return Instance(name, pieces, [starts[token] for token in tags], list(tags.values()), joined)
