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
    group: int  # twins share it
    label: int  # the place in the pool of its best match by BERTScore


@dataclass(frozen=True)
class Corpus:
    codec: Codec
    examples: list[Example]
    pool: list[Instance]
    pool_groups: list[int]
    validation: list[tuple[System, str]]  # equations, and the reference text

    @property
    def text_length(self) -> int:
        return max(len(example.text) for example in self.examples)


def read_corpus(settings: TrainSettings, use_slots: bool, codec_class: type[Codec] = Codec) -> Corpus:
    pool_ids = [member["id"] for member in POOL.read()]
    return build_corpus(
        problems=read_problems(),
        pool_ids=pool_ids,
        nodes=NODES.grouped(pool_ids),
        edges=EDGES.grouped(pool_ids),
        settings=settings,
        use_slots=use_slots,
        codec_class=codec_class,
    )


def build_corpus(
    problems: Sequence[Row],
    pool_ids: Sequence[str],
    nodes: Mapping[str, list[Row]],
    edges: Mapping[str, list[Row]],
    settings: TrainSettings,
    use_slots: bool,
    codec_class: type[Codec] = Codec,
) -> Corpus:
    """Learn a vocabulary from the training split, and encode that split. Test items are never read."""
    training = [problem for problem in problems if problem["split"] == "train"]
    pairs = [as_pair(problem) for problem in training]
    codec = codec_class.learn(pairs, use_slots=use_slots, min_count=settings.min_count)

    place_in_pool = {problem_id: place for place, problem_id in enumerate(pool_ids)}
    group_numbers: dict[str, int] = {}
    examples = []
    instances = {}
    instance_groups = {}
    for problem, (system, tokens) in zip(training, pairs, strict=True):
        text, token_starts = codec.encode_text(tokens, system)
        group = group_numbers.setdefault(problem["group"], len(group_numbers))
        label = place_in_pool[problem["match"]]
        examples.append(Example(equations=codec.encode_equations(system), text=text, group=group, label=label))

        problem_id = problem["id"]
        if problem_id in place_in_pool:
            instances[problem_id] = as_instance(
                problem_id, text, token_starts, nodes=nodes.get(problem_id, []), edges=edges.get(problem_id, [])
            )
            instance_groups[problem_id] = group

    return Corpus(
        codec=codec,
        examples=examples,
        pool=[instances[problem_id] for problem_id in pool_ids],
        pool_groups=[instance_groups[problem_id] for problem_id in pool_ids],
        validation=validation_sample(problems, settings),
    )


def validation_sample(problems: Sequence[Row], settings: TrainSettings) -> list[tuple[System, str]]:
    held_out = [problem for problem in problems if problem["split"] == "validation"]
    sample = random.Random(0).sample(held_out, min(settings.validation_sample, len(held_out)))
    return [(parse(problem["equations"]), problem["text"]) for problem in sample]
