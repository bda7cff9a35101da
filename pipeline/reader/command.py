"""Train, tune, test and install the English reader, with the public corpus's tables in data/. See docs/checking.md."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from model import PACKAGED_MODEL
from model.common.atomic import atomic_path
from model.common.console import say
from pipeline.reader.cases import cases_of
from pipeline.reader.folders import install, load_checker, save_checker
from pipeline.reader.measuring import (
    choose_thresholds,
    compare_methods,
    count_verdicts,
    gather_evidence,
    verdict_for,
)
from pipeline.reader.sources import FOLDER
from pipeline.reader.task import ReaderTraining
from pipeline.reader.training import train_reader

_RESULTS = Path("results/checking")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.reader", description=__doc__)
    parser.add_argument("step", choices=["train", "tune", "test", "install"])
    parser.add_argument("--reader", type=Path, default=FOLDER / "trained", help="the folder of the reader's files")
    parser.add_argument("--into", type=Path, default=PACKAGED_MODEL, help="the disk-plus checkpoint to install it in")
    parser.add_argument("--workers", type=int, default=0, help="processes that draw examples, or check texts")
    parser.add_argument(
        "--encoder",
        default="sentence-transformers/all-MiniLM-L6-v2",
        help="a hub name or a folder",
    )
    parser.add_argument("--steps", type=int, default=2764)
    parser.add_argument("--batch-size", type=int, default=24)
    parser.add_argument("--learning-rate", type=float, default=1.6e-4)
    parser.add_argument("--dropout", type=float, default=0.0)
    parser.add_argument("--frozen-layers", type=int, default=0, help="the lowest layers of the encoder to leave as is")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if min(arguments.steps, arguments.batch_size) < 1 or min(arguments.workers, arguments.frozen_layers) < 0:
        parser.error("--steps and --batch-size must be at least 1, and --workers and --frozen-layers at least 0")

    if arguments.step == "train":
        training = ReaderTraining(
            steps=arguments.steps,
            batch_size=arguments.batch_size,
            learning_rate=arguments.learning_rate,
            dropout=arguments.dropout,
            seed=arguments.seed,
            frozen_layers=arguments.frozen_layers,
        )
        train_reader(arguments.encoder, training, workers=arguments.workers, output=arguments.reader)
    elif arguments.step == "tune":
        tune(arguments.reader, arguments.workers)
    elif arguments.step == "test":
        test(arguments.reader, arguments.workers)
    else:
        install(arguments.reader, checkpoint=arguments.into)


def tune(folder: Path, workers: int) -> None:
    """Choose the thresholds on the validation cases, and store them with the reader."""
    checker = load_checker(folder)
    cases = cases_of("validation")
    all_evidence = gather_evidence(folder, cases, workers)
    checker.thresholds = choose_thresholds(all_evidence)
    save_checker(checker, folder)
    verdicts = [verdict_for(evidence, checker.thresholds) for evidence in all_evidence]
    figures = {
        "thresholds": asdict(checker.thresholds),
        "confirmed by each method": compare_methods(all_evidence),
        "verdicts": count_verdicts(cases, verdicts),
    }
    _report("validation", figures)


def test(folder: Path, workers: int) -> None:
    """Count the verdicts on the test cases, at the stored thresholds."""
    thresholds = load_checker(folder).thresholds
    cases = cases_of("test")
    all_evidence = gather_evidence(folder, cases, workers)
    verdicts = [verdict_for(evidence, thresholds) for evidence in all_evidence]
    figures = {
        "thresholds": asdict(thresholds),
        "verdicts": count_verdicts(cases, verdicts),
        "verdicts of the small reader": count_verdicts(cases, [evidence.small_reader for evidence in all_evidence]),
    }
    _report("test", figures)


def _report(split: str, figures: dict[str, Any]) -> None:
    path = _RESULTS / f"{split}.json"
    with atomic_path(path) as scratch:
        scratch.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
    for name, counts in figures["verdicts"].items():
        if ":" not in name:
            say(f"{name}: " + ", ".join(f"{count} {verdict}" for verdict, count in counts.items()))
    say(f"see {path}")
