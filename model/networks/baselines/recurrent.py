"""The LSTM encoder, and the LSTM decoder with attention and copying, that four baselines share."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...text.codec import UNKNOWN
from ..batches import Context
from ..layers import dropout, embedding
from ..layout import MASKED, Packed
from ..settings import ModelSettings

_TINY = 1e-30

State = tuple[Tensor, Tensor]  # an LSTM's output and cell


class RecurrentEncoder(nn.Module):
    """Bidirectional. Each direction is an LSTM of its own over padded rows, which is far faster than packing them."""

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__()
        width, self.rate = settings.width, settings.dropout
        self.forwards, self.backwards = (
            nn.ModuleList(nn.LSTM(width, width, batch_first=True) for _ in range(settings.layers)) for _ in "fb"
        )
        self.merges = nn.ModuleList(nn.Linear(2 * width, width) for _ in range(settings.layers))
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(settings.layers + 1))

    def forward(self, embedded: Packed) -> Packed:
        layout, rows = embedded.layout, self.norms[-1](embedded.rows)
        lengths = layout.spread(layout.mask.sum(1))
        mirrored = torch.arange(len(rows), device=rows.device) + lengths - 1 - 2 * layout.position
        for forwards, backwards, merge, norm in zip(
            self.forwards, self.backwards, self.merges, self.norms, strict=False
        ):
            dropped = dropout(rows, self.rate, self.training)
            ahead = layout.unpad(forwards(layout.pad(dropped))[0])
            behind = layout.unpad(backwards(layout.pad(dropped[mirrored]))[0])[mirrored]
            rows = norm(rows + merge(torch.cat([ahead, behind], 1)))
        return embedded.with_rows(rows)


@dataclass(frozen=True)
class Source:
    """What the decoder attends to, padded: rows (B, S, d), their mask, and the pieces that copy them (B, S, forms)."""

    rows: Tensor
    mask: Tensor
    copies: Tensor | None

    @classmethod
    def of(cls, context: Context) -> "Source":
        memory, *copies = context.memories
        return cls(memory.padded(), memory.layout.mask, copies[0].padded() if copies else None)

    def select(self, places: Tensor) -> "Source":
        return Source(self.rows[places], self.mask[places], None if self.copies is None else self.copies[places])


class RecurrentDecoder(nn.Module):
    """One LSTM reads the text so far and attends (Bahdanau et al. 2014); a second reads both, and predicts.

    The next piece is generated, or copied from the attended symbol in one of its forms (See et al. 2017).
    """

    def __init__(self, settings: ModelSettings, vocabulary: int, length: int, forms: int) -> None:
        super().__init__()
        width, hidden = settings.width, 3 * settings.width // 2
        self.length, self.rate = length, settings.dropout
        self.pieces = embedding(vocabulary, width)
        self.bias = nn.Parameter(torch.zeros(vocabulary))
        self.input_norm, self.output_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.lower = nn.LSTM(width, hidden, batch_first=True)
        self.upper = nn.LSTM(hidden + width, hidden, batch_first=True)
        self.query, self.key = nn.Linear(hidden, width // 2), nn.Linear(width, width // 2, bias=False)
        self.energy = nn.Linear(width // 2, 1, bias=False)
        self.output = nn.Linear(2 * hidden + width, width)
        self.switch = nn.Linear(width, 1 + forms)  # to generate, or to copy in each form
        self.switch.bias.detach()[0] = 3  # most pieces are generated

    def attend(self, lower: Tensor, keys: Tensor, source: Source) -> tuple[Tensor, Tensor, Tensor]:
        """For queries (B, T, hidden): the raw scores and the weights, each (B, T, S), and the contexts (B, T, d)."""
        scores = self.energy(torch.tanh(self.query(lower)[:, :, None] + keys[:, None])).squeeze(3)
        weights = scores.masked_fill(~source.mask[:, None], MASKED).softmax(2)
        return scores, weights, weights @ source.rows

    def combine(self, lower: Tensor, upper: Tensor, attended: Tensor) -> Tensor:
        joined = dropout(torch.cat([lower, upper, attended], -1), self.rate, self.training)
        return self.output_norm(self.output(joined))

    def generated(self, states: Tensor) -> Tensor:
        return functional.linear(states, self.pieces.weight, self.bias).float().log_softmax(-1)

    def copied(self, states: Tensor, weights: Tensor, copies: Tensor) -> tuple[Tensor, Tensor]:
        """The probability of copying each symbol in each form, (..., S * forms), and what that leaves to generating."""
        switch = self.switch(states).float().softmax(-1)
        offered, is_word = weights[..., None] * switch[..., None, 1:], copies != UNKNOWN
        return (offered * is_word).flatten(-2), switch[..., 0] + (offered * ~is_word).sum((-2, -1))

    def forward(self, text: Packed, context: Context) -> "Reading":
        layout, source = text.layout, Source.of(context)
        embedded = self.pieces(text.rows).roll(1, 0)
        inputs = self.input_norm(torch.where((layout.position == 0)[:, None], layout.spread(context.start), embedded))
        lower = self.lower(layout.pad(dropout(inputs, self.rate, self.training)))[0]
        scores, weights, attended = self.attend(lower, self.key(source.rows), source)
        upper = self.upper(torch.cat([lower, attended.to(lower.dtype)], 2))[0]
        states = self.combine(*map(layout.unpad, (lower, upper, attended)))
        generated = self.generated(states)
        likelihoods = generated.gather(1, text.rows[:, None])[:, 0]
        if source.copies is not None:
            copies = layout.spread(source.copies)
            copied, rest = self.copied(states, layout.unpad(weights), copies)
            says_it = copies.flatten(1) == text.rows[:, None]
            likelihoods = (rest * likelihoods.exp() + (copied * says_it).sum(1)).clamp_min(_TINY).log()
        return Reading(text.with_rows(likelihoods[:, None]), generated.mean(1), scores)


@dataclass(frozen=True)
class Reading:
    """A teacher-forced pass."""

    likelihoods: Packed  # the logarithm for each piece, (N, 1)
    uniform: Tensor  # (N,) the mean logarithm over the vocabulary
    scores: Tensor  # (B, T, S) of attention, before the softmax

    def totals(self) -> Tensor:
        return self.likelihoods.layout.total(self.likelihoods.rows)[:, 0]

    def loss(self, smoothing: float) -> Tensor:
        return -(1 - smoothing) * self.likelihoods.rows.sum() - smoothing * self.uniform.sum()


class RecurrentStepper:
    """The decoder, one position at a time, for W beams of each of B contexts."""

    def __init__(self, decoder: RecurrentDecoder, context: Context) -> None:
        self.decoder, self.length, self.source = decoder, decoder.length, Source.of(context)
        self.keys = decoder.key(self.source.rows)
        self.inputs = context.start[:, None]
        self.states = [self.inputs.new_zeros(len(self.inputs), 1, decoder.lower.hidden_size)] * 4  # each (B, W, hidden)

    def probabilities(self) -> Tensor:
        decoder, source = self.decoder, self.source
        lower = _step(decoder.lower, decoder.input_norm(self.inputs), self.states[:2])
        _, weights, attended = decoder.attend(lower[0], self.keys, source)
        upper = _step(decoder.upper, torch.cat([lower[0], attended], 2), self.states[2:])
        self.states = [*lower, *upper]
        states = decoder.combine(lower[0], upper[0], attended)
        generated = decoder.generated(states).exp_()
        if source.copies is None:
            return generated
        copied, rest = decoder.copied(states, weights, source.copies[:, None])
        targets = source.copies.flatten(1)[:, None].expand_as(copied)
        return generated.mul_(rest[:, :, None]).scatter_add_(2, targets, copied)

    def log_probabilities(self) -> Tensor:
        return self.probabilities().clamp_min_(_TINY).log_()

    def advance(self, parents: Tensor, pieces: Tensor) -> None:
        self.states = [state.take_along_dim(parents[:, :, None], 1) for state in self.states]
        self.inputs = self.decoder.pieces(pieces)

    def keep(self, running: Tensor) -> Tensor:
        places = running.nonzero()[:, 0]
        self.source, self.keys, self.inputs = self.source.select(places), self.keys[places], self.inputs[places]
        self.states = [state[places] for state in self.states]
        return places


def _step(lstm: nn.LSTM, inputs: Tensor, state: Sequence[Tensor]) -> State:
    """One position of an LSTM, over any leading dimensions."""
    weight, recurrent_weight, bias, recurrent_bias = lstm.parameters()
    gates = functional.linear(inputs, weight, bias) + functional.linear(state[0], recurrent_weight, recurrent_bias)
    admit, retain, proposal, emit = gates.chunk(4, -1)
    cell = retain.sigmoid() * state[1] + admit.sigmoid() * proposal.tanh()
    return emit.sigmoid() * cell.tanh(), cell
