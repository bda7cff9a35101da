"""disk-plus from start to finish."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from model.common.console import say
from model.networks.instance import Instance
from model.systems.plus.checker.reader import Reader
from model.systems.plus.checker.verdicts import Checker
from model.systems.plus.parts import PlusParts
from model.systems.plus.settings import PlusConfig
from model.systems.plus.writer.codec import story_pieces
from model.systems.plus.writer.network import WriterNetwork
from pipeline.common.workers import SHARES, in_parallel
from pipeline.synthesis.examples import Examples, Material, make_examples
from pipeline.synthesis.training_phrases import training_phrases_of
from pipeline.training.plus.networks import Fitted, Job, fit_reader, fit_writer
from pipeline.training.settings import TrainSettings


def all_examples(material: Material) -> Examples:
    examples = Examples()
    for share in in_parallel(partial(make_examples, material, SHARES), range(SHARES)):
        examples.writer_examples += share.writer_examples
        examples.reader_examples += share.reader_examples
    say(f"{len(examples.writer_examples):,} examples for the writer, {len(examples.reader_examples):,} for the reader")
    return examples


def build(
    material: Material, examples: Examples, config: PlusConfig, train: TrainSettings, folder: Path
) -> tuple[PlusParts, list[dict[str, float]]]:
    """The model, and the writer's losses. `folder` holds the state to resume from."""
    codec, reader_codec = material.codec, material.reader_codec
    pool = [
        Instance(it.id, [codec.ids.get(piece, 0) for piece in story_pieces(it.story)], it.nodes, it.pos, it.edges)
        for it in material.story_index.entries
    ]
    jobs: list[Callable[[], Fitted]] = [
        partial(fit_writer, Job(config, train, len(codec.vocabulary), folder), examples.writer_examples, pool),
        partial(fit_reader, Job(config, train, len(reader_codec.vocabulary), folder), examples.reader_examples),
    ]
    (writer_weights, curves), (reader_weights, _) = in_parallel(_run, jobs)
    editor, reader = WriterNetwork(config, len(codec.vocabulary)), Reader(config, len(reader_codec.vocabulary))
    editor.load_state_dict(writer_weights)
    reader.load_state_dict(reader_weights)
    training_phrases = training_phrases_of(material, examples.writer_examples)
    return PlusParts(
        config, material.story_index, codec, training_phrases, editor.eval(), Checker(reader, reader_codec)
    ), curves


def _run(job: Callable[[], Fitted]) -> Fitted:
    return job()
