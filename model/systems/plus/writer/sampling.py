"""Drawing several texts for each sketch."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
import torch
from numpy.typing import NDArray

from ....networks.disk.stepper import Stepper
from ....text.codec import END
from ..settings import PlusSettings
from .network import Sketches, WriterNetwork

_MIN_ALLOWED_PROBABILITY = 0.05  # with less than this on the allowed pieces, the writer has lost its way


class Rules(Protocol):
    def allowed(self, written: Sequence[int]) -> NDArray[np.bool_]:
        """Return, for each piece of the vocabulary, whether it can follow the pieces written so far."""


@dataclass
class Sample:
    """One text, as it is drawn."""

    story_index: int  # of the story, and so of the sketch, that it is written from
    pieces: list[int] = field(default_factory=list)  # without the end mark
    log_probability: float = 0.0
    is_running: bool = True
    is_whole: bool = False  # it reached its end mark

    @property
    def last_piece(self) -> int:
        """The decoder's next input. A sample that stopped with no piece still needs one, and gets the end mark."""
        return self.pieces[-1] if self.pieces else END


@torch.inference_mode()
def sample(
    network: WriterNetwork,
    sketches: Sketches,
    constraints: Sequence[Rules],
    settings: PlusSettings,
    rngs: Sequence[np.random.Generator],
) -> list[Sample]:
    """Draw `settings.samples` texts for each sketch, within its constraints, and return those that were finished."""
    sketch_count = len(constraints)
    per_sketch = settings.samples
    device = sketches.context.start.device
    samples = []
    for sketch in range(sketch_count):
        for _ in range(per_sketch):
            samples.append(Sample(sketch))

    # Each sample is a beam. They all grow from the stepper's one first beam, and after that each continues itself.
    stepper = Stepper(network.generator, context=sketches.context, beams=per_sketch)
    own_beams = torch.arange(per_sketch, device=device).expand(sketch_count, -1)
    parents = torch.zeros_like(own_beams)
    for _ in range(stepper.length):
        probabilities = network.probabilities(stepper.states(), sketches.sources)
        rows = probabilities.expand(-1, per_sketch, -1).flatten(0, 1).cpu().numpy()
        for text, row in zip(samples, rows, strict=True):
            if text.is_running:
                allowed = constraints[text.story_index].allowed(text.pieces)
                rng = rngs[text.story_index]
                _extend(text, probabilities=row * allowed, min_probability=settings.min_probability, rng=rng)
        if not any(text.is_running for text in samples):
            break
        pieces = torch.tensor([text.last_piece for text in samples], device=device)
        stepper.advance(parents, pieces.view(sketch_count, per_sketch))
        parents = own_beams
    return [text for text in samples if text.is_whole]


def _extend(text: Sample, probabilities: NDArray[np.float32], min_probability: float, rng: np.random.Generator) -> None:
    """Add a random piece to the text, or stop it. `probabilities` is zero at the forbidden pieces."""
    if probabilities.sum() < _MIN_ALLOWED_PROBABILITY:
        text.is_running = False
        return
    piece = _draw(probabilities, min_probability=min_probability, rng=rng)
    text.log_probability += float(np.log(probabilities[piece]))
    if piece == END:
        text.is_running = False
        text.is_whole = True
    else:
        text.pieces.append(piece)


def _draw(probabilities: NDArray[np.float32], min_probability: float, rng: np.random.Generator) -> int:
    """Draw among the pieces that are at least `min_probability` times as likely as the best (Nguyen et al. 2025)."""
    options = np.flatnonzero(probabilities >= min_probability * probabilities.max())
    cumulative = probabilities[options].cumsum()
    index = int(cumulative.searchsorted(rng.random() * cumulative[-1]))
    return int(options[min(index, len(options) - 1)])
