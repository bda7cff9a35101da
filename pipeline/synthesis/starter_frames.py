"""The frames that the pipeline trains on: the package's, and any that a researcher adds."""

from pathlib import Path

from model.stories.frames.frame import Frame, frame_files, load_frames

OWN_FRAMES = Path("data/starter")


def starter_frames(folder: Path = OWN_FRAMES) -> list[Frame]:
    """Return the package's frames and then the folder's. One with a packaged frame's id takes its place."""
    frames = {frame.id: frame for frame in load_frames()}
    if frame_files(folder):
        for frame in load_frames(folder):
            frames[frame.id] = frame
    return list(frames.values())
