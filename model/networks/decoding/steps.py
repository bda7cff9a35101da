"""The interface between a decoder and the search that drives it."""

from typing import Protocol

from torch import Tensor


class Steps(Protocol):
    """A decoder that writes one piece at a time, for W beams of each of B contexts.

    At each position, the search calls `log_probabilities` once, then `advance`, and then `keep` if some contexts are
    done. W is 1 until the first call to `advance`.

    Attributes:
        length: The most pieces in a text, with its end mark.
    """

    length: int

    def log_probabilities(self) -> Tensor:
        """Return (B, W, V) for each beam's next piece. The search overwrites the tensor."""

    def advance(self, parents: Tensor, pieces: Tensor) -> None:
        """Make beam w of context b continue the old beam `parents[b, w]` with the piece `pieces[b, w]`."""

    def keep(self, running: Tensor) -> Tensor:
        """Drop the contexts where `running`, (B,), is False. Return the old index of each one left, in any order."""
