"""The synthetic starter corpus: our own story frames, expanded by seed."""

from collections.abc import Iterator
from pathlib import Path

from model.stories.frames.drawing import expand
from pipeline.corpora.records import Record
from pipeline.synthesis.starter_frames import OWN_FRAMES, starter_frames


def read_starter(size: int, seed: int, folder: Path = OWN_FRAMES) -> Iterator[Record]:
    """Yield up to `size` records, shared as evenly as possible among the package's frames and the folder's."""
    frames = starter_frames(folder)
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
