"""`disk`: an epoch of DISK beside one of our Transformer."""

import torch

from model.networks.settings import ModelSettings
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.timing import median_seconds, ratio
from pipeline.tools.benchmarks.training import TRAINING, TRANSFORMER, trainer_of, untrained
from pipeline.training.corpus import read_corpus


def benchmark(device: torch.device) -> Row:
    corpus = read_corpus(TRAINING, use_slots=True)
    torch.manual_seed(0)
    transformer = trainer_of(untrained(TRANSFORMER, corpus), corpus=corpus, device=device)
    disk = trainer_of(untrained(ModelSettings(name="disk"), corpus), corpus=corpus, device=device)
    # DISK's first epoch is cheaper, since the matcher picks nothing in it.
    seconds = median_seconds({"transformer": lambda: transformer.epoch(2), "disk": lambda: disk.epoch(2)}, repeats=1)
    return {"disk_over_transformer": ratio(seconds["disk"], seconds["transformer"]), "seconds": seconds}
