"""DualCG (Wei et al. 2019): a writer and a solver, trained together and held to agree with each other."""

import math

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, linear, pad

from ...text.codec import END
from ...text.equation_pieces import MAX_SYMBOLS
from ..base import Losses
from ..batches import Batch, Context
from ..layers import dropout, embedding
from ..layout import MASKED, Layout, Packed
from ..settings import ModelSettings, Sizes
from .recurrent import RecurrentDecoder, RecurrentEncoder
from .seq2seq import Seq2seq


class LanguageModel(nn.Module):
    def __init__(self, settings: ModelSettings, vocabulary: int) -> None:
        super().__init__()
        self.rate = settings.dropout
        self.pieces, self.bias = embedding(vocabulary, settings.width), nn.Parameter(torch.zeros(vocabulary))
        self.lstm = nn.LSTM(settings.width, settings.width, batch_first=True)
        self.input_norm, self.output_norm = nn.LayerNorm(settings.width), nn.LayerNorm(settings.width)

    def forward(self, text: Packed) -> Tensor:
        """The logarithm of each sequence's probability. The end of the one before serves as its start mark."""
        inputs = dropout(self.input_norm(self.pieces(text.rows.roll(1))), self.rate, self.training)
        states = self.output_norm(text.layout.unpad(self.lstm(text.layout.pad(inputs))[0]))
        surprises = cross_entropy(linear(states, self.pieces.weight, self.bias), text.rows, reduction="none")
        return -text.layout.total(surprises[:, None])[:, 0]


class DualCg(Seq2seq):
    """The two marginal language models are fitted in the first quarter of training. Then the duality terms begin."""

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes)
        self.settings, self.is_dual = settings, False
        symbols = END + 1 + sizes.equation_pieces
        self.text_encoder = RecurrentEncoder(settings)
        self.solver = RecurrentDecoder(settings, symbols, MAX_SYMBOLS + 1, forms=0)
        self.text_model = LanguageModel(settings, sizes.text_pieces)
        self.equation_model = LanguageModel(settings, symbols)

    def first_complete_epoch(self, epochs: int) -> int:
        return min(epochs, max(1, epochs // 4) + 1)

    def begin_epoch(self, number: int, epochs: int) -> None:
        self.is_dual = number >= self.first_complete_epoch(epochs)

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        text, equations = batch.text, as_target(batch.equations)
        written = self.decoder(text, self.context(batch.equations))
        read = self.text_encoder(text.with_rows(self.decoder.pieces(text.rows)))
        solved = self.solver(equations, Context(read.layout.mean(read.rows), (read,)))
        parts = {"generation": written.loss(smoothing), "solving": solved.loss(smoothing)}
        for marginal in (self.text_model, self.equation_model):
            marginal.train(self.training and not self.is_dual)  # once frozen, they have no dropout
        with torch.set_grad_enabled(torch.is_grad_enabled() and not self.is_dual):
            of_text, of_equations = self.text_model(text), self.equation_model(equations)
        if not self.is_dual:
            return Losses(parts | {"marginals": -(of_text + of_equations).sum()})
        gaps = of_equations + written.totals() - of_text - solved.totals()
        masks = text.layout.mask, batch.equations.layout.mask
        disagreement = attention_duality(written.scores, solved.scores[:, :-1].mT, *masks)
        parts["probability_duality"] = self.settings.probability_duality * gaps.square().sum()
        parts["attention_duality"] = self.settings.attention_duality * disagreement.sum()
        return Losses(parts)


def as_target(equations: Packed) -> Packed:
    """The pieces, moved past the text's two marks, and an end mark."""
    mask = pad(equations.layout.mask, (1, 0), value=True)
    pieces = pad(equations.layout.pad(equations.rows[:, :1] + 1)[:, :, 0], (0, 1)) + END
    return Packed(pieces[mask], Layout.masked(mask))


def attention_duality(first: Tensor, second: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    """For two sets of scores (B, T, S): the mean Jensen-Shannon divergence of their rows, plus their columns'."""
    return _divergence(first, second, rows, columns) + _divergence(first.mT, second.mT, columns, rows)


def _divergence(first: Tensor, second: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    logs = torch.stack([first, second]).float().masked_fill(~columns[:, None], MASKED).log_softmax(3)
    middle = logs.logsumexp(0) - math.log(2)
    divergences = (logs.exp() * (logs - middle)).sum(3).mean(0)
    return (divergences * rows).sum(1) / rows.sum(1)
