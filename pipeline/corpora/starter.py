"""The synthetic starter corpus: our own story frames, expanded by seed."""

import random
from collections.abc import Iterator
from pathlib import Path

from model.common.errors import UserError
from model.stories.story import Story
from pipeline.corpora.records import Record
from pipeline.synthesis.stories.choices import Choices
from pipeline.synthesis.stories.frames import DRAWS_PER_STORY, FOLDER, Frame, load_frames

_MISSES = 10


def expand(frame: Frame, count: int, seed: int) -> list[Story]:
    """Up to `count` different stories. Each frame has its own generator, so adding a frame changes no other."""
    rng = random.Random(f"{seed} {frame.id}")
    stories: dict[str, Story] = {}
    misses = 0
    while len(stories) < count and misses < _MISSES:
        story = frame.tell(Choices(rng))
        if story is None or story.text in stories:
            misses += 1
        else:
            stories[story.text], misses = story, 0
    if count and not stories:
        raise UserError(f"frame {frame.id}: no numbers met its conditions in {_MISSES * DRAWS_PER_STORY} draws")
    return list(stories.values())


def read_starter(size: int, seed: int, folder: Path = FOLDER) -> Iterator[Record]:
    frames = load_frames(folder)
    for index, frame in enumerate(frames):
        share = size * (index + 1) // len(frames) - size * index // len(frames)
        for number, story in enumerate(expand(frame, share, seed)):
            answer = "; ".join(str(story.numbers[name]) for name in frame.asks)
            identifier = f"starter.{frame.id}.{number}"
            yield Record(
                identifier, "starter", story.equations, story.text, "frame", answer, "synthetic", story=frame.id
            )
