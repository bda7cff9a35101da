"""A whole run: epochs, free-running validation, early stopping and resuming."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import torch

from model.common.console import say
from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from model.systems.checkpoint import save_checkpoint
from model.systems.neural import NeuralWriter
from pipeline.training.bleu import bleu, scoring_tokens
from pipeline.training.corpus import Corpus
from pipeline.training.distributed import DistributedContext
from pipeline.training.progress import Progress
from pipeline.training.settings import TrainSettings
from pipeline.training.trainer import EpochResult, Trainer

_LENGTH_REWARDS = (0.0, 0.25, 0.5, 1.0, 2.0, 4.0)


def train(
    corpus: Corpus,
    model: ModelSettings,
    settings: TrainSettings,
    distributed: DistributedContext,
    folder: Path,
    search: SearchSettings,
    initialize: Callable[[NeuralWriter], object] = id,
) -> tuple[NeuralWriter, Progress]:
    """The model of the best epoch. `folder` holds the state to resume from."""
    torch.manual_seed(settings.seed)
    writer = NeuralWriter(model, corpus.codec, corpus.text_length, corpus.pool)
    initialize(writer)
    first_kept = max(settings.min_epochs, writer.network.first_complete_epoch(settings.epochs))
    trainer = Trainer(corpus, writer, settings, distributed)
    progress = distributed.from_leader(Progress.load(folder) if distributed.leads else Progress())
    if progress.epochs:
        writer.network.load_state_dict(progress.weights)
        trainer.optimizer.load_state_dict(progress.optimizer)
        if distributed.leads:
            say(f"resuming after epoch {progress.epochs}")
    while progress.epochs < min(settings.epochs, progress.best_epoch + settings.patience):
        number, started = progress.epochs + 1, time.monotonic()
        result = trainer.epoch(number)
        if _has_diverged(result, writer):
            raise _divergence(number, writer, progress, folder, distributed)
        score = distributed.from_leader(validation_bleu(writer, corpus, search) if distributed.leads else 0.0)
        progress.weights = {name: weight.to("cpu", copy=True) for name, weight in writer.network.state_dict().items()}
        progress.optimizer = trainer.optimizer.state_dict()
        if all(score > row["validation_bleu"] for row in progress.curves[first_kept - 1 :]):
            progress.best_epoch, progress.best_weights = number, progress.weights
        progress.curves.append({"epoch": number, **result.losses, "validation_bleu": score})
        progress.domain_shares.append(result.domain_shares)
        if distributed.leads:
            progress.save(folder)
            say(_summary(number, result, score, time.monotonic() - started))
    writer.network.load_state_dict(progress.best_weights)
    return writer, progress


def validation_bleu(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> float:
    """From the equations alone. Teacher-forced loss sees the reference's domain and instance, and hides a collapse."""
    systems, references = zip(*corpus.validation, strict=True)
    written = writer.write(systems, search)
    return bleu([scoring_tokens(best.text) for best, *_ in written], [*map(scoring_tokens, references)])


def best_length_reward(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> float:
    """Climbs the validation BLEU from the middle of the choices."""

    @cache
    def score(at: int) -> float:
        found = validation_bleu(writer, corpus, replace(search, length_reward=_LENGTH_REWARDS[at]))
        say(f"length reward {_LENGTH_REWARDS[at]}: validation BLEU {found:.2f}")
        return found

    best = len(_LENGTH_REWARDS) // 2
    for step in (-1, 1):
        while 0 <= best + step < len(_LENGTH_REWARDS) and score(best + step) > score(best):
            best += step
        if best != len(_LENGTH_REWARDS) // 2:
            break
    return _LENGTH_REWARDS[best]


def _has_diverged(result: EpochResult, writer: NeuralWriter) -> bool:
    guessing = math.log(len(writer.codec.text_vocabulary))
    is_finite = math.isfinite(sum(result.losses.values())) and all(
        w.isfinite().all() for w in writer.network.parameters()
    )
    return not is_finite or result.losses["generation"] > 3 * guessing


def _divergence(
    epoch: int, writer: NeuralWriter, progress: Progress, folder: Path, distributed: DistributedContext
) -> UserError:
    message = f"the loss diverged in epoch {epoch}; lower train.learning_rate."
    if not progress.best_epoch:
        return UserError(f"{message} No epoch had ended, so there is no checkpoint to keep.")
    if distributed.leads:
        writer.network.load_state_dict(progress.best_weights)
        save_checkpoint(writer, folder / "checkpoint")
    return UserError(
        f"{message} The best checkpoint so far, of epoch {progress.best_epoch}, is {folder / 'checkpoint'}"
    )


def _summary(epoch: int, result: EpochResult, score: float, seconds: float) -> str:
    losses = ", ".join(f"{name} {loss:.2f}" for name, loss in result.losses.items())
    use = " ".join(f"{100 * share:.0f}" for share in result.domain_shares)
    return f"epoch {epoch} ({seconds:.0f} s): {losses}; validation BLEU {score:.1f}" + (use and f"; domain use % {use}")
