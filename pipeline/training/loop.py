"""The training loop of every network: epochs, validation, early stopping and resuming."""

import time
from pathlib import Path

from model.common.console import say
from model.common.errors import UserError
from pipeline.training.distributed import DistributedContext
from pipeline.training.progress import Progress
from pipeline.training.task import EpochResult, TrainingTask
from pipeline.training.trainer import Trainer


def fit(task: TrainingTask, distributed: DistributedContext, folder: Path) -> Progress:
    """Train the task's network, and leave it with the best epoch's weights. `folder` holds the state to resume from."""
    trainer = Trainer(task, distributed)
    progress = _resumed(task, distributed=distributed, folder=folder)

    while progress.epochs < min(task.epochs, progress.best_epoch + task.patience):
        epoch = progress.epochs + 1
        started = time.monotonic()
        result = trainer.epoch(epoch)
        if task.has_diverged(result):
            advice = task.rescue(progress, folder)
            raise UserError(f"{task.name}: the loss diverged in epoch {epoch}; {advice}")

        score = distributed.from_leader(task.validate() if distributed.leads else None)
        _record(task, progress=progress, result=result, score=score)
        if distributed.leads:
            progress.save(folder)
            seconds = time.monotonic() - started
            say(f"{task.name}, epoch {epoch} of {task.epochs} ({seconds:.0f} s): {_summary(result, score)}")

    task.network.load_state_dict(progress.best_weights)
    return progress


def _resumed(task: TrainingTask, distributed: DistributedContext, folder: Path) -> Progress:
    """Restore the network and the optimisers to the last saved epoch, if there is one."""
    progress = distributed.from_leader(Progress.load(folder) if distributed.leads else Progress())
    if progress.epochs:
        task.network.load_state_dict(progress.weights)
        for optimizer, state in zip(task.optimizers, progress.optimizers, strict=True):
            optimizer.load_state_dict(state)
        if distributed.leads:
            say(f"{task.name}: resuming after epoch {progress.epochs}")
    return progress


def _record(task: TrainingTask, progress: Progress, result: EpochResult, score: float | None) -> None:
    """Add a finished epoch to the progress."""
    epoch = progress.epochs + 1
    progress.weights = {name: weight.to("cpu", copy=True) for name, weight in task.network.state_dict().items()}
    progress.optimizers = [optimizer.state_dict() for optimizer in task.optimizers]

    rivals = progress.curves[task.first_kept_epoch - 1 :]
    if score is None or all(score > rival["validation_bleu"] for rival in rivals):
        progress.best_epoch = epoch
        progress.best_weights = progress.weights

    row = {"epoch": epoch, **result.losses}
    if score is not None:
        row["validation_bleu"] = score
    progress.curves.append(row)
    progress.domain_shares.append(result.domain_shares)


def _summary(result: EpochResult, score: float | None) -> str:
    summary = ", ".join(f"{name} {loss:.2f}" for name, loss in result.losses.items())
    if score is not None:
        summary += f"; validation BLEU {score:.1f}"
    if result.domain_shares:
        summary += "; domain use % " + " ".join(f"{100 * share:.0f}" for share in result.domain_shares)
    return summary
