"""Forwards `python -m pipeline.inspect` to tools/inspection/command.py."""

from pipeline.common.stage import run
from pipeline.tools.inspection.command import main

if __name__ == "__main__":
    run(main)
