"""Forwards `python -m pipeline.sketches` to evaluation/sketches.py."""

from pipeline.common.stage import run
from pipeline.evaluation.sketches import main

if __name__ == "__main__":
    run(main)
