"""Training disk-plus's writer and reader side by side, each in a process of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch

from model.common.console import say
from model.common.devices import pick_device
from model.networks.instance import Instance
from model.systems.plus.checker.reader import Reader
from model.systems.plus.checker.verdicts import Checker
from model.systems.plus.parts import Networks, PlusParts
from model.systems.plus.settings import PlusConfig
from model.systems.plus.writer.codec import story_pieces
from model.systems.plus.writer.network import WriterNetwork
from model.text.codec import UNKNOWN
from pipeline.common.workers import SHARES, in_parallel
from pipeline.synthesis.examples import Examples, ExampleSources, ReaderExample, WriterExample, make_examples
from pipeline.synthesis.training_phrases import training_phrases_of
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import fit
from pipeline.training.plus.tasks import ReaderTask, WriterTask
from pipeline.training.progress import Progress
from pipeline.training.settings import TrainSettings

Curves = list[dict[str, float]]


@dataclass(frozen=True)
class Job:
    """What a process needs to train one of the networks. `folder` holds the state to resume from."""

    config: PlusConfig
    settings: TrainSettings
    folder: Path

    def start(self) -> torch.device:
        """Take this process's share of the threads, and seed the network's first weights."""
        threads = self.settings.threads or torch.get_num_threads()
        torch.set_num_threads(max(1, threads // SHARES))
        torch.manual_seed(self.settings.seed)
        return pick_device(self.settings.device)


def build_parts(sources: ExampleSources, job: Job) -> tuple[PlusParts, Curves]:
    """Return the trained model, and the writer's losses."""
    examples = _all_examples(sources)
    writer_vocabulary = len(sources.codec.vocabulary)
    reader_vocabulary = len(sources.reader_codec.vocabulary)
    fittings: list[Callable[[], Progress]] = [
        partial(fit_writer, job, writer_vocabulary, examples=examples.writer_examples, pool=_pool(sources)),
        partial(fit_reader, job, reader_vocabulary, examples=examples.reader_examples),
    ]
    writer_progress, reader_progress = in_parallel(_call, fittings)

    writer = WriterNetwork(job.config, writer_vocabulary)
    writer.load_state_dict(writer_progress.weights)
    reader = Reader(job.config, reader_vocabulary)
    reader.load_state_dict(reader_progress.weights)
    networks = Networks(
        writer=writer.eval(),
        checker=Checker(reader, sources.reader_codec),
        training_phrases=training_phrases_of(sources, examples.writer_examples),
    )
    parts = PlusParts(
        config=job.config,
        codec=sources.codec,
        load_story_index=lambda: sources.story_index,
        load_networks=lambda: networks,
    )
    return parts, writer_progress.curves


def fit_writer(job: Job, vocabulary: int, examples: list[WriterExample], pool: list[Instance]) -> Progress:
    device = job.start()
    task = WriterTask(
        network=WriterNetwork(job.config, vocabulary).to(device),
        examples=examples,
        pool=pool,
        total_steps=job.config.plus.writer_steps,
        seed=job.settings.seed,
    )
    return _without_optimizers(fit(task, distributed=DistributedContext(device), folder=job.folder / task.name))


def fit_reader(job: Job, vocabulary: int, examples: list[ReaderExample]) -> Progress:
    device = job.start()
    task = ReaderTask(
        network=Reader(job.config, vocabulary).to(device),
        examples=examples,
        total_steps=job.config.plus.reader_steps,
        seed=job.settings.seed,
    )
    return _without_optimizers(fit(task, distributed=DistributedContext(device), folder=job.folder / task.name))


def _without_optimizers(progress: Progress) -> Progress:
    """Leave out the optimisers' state, which may lie on a GPU and so can't be sent to the parent process."""
    return Progress(curves=progress.curves, weights=progress.weights)


def _all_examples(sources: ExampleSources) -> Examples:
    examples = Examples()
    for share in in_parallel(partial(make_examples, sources, SHARES), range(SHARES)):
        examples.writer_examples += share.writer_examples
        examples.reader_examples += share.reader_examples
    say(f"{len(examples.writer_examples):,} examples for the writer, {len(examples.reader_examples):,} for the reader")
    return examples


def _pool(sources: ExampleSources) -> list[Instance]:
    pool = []
    for entry in sources.story_index.entries:
        pieces = [sources.codec.ids.get(piece, UNKNOWN) for piece in story_pieces(entry.story)]
        pool.append(Instance(id=entry.id, pieces=pieces, nodes=entry.nodes, pos=entry.pos, edges=entry.edges))
    return pool


def _call(fitting: Callable[[], Progress]) -> Progress:
    return fitting()
