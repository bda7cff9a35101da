"""Stage `train`: fit the model, and write its checkpoint and curves."""

import shutil
import sys
from collections.abc import Callable
from dataclasses import replace

import torch

from model.common.console import say
from model.common.devices import pick_device
from model.networks.settings import ModelSettings, SearchSettings
from model.stories.corpus_index import CorpusIndex, CorpusProblem
from model.systems.checkpoint import save_checkpoint, save_retriever
from model.systems.neural import NeuralWriter, codec_class
from pipeline.common.problems import as_pair, read_problems
from pipeline.common.stage import read_params, run
from pipeline.common.tables import CHECKPOINT, EDGES, LABELS, NODES, PAIRS, POOL, SPLITS
from pipeline.training.corpus import read_corpus
from pipeline.training.curves import write_curves
from pipeline.training.distributed import DistributedContext, launch, needs_launch
from pipeline.training.loop import best_length_reward, train
from pipeline.training.pretrained import BartSettings, Pretrained
from pipeline.training.progress import run_folder, source_files
from pipeline.training.settings import TrainSettings


def index_training_pairs() -> None:
    rows = [problem for problem in read_problems() if problem["split"] == "train"]
    save_retriever(CorpusIndex([CorpusProblem.of(row["id"], *as_pair(row)) for row in rows]), CHECKPOINT)
    write_curves([])
    say(f"indexed {len(rows):,} pairs in {CHECKPOINT}")


def train_network(network: ModelSettings, settings: TrainSettings) -> None:
    search, origin = read_params("generate", SearchSettings), None
    if needs_launch(settings.processes):
        sys.exit(launch("pipeline.train", settings.processes))
    if settings.threads:
        torch.set_num_threads(settings.threads)
    distributed = DistributedContext.join(pick_device(settings.device))
    initialize: Callable[[NeuralWriter], object] = id
    if network.name == "bart":
        origin = read_params("bart", BartSettings)
        pretrained, settings = Pretrained(origin.model), origin.applied_to(settings)
        network, initialize = pretrained.sized(network), pretrained.load_into
        corpus = pretrained.corpus(read_problems(), settings, network.slots)
    else:
        corpus = read_corpus(settings, network.slots, codec_class(network.name))
    greedy = replace(search, beam=1)  # validation after each epoch is greedy, for speed
    data = [table.path for table in (PAIRS, SPLITS, NODES, EDGES, POOL, LABELS)]
    folder = run_folder([*data, *source_files()], (network, settings, greedy, origin))
    if distributed.leads:
        say(
            f"training {network.name} on {len(corpus.examples):,} pairs, on {distributed.size} x {distributed.device.type}"
        )
    writer, progress = train(corpus, network, settings, distributed, folder, greedy, initialize)
    if distributed.leads:
        if settings.tune_length_reward:
            writer.length_reward = best_length_reward(writer, corpus, search)
        save_checkpoint(writer, CHECKPOINT)
        write_curves(progress.curves, progress.domain_shares[progress.best_epoch - 1])
        shutil.rmtree(folder, ignore_errors=True)
        say(f"kept epoch {progress.best_epoch} in {CHECKPOINT}")
    distributed.leave()


def main() -> None:
    network, settings = read_params("model", ModelSettings), read_params("train", TrainSettings)
    if network.name == "disk-plus":
        from pipeline.training.plus.stage import train_plus  # it loads spaCy, which the other systems train without

        train_plus(network, settings)
    elif network.name == "retrieval":
        index_training_pairs()
    else:
        train_network(network, settings)


if __name__ == "__main__":
    run(main)
