"""Forwards `python -m pipeline.experiments` to evaluation/experiments/command.py."""

from pipeline.common.stage import run
from pipeline.evaluation.experiments.command import main

if __name__ == "__main__":
    run(main)
