"""The network of disk-edit: a DISK that can copy from its instance, and is told how much of it to change."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor

from ...common.devices import moved
from ...text.rare_words import RareWordCodec
from ..base import EncodedPool, Plans
from ..batches import Batch, Context
from ..layers import embedding
from ..layout import Packed, pack
from ..settings import EDIT_LEVELS, ModelSettings, Sizes
from .copying import CopyingDisk, CopyingStepper, Sources
from .stepper import Stepper


def mark_of(fits: bool, level: float) -> float:
    """Return the *mark* that tells the decoder whether an instance fits the equations, and how much of it changes."""
    return level + EDIT_LEVELS * fits


@dataclass(frozen=True)
class EditContext(Context):
    sources: Sources


class DiskEdit(CopyingDisk):
    codec_class = RareWordCodec

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes, can_copy=settings.copy)
        self.marks = embedding(2 * EDIT_LEVELS, settings.width)

    def generation_loss(self, batch: Batch, text: Packed, context: Context, smoothing: float) -> Tensor:
        if batch.retrieval is not None and batch.retrieval.marks is not None:
            context = self.marked(context, batch.retrieval.marks)
        return super().generation_loss(batch, text=text, context=context, smoothing=smoothing)

    def plan_edits(self, equations: Packed, pool: EncodedPool, marks: list[float]) -> Plans:
        """Return DISK's plans, with what each can copy. `marks` has one for each instance of the pool."""
        plans = self.plan(equations, pool)
        device = pool.rows.device
        context = self.marked(plans.context, torch.tensor([marks[pick] for pick in plans.picks], device=device))
        pieces = moved(pack([pool.instances[pick].pieces for pick in plans.picks]), device)
        sketch, _ = context.memories
        sources = self.sources(sketch, pieces.rows)
        return replace(plans, context=EditContext(start=context.start, memories=context.memories, sources=sources))

    def stepper(self, context: Context, beams: int) -> Stepper:
        if not isinstance(context, EditContext):
            return super().stepper(context, beams)
        return CopyingStepper(self, context=context, sources=context.sources, beams=beams)

    def marked(self, context: Context, marks: Tensor) -> Context:
        """Add each text's mark, (B,), to the decoder's first input and to every row of its sketch.

        Training has only whole levels. One between two of them gets a vector between theirs.
        """
        sketch, equations = context.memories
        marks = marks.float()
        vectors = torch.lerp(self.marks(marks.long()), self.marks(marks.ceil().long()), marks.frac()[:, None])
        sketch = sketch.with_rows(sketch.rows + sketch.layout.spread(vectors))
        return Context(start=context.start + vectors, memories=(sketch, equations))
