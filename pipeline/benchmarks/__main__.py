"""Forwards `python -m pipeline.benchmarks` to tools/benchmarks/command.py."""

from pipeline.common.stage import run
from pipeline.tools.benchmarks.command import main

if __name__ == "__main__":
    run(main)
