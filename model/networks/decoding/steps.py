"""What a search needs of a decoder."""

from typing import Protocol

from torch import Tensor


class Steps(Protocol):
    """What a search needs of a decoder. `Stepper` explains the methods."""

    length: int

    def log_probabilities(self) -> Tensor: ...
    def advance(self, parents: Tensor, pieces: Tensor) -> None: ...
    def keep(self, running: Tensor) -> Tensor: ...
