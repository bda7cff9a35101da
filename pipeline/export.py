"""Forwards `python -m pipeline.export` to evaluation/export.py."""

from pipeline.common.stage import run
from pipeline.evaluation.export import main

if __name__ == "__main__":
    run(main)
