"""disk-mwp turns equations into English math word problems. Start reading at api.py."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from .common.errors import UserError
from .problem import Amount, Problem, Verdict

if TYPE_CHECKING:
    from .api import ProblemGenerator

__version__ = "0.2.0"
__all__ = ["Amount", "Problem", "UserError", "Verdict", "load"]

PACKAGED_MODEL = Path(__file__).parent / "pretrained"


def load(
    path: str | os.PathLike[str] | None = None,
    *,
    stories: str | os.PathLike[str] | None = None,
    device: str = "auto",
) -> "ProblemGenerator":
    """Open a checkpoint folder, such as the pipeline's data/checkpoint; by default, the packaged disk-plus.

    `stories` is a folder of your own story frames. `device` is "cpu", "cuda" or "mps"; "auto" follows DISK_MWP_DEVICE.
    """
    # Solving alone needs none of this.
    from .api import ProblemGenerator
    from .systems.checkpoint import load_system

    folder = PACKAGED_MODEL if path is None else Path(path)
    writer = load_system(folder, device)
    if stories is not None:
        writer.add_stories(Path(stories))
    return ProblemGenerator(writer)
