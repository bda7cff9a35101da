"""disk-mwp turns equations into English math word problems."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from .errors import UserError
from .problem import Problem

if TYPE_CHECKING:
    from .library import ProblemGenerator

__version__ = "0.1.0"
__all__ = ["Problem", "UserError", "load"]


def load(path: str | os.PathLike[str] | None = None) -> "ProblemGenerator":
    """Open a checkpoint folder, such as the pipeline's data/checkpoint."""
    if path is None:
        raise UserError("no model comes with the package; train one with `make repro`, then name data/checkpoint")
    from .checkpoint import load_checkpoint  # torch takes a second to import, and solving does not need it
    from .devices import pick_device
    from .library import ProblemGenerator

    return ProblemGenerator(load_checkpoint(Path(path), pick_device()))
