"""Forwards `python -m pipeline.rating` to evaluation/rating/command.py."""

from pipeline.common.stage import run
from pipeline.evaluation.rating.command import main

if __name__ == "__main__":
    run(main)
