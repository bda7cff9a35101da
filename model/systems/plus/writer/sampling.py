"""Drawing several texts for each sketch."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import torch

from ....networks.batches import Context
from ....networks.disk.stepper import Stepper
from ....text.codec import END
from ..settings import PlusSettings
from .constraints import Constraints
from .network import Sources, WriterNetwork

_LEAST_ALLOWED = 0.05  # with less of its probability on allowed pieces, the writer has lost its way


@dataclass
class Sample:
    sketch: int
    pieces: list[int] = field(default_factory=list)
    log_probability: float = 0.0
    is_running: bool = True
    is_whole: bool = False


def sample(
    editor: WriterNetwork,
    context: Context,
    sources: Sources,
    constraints: Sequence[Constraints],
    settings: PlusSettings,
    rng: np.random.Generator,
) -> list[Sample]:
    """A piece less than `min_probability` times as likely as the best is never drawn (Nguyen et al. 2025)."""
    count, width, device = len(constraints), settings.samples, context.start.device
    stepper = Stepper(editor.generator, context, width)
    samples = [Sample(sketch) for sketch in range(count) for _ in range(width)]
    for length in range(stepper.length):
        probabilities = (
            editor.probabilities(stepper.states(), sources).expand(-1, width, -1).flatten(0, 1).cpu().numpy()
        )
        for row, drawn in zip(probabilities, samples, strict=True):
            if drawn.is_running:
                _extend(drawn, row * constraints[drawn.sketch].allowed(drawn.pieces), settings, rng)
        if not any(drawn.is_running for drawn in samples):
            break
        pieces = torch.tensor([(drawn.pieces or [END])[-1] for drawn in samples], device=device).view(count, width)
        stepper.advance(torch.arange(width, device=device).expand(count, -1) * bool(length), pieces)
    return [drawn for drawn in samples if drawn.is_whole]


def _extend(drawn: Sample, probabilities: np.ndarray, settings: PlusSettings, rng: np.random.Generator) -> None:
    if probabilities.sum() < _LEAST_ALLOWED:
        drawn.is_running = False
        return
    options = np.flatnonzero(probabilities >= settings.min_probability * probabilities.max())
    totals = probabilities[options].cumsum()
    piece = int(options[min(totals.searchsorted(rng.random() * totals[-1]), len(options) - 1)])
    drawn.log_probability += float(np.log(probabilities[piece]))
    if piece == END:
        drawn.is_running, drawn.is_whole = False, True
    else:
        drawn.pieces.append(piece)
