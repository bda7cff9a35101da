"""disk-plus from start to finish."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from model.console import say
from model.plus.bundle import Bundle
from model.plus.checker import Checker
from model.plus.editor import Editor
from model.plus.reader import Reader
from model.plus.script import story_pieces
from model.plus.settings import PlusConfig
from model.pool import Instance
from pipeline.plus.examples import Examples, Material, make_examples
from pipeline.plus.habits import habits_of
from pipeline.plus.networks import Fitted, Job, fit_reader, fit_writer
from pipeline.plus.workers import SHARES, in_parallel
from pipeline.training.settings import TrainSettings


def all_examples(material: Material) -> Examples:
    examples = Examples()
    for share in in_parallel(partial(make_examples, material, SHARES), range(SHARES)):
        examples.edits += share.edits
        examples.lessons += share.lessons
    say(f"{len(examples.edits):,} examples for the writer, {len(examples.lessons):,} for the reader")
    return examples


def build(
    material: Material, examples: Examples, config: PlusConfig, train: TrainSettings, folder: Path
) -> tuple[Bundle, list[dict[str, float]]]:
    """The model, and the writer's losses. `folder` holds the state to resume from."""
    codec, reader_codec = material.codec, material.reader_codec
    pool = [
        Instance(it.id, [codec.ids.get(piece, 0) for piece in story_pieces(it.story)], it.nodes, it.pos, it.edges)
        for it in material.shelf.entries
    ]
    jobs: list[Callable[[], Fitted]] = [
        partial(fit_writer, Job(config, train, len(codec.vocabulary), folder), examples.edits, pool),
        partial(fit_reader, Job(config, train, len(reader_codec.vocabulary), folder), examples.lessons),
    ]
    (writer_weights, curves), (reader_weights, _) = in_parallel(_run, jobs)
    editor, reader = Editor(config, len(codec.vocabulary)), Reader(config, len(reader_codec.vocabulary))
    editor.load_state_dict(writer_weights)
    reader.load_state_dict(reader_weights)
    habits = habits_of(material, examples.edits)
    return Bundle(config, material.shelf, codec, habits, editor.eval(), Checker(reader, reader_codec)), curves


def _run(job: Callable[[], Fitted]) -> Fitted:
    return job()
