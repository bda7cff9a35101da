"""The bidirectional LSTM encoder of Seq2seq, and of the baselines that extend it."""

import torch
from torch import Tensor, nn

from ..layers import dropout
from ..layout import Layout, Packed
from ..settings import ModelSettings
from .lstm import run_lstm


class RecurrentEncoder(nn.Module):
    """Each direction is an LSTM of its own over padded rows, which is far faster than torch's packed sequences."""

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__()
        width = settings.width
        layers = settings.layers
        self.dropout_rate = settings.dropout
        self.forwards = nn.ModuleList(nn.LSTM(width, width, batch_first=True) for _ in range(layers))
        self.backwards = nn.ModuleList(nn.LSTM(width, width, batch_first=True) for _ in range(layers))
        self.merges = nn.ModuleList(nn.Linear(2 * width, width) for _ in range(layers))
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(layers + 1))  # the last is for the input

    def forward(self, embedded: Packed) -> Packed:
        """Encode rows (N, d) into rows (N, d)."""
        layout = embedded.layout
        reversal = _reversal(layout)
        rows = self.norms[-1](embedded.rows)
        for layer, merge in enumerate(self.merges):
            inputs = dropout(rows, rate=self.dropout_rate, training=self.training)
            forward_states = _run(self.forwards[layer], rows=inputs, layout=layout)
            backward_states = _run(self.backwards[layer], rows=inputs[reversal], layout=layout)[reversal]
            change = merge(torch.cat([forward_states, backward_states], dim=1))
            rows = self.norms[layer](rows + change)
        return embedded.with_rows(rows)


def _run(lstm: nn.Module, rows: Tensor, layout: Layout) -> Tensor:
    """Return the LSTM's output for each row, (N, d)."""
    return layout.unpad(run_lstm(lstm, layout.pad(rows)))


def _reversal(layout: Layout) -> Tensor:
    """Return the row indices, (N,), that reverse each sequence where it lies."""
    lengths = layout.spread(layout.mask.sum(dim=1))
    indices = torch.arange(len(lengths), device=lengths.device)
    first_rows = indices - layout.position
    last_rows = first_rows + lengths - 1
    return last_rows - layout.position
