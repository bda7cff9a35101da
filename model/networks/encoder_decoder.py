"""Any encoder-decoder of the transformers library, run by that library's own layers."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .base import EncodedPool, Losses, Network, Plans
from .batches import Batch, Context
from .disk.losses import generation_loss
from .layout import Packed


class EncoderDecoder(Network):
    """It reads and writes our ids. `their_ids` gives the pretrained model's row for each."""

    their_ids: Tensor

    def __init__(self, model: Any, their_ids: Sequence[int], start_id: int, text_length: int) -> None:
        super().__init__()
        self.model = model
        self.register_buffer("their_ids", torch.tensor(their_ids), persistent=False)
        self.start_id = start_id  # theirs, with which the decoder starts
        self.text_length = text_length

    def padded_ids(self, pieces: Packed) -> Tensor:
        """Turn our packed ids into theirs, (B, T). The padding is masked, or comes after all that is scored."""
        ids = self.their_ids[pieces.rows.reshape(-1, 1)]
        return pieces.layout.pad(ids)[:, :, 0]

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        decoder_ids = self.padded_ids(batch.text).roll(1, dims=1)
        decoder_ids[:, 0] = self.start_id
        output = self.model(
            input_ids=self.padded_ids(batch.equations),
            attention_mask=batch.equations.layout.mask.long(),
            decoder_input_ids=decoder_ids,
            decoder_attention_mask=batch.text.layout.mask.long(),
            use_cache=False,
        )
        logits = batch.text.layout.unpad(output.logits.index_select(2, self.their_ids)).float()
        return Losses({"generation": generation_loss(logits, targets=batch.text.rows, smoothing=smoothing)})

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        """Pass the equations on as they are. The stepper encodes them, since each model has its own type for that."""
        start = torch.zeros(equations.layout.batch_size, 0, device=self.their_ids.device)
        return Plans.without_priors(Context(start=start, memories=(equations,)))

    def stepper(self, context: Context, beams: int) -> "LibraryStepper":
        (equations,) = context.memories
        return LibraryStepper(self, equations)


class LibraryStepper:
    """Implements `decoding.steps.Steps`. Each beam is a row of the library's batch, and a context's are adjacent."""

    def __init__(self, network: EncoderDecoder, equations: Packed) -> None:
        self.network = network
        self.length = network.text_length
        self.mask = equations.layout.mask.long()
        self.encoded = network.model.get_encoder()(input_ids=network.padded_ids(equations), attention_mask=self.mask)
        self.texts = self.mask.new_full((len(self.mask), 1), network.start_id)  # (B * W, pieces so far)
        self.beams = 1
        self.cache: Any = None

    def log_probabilities(self) -> Tensor:
        output = self.network.model(
            encoder_outputs=self.encoded,
            attention_mask=self.mask,
            decoder_input_ids=self.texts if self.cache is None else self.texts[:, -1:],
            past_key_values=self.cache,
            use_cache=True,
        )
        # A model whose cache can't be reordered reads the whole text again at each step.
        if hasattr(output.past_key_values, "reorder_cache"):
            self.cache = output.past_key_values
        logits = output.logits[:, -1].index_select(1, self.network.their_ids)
        return logits.float().log_softmax(dim=1).unflatten(0, (-1, self.beams))

    def advance(self, parents: Tensor, pieces: Tensor) -> None:
        first_rows = self.beams * torch.arange(len(parents), device=parents.device)
        self._select((first_rows[:, None] + parents).flatten())
        self.texts = torch.cat([self.texts, self.network.their_ids[pieces.reshape(-1, 1)]], dim=1)
        self.beams = parents.shape[1]

    def keep(self, running: Tensor) -> Tensor:
        self._select(running.repeat_interleave(self.beams).nonzero()[:, 0])
        return running.nonzero()[:, 0]

    def _select(self, rows: Tensor) -> None:
        self.mask = self.mask[rows]
        self.texts = self.texts[rows]
        self.encoded.last_hidden_state = self.encoded.last_hidden_state[rows]
        if self.cache is not None:
            self.cache.reorder_cache(rows)
