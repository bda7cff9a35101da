"""The recurrent decoder, run one position at a time for W beams of each of B contexts."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from ..batches import Context
from .recurrent_decoder import MIN_PROBABILITY, RecurrentDecoder, Source


@dataclass(frozen=True)
class _LstmState:
    output: Tensor  # (B, W, hidden)
    cell: Tensor  # (B, W, hidden)

    def of_beams(self, parents: Tensor) -> "_LstmState":
        indices = parents[:, :, None]
        return _LstmState(self.output.take_along_dim(indices, dim=1), self.cell.take_along_dim(indices, dim=1))

    def of_contexts(self, indices: Tensor) -> "_LstmState":
        return _LstmState(self.output[indices], self.cell[indices])


class RecurrentStepper:
    """Implements `decoding.steps.Steps` for a `RecurrentDecoder`."""

    def __init__(self, decoder: RecurrentDecoder, context: Context) -> None:
        self.decoder = decoder
        self.length = decoder.length
        self.source = Source.of(context)
        self.keys = decoder.key(self.source.rows)
        self.inputs = context.start[:, None]  # (B, W, d), where W is 1 until the first piece is chosen
        zeros = self.inputs.new_zeros(len(self.inputs), 1, decoder.lower.hidden_size)
        self.lower = _LstmState(output=zeros, cell=zeros)
        self.upper = _LstmState(output=zeros, cell=zeros)

    def probabilities(self) -> Tensor:
        """Run the decoder at the next position, and return (B, W, V) for its piece. Call it once for each position."""
        decoder = self.decoder
        self.lower = _step(decoder.lower, inputs=decoder.input_norm(self.inputs), state=self.lower)
        attention = decoder.attend(self.lower.output, keys=self.keys, source=self.source)
        upper_inputs = torch.cat([self.lower.output, attention.attended], dim=2)
        self.upper = _step(decoder.upper, inputs=upper_inputs, state=self.upper)
        states = decoder.combine(lower=self.lower.output, upper=self.upper.output, attended=attention.attended)

        probabilities = decoder.generated(states).exp_()
        copies = self.source.copies
        if copies is None:
            return probabilities
        copying = decoder.copying(states, weights=attention.weights, copies=copies[:, None])
        copied_pieces = copies.flatten(1)[:, None].expand_as(copying.copied)
        probabilities.mul_(copying.generated_share[:, :, None])
        return probabilities.scatter_add_(2, copied_pieces, copying.copied)

    def log_probabilities(self) -> Tensor:
        return self.probabilities().clamp_min_(MIN_PROBABILITY).log_()

    def advance(self, parents: Tensor, pieces: Tensor) -> None:
        self.lower = self.lower.of_beams(parents)
        self.upper = self.upper.of_beams(parents)
        self.inputs = self.decoder.pieces(pieces)

    def keep(self, running: Tensor) -> Tensor:
        indices = running.nonzero()[:, 0]
        self.source = self.source.select(indices)
        self.keys = self.keys[indices]
        self.inputs = self.inputs[indices]
        self.lower = self.lower.of_contexts(indices)
        self.upper = self.upper.of_contexts(indices)
        return indices


def _step(lstm: nn.LSTM, inputs: Tensor, state: _LstmState) -> _LstmState:
    """Run an LSTM for one position. Unlike the module itself, this takes any leading dimensions."""
    input_weight, state_weight, input_bias, state_bias = lstm.parameters()
    of_inputs = linear(inputs, weight=input_weight, bias=input_bias)
    of_state = linear(state.output, weight=state_weight, bias=state_bias)
    input_gate, forget_gate, candidate, output_gate = (of_inputs + of_state).chunk(4, dim=-1)
    cell = forget_gate.sigmoid() * state.cell + input_gate.sigmoid() * candidate.tanh()
    return _LstmState(output=output_gate.sigmoid() * cell.tanh(), cell=cell)
