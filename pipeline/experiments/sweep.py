"""Forwards `python -m pipeline.experiments.sweep` to evaluation/experiments/sweep.py."""

from pipeline.common.stage import run
from pipeline.evaluation.experiments.sweep import main

if __name__ == "__main__":
    run(main)
