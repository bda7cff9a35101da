"""Forwards `python -m pipeline.stories.lint` to synthesis/stories/lint.py."""

from pipeline.common.stage import run
from pipeline.synthesis.stories.lint import main

if __name__ == "__main__":
    run(main)
