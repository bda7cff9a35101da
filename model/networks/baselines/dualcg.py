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
from .lstm import run_lstm
from .recurrent_decoder import RecurrentDecoder
from .recurrent_encoder import RecurrentEncoder
from .seq2seq import Seq2seq

_FIRST_SYMBOL = END + 1  # the solver's vocabulary is the text's two marks, and then the equation pieces


class LanguageModel(nn.Module):
    """An LSTM that gives the probability of a sequence by itself: its marginal probability."""

    def __init__(self, settings: ModelSettings, vocabulary: int) -> None:
        super().__init__()
        self.dropout_rate = settings.dropout
        self.pieces = embedding(vocabulary, settings.width)
        self.bias = nn.Parameter(torch.zeros(vocabulary))
        self.lstm = nn.LSTM(settings.width, settings.width, batch_first=True)
        self.input_norm = nn.LayerNorm(settings.width)
        self.output_norm = nn.LayerNorm(settings.width)

    def forward(self, text: Packed) -> Tensor:
        """Return the log probability of each sequence, (B,)."""
        previous = text.rows.roll(1)  # the end mark of the sequence before serves as a start mark
        inputs = self.input_norm(self.pieces(previous))
        inputs = dropout(inputs, rate=self.dropout_rate, training=self.training)
        outputs = run_lstm(self.lstm, text.layout.pad(inputs))
        states = self.output_norm(text.layout.unpad(outputs))
        logits = linear(states, weight=self.pieces.weight, bias=self.bias)
        losses = cross_entropy(logits, text.rows, reduction="none")
        return -text.layout.total(losses[:, None])[:, 0]


class DualCg(Seq2seq):
    """Seq2seq is the writer, and the solver turns the text back into equations.

    Two language models are fitted in the first quarter of training. Then they are frozen, and the duality terms begin.
    """

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes)
        self.settings = settings
        self.is_dual = False
        solver_vocabulary = _FIRST_SYMBOL + sizes.equation_pieces
        self.text_encoder = RecurrentEncoder(settings)
        self.solver = RecurrentDecoder(settings, vocabulary=solver_vocabulary, length=MAX_SYMBOLS + 1, forms=0)
        self.text_model = LanguageModel(settings, sizes.text_pieces)
        self.equation_model = LanguageModel(settings, solver_vocabulary)

    def first_complete_epoch(self, epochs: int) -> int:
        marginal_epochs = max(1, epochs // 4)
        return min(epochs, marginal_epochs + 1)

    def begin_epoch(self, number: int, epochs: int) -> None:
        self.is_dual = number >= self.first_complete_epoch(epochs)

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        text = batch.text
        equations = as_target(batch.equations)
        writing = self.decoder(text, self.context(batch.equations))
        solving = self.solver(equations, self._solver_context(text))
        parts = {"generation": writing.loss(smoothing), "solving": solving.loss(smoothing)}

        log_p_text, log_p_equations = self._marginals(text, equations)
        if not self.is_dual:
            parts["marginals"] = -(log_p_text + log_p_equations).sum()
            return Losses(parts)

        # p(equations) p(text | equations) should equal p(text) p(equations | text).
        gaps = log_p_equations + writing.totals() - log_p_text - solving.totals()
        disagreement = attention_duality(
            first=writing.scores,
            second=solving.scores[:, :-1].mT,  # without the solver's end mark, which the writer has no column for
            rows=text.layout.mask,
            columns=batch.equations.layout.mask,
        )
        parts["probability_duality"] = self.settings.probability_duality * gaps.square().sum()
        parts["attention_duality"] = self.settings.attention_duality * disagreement.sum()
        return Losses(parts)

    def _solver_context(self, text: Packed) -> Context:
        embedded = text.with_rows(self.decoder.pieces(text.rows))
        memory = self.text_encoder(embedded)
        return Context(start=memory.layout.mean(memory.rows), memories=(memory,))

    def _marginals(self, text: Packed, equations: Packed) -> tuple[Tensor, Tensor]:
        """Return log p(text) and log p(equations), each (B,). Once frozen, the models have no dropout or gradient."""
        is_frozen = self.is_dual
        self.text_model.train(self.training and not is_frozen)
        self.equation_model.train(self.training and not is_frozen)
        with torch.set_grad_enabled(torch.is_grad_enabled() and not is_frozen):
            return self.text_model(text), self.equation_model(equations)


def as_target(equations: Packed) -> Packed:
    """Return the equations as the solver writes them: each piece's id in its vocabulary, and then an end mark."""
    # END is subtracted before padding and added afterwards, which turns the padding's zeros into end marks.
    shifted = equations.rows[:, :1] + (_FIRST_SYMBOL - END)
    padded = equations.layout.pad(shifted)[:, :, 0]
    pieces = pad(padded, (0, 1)) + END
    layout = _one_longer(equations.layout)
    return Packed(layout.unpad(pieces)[:, 0], layout)


def _one_longer(layout: Layout) -> Layout:
    """Return the layout with a row added to each sequence. `Layout.masked` would have to wait for a GPU to count."""
    mask = pad(layout.mask, (1, 0), value=True)
    longest = mask.shape[1]
    sequences = torch.arange(layout.batch_size, device=mask.device)
    old_cells = layout.owner * longest + layout.position
    new_cells = sequences * longest + layout.mask.sum(dim=1)
    cells = torch.cat([old_cells, new_cells]).sort().values
    return Layout(mask=mask, owner=cells // longest, position=cells % longest, cell=cells)


def attention_duality(first: Tensor, second: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    """Return how far two sets of attention scores, each (B, T, S), disagree: (B,).

    That is the mean Jensen-Shannon divergence of their rows, plus that of their columns. `rows`, (B, T), and `columns`,
    (B, S), are masks.
    """
    of_rows = _mean_divergence(first, second, rows=rows, columns=columns)
    of_columns = _mean_divergence(first.mT, second.mT, rows=columns, columns=rows)
    return of_rows + of_columns


def _mean_divergence(first: Tensor, second: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    """Return (B,), the mean over the rows of the Jensen-Shannon divergence between the two softmaxes of a row."""
    scores = torch.stack([first, second]).float()
    log_weights = scores.masked_fill(~columns[:, None], MASKED).log_softmax(dim=3)
    log_mixture = log_weights.logsumexp(dim=0) - math.log(2)
    divergences = (log_weights.exp() * (log_weights - log_mixture)).sum(dim=3).mean(dim=0)
    return (divergences * rows).sum(dim=1) / rows.sum(dim=1)
