"""Forwards `python -m pipeline.benchmarks.scale` to tools/benchmarks/scale.py."""

from pipeline.common.stage import run
from pipeline.tools.benchmarks.scale import main

if __name__ == "__main__":
    run(main)
