"""The synthetic starter corpus: our own story frames, expanded by seed."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from model.errors import UserError
from pipeline.corpora.frames import Frame, Story
from pipeline.corpora.records import Record

FOLDER = Path("data/starter")
WORD_LISTS = "words.yaml"
_DRAWS_PER_STORY = 300


def load_frames(folder: Path = FOLDER) -> tuple[list[Frame], dict[str, list[Any]]]:
    frames: dict[str, Frame] = {}
    word_lists: dict[str, list[Any]] = {}
    for path in sorted(folder.glob("*.yaml")):
        try:
            content = yaml.safe_load(path.read_bytes())
            if path.name == WORD_LISTS:
                word_lists = content
                continue
            for frame in (Frame(**entry) for entry in content):
                if frames.setdefault(frame.id, frame) is not frame:
                    raise UserError(f"{path}: the frame id {frame.id} is used twice")
        except (yaml.YAMLError, TypeError) as error:
            raise UserError(f"{path} is not a list of story frames: {' '.join(str(error).split())}") from None
    if not frames:
        raise UserError(f"{folder} holds no story frames")
    return list(frames.values()), word_lists


def expand(frame: Frame, word_lists: dict[str, list[Any]], count: int, seed: int) -> list[Story]:
    """Up to `count` different stories. Each frame has its own generator, so adding a frame changes no other."""
    rng = random.Random(f"{seed} {frame.id}")
    stories: dict[str, Story] = {}
    misses = 0
    while len(stories) < count and misses < _DRAWS_PER_STORY:
        try:
            story = frame.draw(rng, word_lists)
        except KeyError as error:
            raise UserError(f"frame {frame.id}: {error} is not defined") from None
        except (UserError, ValueError, TypeError, IndexError) as error:
            raise UserError(f"frame {frame.id}: {error}") from None
        if story is None or story.text in stories:
            misses += 1
        else:
            stories[story.text], misses = story, 0
    if count and not stories:
        raise UserError(f"frame {frame.id}: no numbers met its conditions in {_DRAWS_PER_STORY} draws")
    return list(stories.values())


def read_starter(size: int, seed: int, folder: Path = FOLDER) -> Iterator[Record]:
    frames, word_lists = load_frames(folder)
    for index, frame in enumerate(frames):
        share = size // len(frames) + (index < size % len(frames))
        for number, story in enumerate(expand(frame, word_lists, share, seed)):
            answer = "; ".join(str(story.solution[name]) for name in frame.asks)
            identifier = f"starter.{frame.id}.{number}"
            yield Record(
                identifier, "starter", story.equations, story.text, "frame", answer, "synthetic", story=frame.id
            )
