"""Forwards `python -m pipeline.prepare` to tools/prepare.py."""

from pipeline.common.stage import run
from pipeline.tools.prepare import main

if __name__ == "__main__":
    run(main)
