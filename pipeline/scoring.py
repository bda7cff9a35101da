"""Forwards `python -m pipeline.scoring` to evaluation/scoring/command.py."""

from pipeline.common.stage import run
from pipeline.evaluation.scoring.command import main

if __name__ == "__main__":
    run(main)
