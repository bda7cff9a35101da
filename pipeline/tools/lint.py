"""Check story frames, and print what they write: `python -m pipeline.stories.lint FILE...`."""

import argparse
import sys
from pathlib import Path

from model.stories.frames.drawing import expand
from model.stories.frames.frame import WORD_LISTS, Frame, read_frames, word_lists_for
from model.stories.frames.lint import faults


def _print_stories(frame: Frame, count: int) -> None:
    for story in expand(frame, count=count, seed=1):
        answers = []
        for name in story.asks:
            answers.append(f"{name} = {story.numbers[name]} {story.units[name]}")
        print(f"{frame.id}: {story.text}")
        print(f"    {story.equations}  ->  {', '.join(answers)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.stories.lint", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N stories of each frame")
    arguments = parser.parse_args()

    frames = []
    for path in arguments.files:
        if path.name != WORD_LISTS:
            frames.extend(read_frames(path, word_lists_for(path.parent)))

    faulty_count = 0
    for frame in frames:
        messages = faults(frame)
        for message in messages:
            print(f"FAULT {frame.id}: {message}")
        if messages:
            faulty_count += 1
        else:
            _print_stories(frame, arguments.show)
    print(f"{len(frames)} frames, {faulty_count} with faults")
    sys.exit(1 if faulty_count else 0)
