"""Forwards `python -m pipeline.stories.lint` to tools/lint.py."""

from pipeline.common.stage import run
from pipeline.tools.lint import main

if __name__ == "__main__":
    run(main)
