"""The LSTM decoder with attention and copying, which four baselines share.

To *copy* a symbol of the equations is to write the text piece that says it. A number can be said in several *forms*,
such as digits or a word, and each form is a piece of its own.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...text.codec import UNKNOWN
from ..batches import Context
from ..layers import decoder_inputs, dropout, embedding
from ..layout import MASKED, Packed
from ..settings import ModelSettings
from .lstm import run_lstm

MIN_PROBABILITY = 1e-30  # keeps a logarithm finite
_GENERATE = 0  # the switch's first output; the others are for copying in each form
_FIRST_GENERATE_BIAS = 3  # most pieces are generated, not copied


@dataclass(frozen=True)
class Source:
    """What the decoder attends to, padded."""

    rows: Tensor  # (B, S, d)
    mask: Tensor  # (B, S)
    copies: Tensor | None  # (B, S, forms) the piece that says each symbol in each form, or UNKNOWN

    @classmethod
    def of(cls, context: Context) -> "Source":
        """Pad a context. Its first memory is attended to. A second one, if there is one, holds the copies."""
        memory = context.memories[0]
        copies = None
        if len(context.memories) > 1:
            copies = context.memories[1].padded()
        return cls(rows=memory.padded(), mask=memory.layout.mask, copies=copies)

    def select(self, indices: Tensor) -> "Source":
        """Return the source of only these contexts."""
        copies = None if self.copies is None else self.copies[indices]
        return Source(rows=self.rows[indices], mask=self.mask[indices], copies=copies)


class Attention(NamedTuple):
    scores: Tensor  # (B, T, S) before the softmax
    weights: Tensor  # (B, T, S)
    attended: Tensor  # (B, T, d) the source's rows, weighted


class Copying(NamedTuple):
    """How the probability of the next piece is divided between copying and generating."""

    copied: Tensor  # (..., S * forms) the probability of copying each symbol in each form
    generated_share: Tensor  # (...,) the rest


@dataclass(frozen=True)
class ScoredText:
    """What the decoder makes of texts that it is given whole, as in training."""

    likelihoods: Packed  # (N, 1) the log probability of each piece
    vocabulary_means: Tensor  # (N,) the mean log probability over the vocabulary, for label smoothing
    scores: Tensor  # (B, T, S) of attention, before the softmax

    def totals(self) -> Tensor:
        """Return the log probability of each text, (B,)."""
        return self.likelihoods.layout.total(self.likelihoods.rows)[:, 0]

    def loss(self, smoothing: float) -> Tensor:
        """Return the cross-entropy with label smoothing, summed over the batch."""
        return -(1 - smoothing) * self.likelihoods.rows.sum() - smoothing * self.vocabulary_means.sum()


class RecurrentDecoder(nn.Module):
    """A lower LSTM reads the text so far and attends (Bahdanau et al. 2014). An upper one reads both, and predicts.

    The next piece is generated, or copied from the attended symbol in one of `forms` forms (See et al. 2017).
    """

    def __init__(self, settings: ModelSettings, vocabulary: int, length: int, forms: int) -> None:
        super().__init__()
        width = settings.width
        hidden_width = 3 * width // 2
        attention_width = width // 2
        self.length = length
        self.dropout_rate = settings.dropout
        self.pieces = embedding(vocabulary, width)
        self.bias = nn.Parameter(torch.zeros(vocabulary))
        self.input_norm = nn.LayerNorm(width)
        self.output_norm = nn.LayerNorm(width)
        self.lower = nn.LSTM(width, hidden_width, batch_first=True)
        self.upper = nn.LSTM(hidden_width + width, hidden_width, batch_first=True)
        self.query = nn.Linear(hidden_width, attention_width)
        self.key = nn.Linear(width, attention_width, bias=False)
        self.energy = nn.Linear(attention_width, 1, bias=False)
        self.output = nn.Linear(2 * hidden_width + width, width)
        self.switch = nn.Linear(width, 1 + forms)
        self.switch.bias.detach()[_GENERATE] = _FIRST_GENERATE_BIAS

    def forward(self, text: Packed, context: Context) -> ScoredText:
        """Score each piece of the texts, given the pieces before it."""
        layout = text.layout
        source = Source.of(context)
        embedded = text.with_rows(self.pieces(text.rows))
        inputs = self.input_norm(decoder_inputs(embedded, context.start))
        inputs = dropout(inputs, rate=self.dropout_rate, training=self.training)

        lower = run_lstm(self.lower, layout.pad(inputs))
        attention = self.attend(lower, keys=self.key(source.rows), source=source)
        upper = run_lstm(self.upper, torch.cat([lower, attention.attended.to(lower.dtype)], dim=2))
        states = self.combine(
            lower=layout.unpad(lower),
            upper=layout.unpad(upper),
            attended=layout.unpad(attention.attended),
        )

        generated = self.generated(states)
        likelihoods = generated.gather(1, text.rows[:, None])[:, 0]
        if source.copies is not None:
            copies = layout.spread(source.copies)
            copying = self.copying(states, weights=layout.unpad(attention.weights), copies=copies)
            says_target = copies.flatten(1) == text.rows[:, None]
            by_generating = copying.generated_share * likelihoods.exp()
            by_copying = (copying.copied * says_target).sum(dim=1)
            likelihoods = (by_generating + by_copying).clamp_min(MIN_PROBABILITY).log()
        return ScoredText(
            likelihoods=text.with_rows(likelihoods[:, None]),
            vocabulary_means=generated.mean(dim=1),
            scores=attention.scores,
        )

    def attend(self, lower: Tensor, keys: Tensor, source: Source) -> Attention:
        """Attend from the lower LSTM's outputs, (B, T, hidden), to the source. `keys` is `self.key(source.rows)`."""
        pairs = self.query(lower)[:, :, None] + keys[:, None]
        scores = self.energy(torch.tanh(pairs)).squeeze(3)
        weights = scores.masked_fill(~source.mask[:, None], MASKED).softmax(dim=2)
        return Attention(scores=scores, weights=weights, attended=weights @ source.rows)

    def combine(self, lower: Tensor, upper: Tensor, attended: Tensor) -> Tensor:
        """Return the states, (..., d), from which the next piece is predicted."""
        joined = torch.cat([lower, upper, attended], dim=-1)
        joined = dropout(joined, rate=self.dropout_rate, training=self.training)
        return self.output_norm(self.output(joined))

    def generated(self, states: Tensor) -> Tensor:
        """Return the log probability of each piece, (..., V), given that it is generated."""
        logits = functional.linear(states, weight=self.pieces.weight, bias=self.bias)
        return logits.float().log_softmax(dim=-1)

    def copying(self, states: Tensor, weights: Tensor, copies: Tensor) -> Copying:
        """Return the probabilities of copying, for attention weights (..., S) and copies (..., S, forms).

        What would go to a copy that the vocabulary lacks, such as an operator's, goes to generating.
        """
        switch = self.switch(states).float().softmax(dim=-1)
        offered = weights[..., None] * switch[..., None, _GENERATE + 1 :]
        can_be_said = copies != UNKNOWN
        copied = (offered * can_be_said).flatten(-2)
        generated_share = switch[..., _GENERATE] + (offered * ~can_be_said).sum(dim=(-2, -1))
        return Copying(copied=copied, generated_share=generated_share)
