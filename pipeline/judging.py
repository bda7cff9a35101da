"""Forwards `python -m pipeline.judging` to evaluation/judging/command.py."""

from pipeline.common.stage import run
from pipeline.evaluation.judging.command import main

if __name__ == "__main__":
    run(main)
