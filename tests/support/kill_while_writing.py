"""Run a stage, and SIGKILL it with its Nth file half written: `python -m ... STAGE N`."""

import os
import runpy
import signal
import sys
from pathlib import Path

stage, remaining = sys.argv[1], int(sys.argv[2])
move = Path.replace


def move_or_die(scratch, target):
    global remaining
    remaining -= scratch.is_file()
    if not remaining:
        os.truncate(scratch, scratch.stat().st_size // 2)
        os.kill(os.getpid(), signal.SIGKILL)
    return move(scratch, target)


Path.replace = move_or_die
runpy.run_module(f"pipeline.{stage}", run_name="__main__")
