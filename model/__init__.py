"""disk-mwp turns equations into English math word problems."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from .common.errors import UserError
from .problem import Amount, Problem

if TYPE_CHECKING:
    from .api import ProblemGenerator

__version__ = "0.1.0"
__all__ = ["Amount", "Problem", "UserError", "load"]
PACKAGED_MODEL = Path(__file__).parent / "pretrained"


def load(path: str | os.PathLike[str] | None = None) -> "ProblemGenerator":
    """Open a checkpoint folder, such as the pipeline's data/checkpoint; by default, the packaged disk-plus."""
    from .api import ProblemGenerator  # torch takes a second to import; solving does not need it
    from .systems.registry import load_system

    return ProblemGenerator(load_system(PACKAGED_MODEL if path is None else Path(path)))
