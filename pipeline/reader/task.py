"""What the English reader adds to the training loop. It trains for a fixed number of steps."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus
from torch.utils.data import DataLoader, Dataset

from model.common.devices import moved
from model.networks.base import Losses
from model.networks.layout import Packed, pack
from model.systems.plus.english.encoder import TextEncoder
from model.systems.plus.english.network import EnglishReader, pack_readings
from model.systems.plus.english.notation import REJECT
from pipeline.reader.examples import ExampleDrawer, ReaderExample
from pipeline.training.muon import Muon
from pipeline.training.progress import Progress
from pipeline.training.task import EpochResult, Step, TrainingTask

_EPOCHS = 16  # an epoch is the work between two saves
_GROUP = 16  # batches that are drawn together and sorted by length, so that they need less padding
_WARMUP_SHARE = 0.04
_DECAY_SHARE = 0.77
_DECODER_RATE_FACTOR = 8.0  # the decoder starts from random weights
_LOG_MARGIN = 1e-4  # keeps the loss finite when the reader is certain of a wrong reading


@dataclass(frozen=True)
class ReaderTraining:
    steps: int
    batch_size: int
    learning_rate: float  # of the encoder
    dropout: float
    seed: int
    frozen_layers: int = 0  # the lowest of the encoder; each saves a ninth of the time


@dataclass(frozen=True)
class ReaderBatch:
    texts: Packed
    readings: Packed  # R of them
    owners: Tensor  # (R,) the index of each reading's text
    is_right: Tensor  # (R,)
    is_scored: Tensor  # (R,) False for a rejection

    @classmethod
    def of(cls, examples: list[ReaderExample]) -> "ReaderBatch":
        readings = []
        owners = []
        is_right = []
        for index, example in enumerate(examples):
            for reading in (example.right, example.wrong):
                if reading is not None:
                    readings.append(reading)
                    owners.append(index)
                    is_right.append(reading is example.right)
        return cls(
            texts=pack([example.text for example in examples]),
            readings=pack_readings(readings),
            owners=torch.tensor(owners),
            is_right=torch.tensor(is_right),
            is_scored=torch.tensor([reading != [REJECT] for reading in readings]),
        )


@dataclass(frozen=True)
class _BatchGroups(Dataset[list[ReaderBatch]]):
    """A group depends only on its number, whichever process draws it."""

    drawer: ExampleDrawer
    training: ReaderTraining

    def __getitem__(self, number: int) -> list[ReaderBatch]:
        rng = random.Random(f"{self.training.seed} {number}")
        size = self.training.batch_size
        draws = []
        wanted = _GROUP * size
        while wanted > 0:
            draws.append(self.drawer.draw(rng)[:wanted])
            wanted -= len(draws[-1])
        draws.sort(key=lambda draw: len(draw[0].text) * rng.uniform(0.85, 1.15))
        examples = list(chain.from_iterable(draws))
        batches = [ReaderBatch.of(examples[start : start + size]) for start in range(0, len(examples), size)]
        rng.shuffle(batches)
        return batches


class EnglishReaderTask(TrainingTask):
    name = "English reader"
    clip_norm = 1.0

    def __init__(self, network: EnglishReader, drawer: ExampleDrawer, training: ReaderTraining, workers: int) -> None:
        self.network = network
        self.device = next(network.parameters()).device
        self.training = training
        self.workers = workers
        self.groups = _BatchGroups(drawer, training)
        self.epoch_steps = _GROUP * math.ceil(training.steps / (_GROUP * _EPOCHS))
        self.epochs = math.ceil(training.steps / self.epoch_steps)
        _freeze(network.encoder, layers=training.frozen_layers)
        self.optimizers = _optimizers(network)

    def steps_in(self, epoch: int) -> int:
        return min(self.epoch_steps, self.training.steps - (epoch - 1) * self.epoch_steps)

    def steps(self, epoch: int) -> Iterator[Step]:
        step = (epoch - 1) * self.epoch_steps
        end = step + self.steps_in(epoch)
        torch.manual_seed(self.training.seed + step)
        self.network.train()
        numbers = range(step // _GROUP, math.ceil(end / _GROUP))
        for group in DataLoader(self.groups, batch_size=None, sampler=numbers, num_workers=self.workers):
            for batch in group[: end - step]:
                yield Step(
                    batch=batch, loss_weight=1 / self.training.batch_size, learning_rate=self._learning_rate(step)
                )
                step += 1

    def _learning_rate(self, step: int) -> float:
        done = (step + 0.5) / self.training.steps
        return self.training.learning_rate * min(done / _WARMUP_SHARE, 1, (1 - done) / _DECAY_SHARE)

    def losses(self, network: nn.Module, batch: ReaderBatch) -> Losses:
        """A wrong reading of probability p has the loss -log(1 - p), which makes it unlikely (Welleck et al. 2020)."""
        batch = moved(batch, self.device)
        # The loop uses bfloat16 on a GPU only. This network is large enough to gain from it on a CPU that has it.
        with torch.autocast("cpu", enabled=self.device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()):
            log_probability, fit = network(batch.texts, batch.readings, batch.owners)
        if_wrong = -torch.log(_LOG_MARGIN - torch.expm1(log_probability))
        reading = torch.where(batch.is_right, -log_probability, if_wrong)
        scoring = softplus(torch.where(batch.is_right, -fit, fit)) * batch.is_scored
        return Losses({"reading": reading.sum(), "scoring": scoring.sum()})

    def logged(self, losses: Losses, step: Step) -> dict[str, Tensor]:
        return {name: step.loss_weight * part.detach() for name, part in losses.parts.items()}

    def summarize(self, totals: dict[str, Tensor], epoch: int) -> EpochResult:
        return EpochResult({name: total.item() / self.steps_in(epoch) for name, total in totals.items()})

    def rescue(self, progress: Progress, folder: Path) -> str:
        return "lower --learning-rate"


def _freeze(encoder: TextEncoder, layers: int) -> None:
    # Left as they are, the pieces that training never meets keep their places among those that it does.
    encoder.pieces.requires_grad_(False)
    if layers:
        for part in (encoder.echoes, encoder.positions, encoder.attentions[:layers], encoder.feed_forwards[:layers]):
            part.requires_grad_(False)


def _optimizers(network: EnglishReader) -> list[torch.optim.Optimizer]:
    """Return Muon for the decoder's layers, which it fits in fewer steps, and AdamW for the other weights."""
    encoder = []
    matrices = []
    others = []
    for name, weight in network.named_parameters():
        if name.startswith("encoder."):
            encoder.append(weight)
        elif weight.dim() == 2 and name.startswith(("self_attentions", "cross_attentions", "feed_forwards")):
            matrices.append(weight)
        else:
            others.append(weight)

    groups: list[dict[str, Any]] = [{"params": encoder}, {"params": others, "rate_factor": _DECODER_RATE_FACTOR}]
    muon = Muon(matrices, weight_decay=0.05)
    muon.param_groups[0]["rate_factor"] = _DECODER_RATE_FACTOR
    return [torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True), muon]
