"""The synthetic starter corpus: our own story frames, expanded by seed."""

import random
from collections.abc import Iterator
from pathlib import Path

from model.common.errors import UserError
from model.stories.story import Story
from pipeline.corpora.records import Record
from pipeline.synthesis.stories.choices import Choices
from pipeline.synthesis.stories.frames import DRAWS_PER_STORY, FOLDER, Frame, load_frames

_MOST_MISSES_IN_A_ROW = 10


def expand(frame: Frame, count: int, seed: int) -> list[Story]:
    """Return up to `count` different stories. Each frame has its own generator, so adding a frame changes no other."""
    rng = random.Random(f"{seed} {frame.id}")
    stories_by_text: dict[str, Story] = {}
    misses_in_a_row = 0
    while len(stories_by_text) < count and misses_in_a_row < _MOST_MISSES_IN_A_ROW:
        story = frame.tell(Choices(rng))
        if story is None or story.text in stories_by_text:
            misses_in_a_row += 1
        else:
            stories_by_text[story.text] = story
            misses_in_a_row = 0
    if count > 0 and not stories_by_text:
        draws = _MOST_MISSES_IN_A_ROW * DRAWS_PER_STORY
        raise UserError(f"frame {frame.id}: no numbers met its conditions in {draws} draws")
    return list(stories_by_text.values())


def read_starter(size: int, seed: int, folder: Path = FOLDER) -> Iterator[Record]:
    """Yield up to `size` records, shared as evenly as possible among the folder's frames."""
    frames = load_frames(folder)
    for index, frame in enumerate(frames):
        share_start = size * index // len(frames)
        share_end = size * (index + 1) // len(frames)
        stories = expand(frame, count=share_end - share_start, seed=seed)
        for number, story in enumerate(stories):
            yield Record(
                id=f"starter.{frame.id}.{number}",
                source="starter",
                equations=story.equations,
                text=story.text,
                text_origin="frame",
                answer="; ".join(str(story.numbers[name]) for name in frame.asks),
                annotation="synthetic",
                story=frame.id,
            )
