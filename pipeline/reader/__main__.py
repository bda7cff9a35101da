"""`python -m pipeline.reader`."""

from pipeline.common.stage import run
from pipeline.reader.command import main

if __name__ == "__main__":
    run(main)
