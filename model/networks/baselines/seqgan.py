"""SeqGAN (Yu et al. 2016), given the equations: Seq2seq, then rewarded by a discriminator through roll-outs."""

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from ...text.codec import END
from ..base import Losses
from ..batches import Batch, Context
from ..layers import dropout, embedding
from ..layout import Layout, Packed
from ..settings import ModelSettings, Sizes
from .recurrent import RecurrentStepper
from .seq2seq import Seq2seq, SymbolEmbedding

_WINDOWS = (1, 3, 5)
_SAMPLED = 4  # examples of a batch whose samples are rolled out
_STRIDE = 6  # pieces that share one set of roll-outs; the paper has a set for each piece


class Discriminator(nn.Module):
    """Convolutions, a maximum over time and a highway layer. It scores how real a text is for its equations."""

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        width, self.rate = settings.width // 2, settings.dropout
        self.pieces, self.symbols = embedding(sizes.text_pieces, width), SymbolEmbedding(width, sizes.equation_pieces)
        self.over_text, self.over_equations = (
            nn.ModuleList(nn.Conv1d(width, width, window, padding="same") for window in _WINDOWS) for _ in "te"
        )
        features = 2 * len(_WINDOWS) * width
        self.highway, self.verdict = nn.Linear(features, 2 * features), nn.Linear(features, 1)

    def forward(self, texts: Tensor, equations: Packed) -> Tensor:
        """Logits (B, W) for W texts of each system, (B, W, T), each filled up with end marks."""
        mask = spoken(texts.flatten(0, 1))
        text = _pooled(self.over_text, self.pieces(texts.flatten(0, 1)) * mask[:, :, None], mask)
        system = _pooled(self.over_equations, self.symbols(equations).padded(), equations.layout.mask)
        features = torch.cat([text, system.repeat_interleave(texts.shape[1], 0)], 1)
        gate, change = self.highway(features).chunk(2, 1)
        features = gate.sigmoid() * change.relu() + (1 - gate.sigmoid()) * features
        return self.verdict(dropout(features, self.rate, self.training)).view(texts.shape[:2]).float()


def _pooled(convolutions: nn.ModuleList, padded: Tensor, mask: Tensor) -> Tensor:
    return torch.cat([(layer(padded.mT).relu() * mask[:, None]).amax(2) for layer in convolutions], 1)


def spoken(texts: Tensor) -> Tensor:
    """True up to and including each text's first end mark."""
    ends = (texts == END).long()
    return ends.cumsum(-1) - ends == 0


class SeqGan(Seq2seq):
    """Likelihood alone; then one epoch that also fits the discriminator; then the adversarial epochs.

    Those keep the likelihood term (Li et al. 2017), since the reward alone soon ruins the text.
    """

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes)
        self.settings = settings
        self.discriminator = Discriminator(settings, sizes)
        self.discriminates = self.is_adversarial = False

    def first_complete_epoch(self, epochs: int) -> int:
        return max(1, epochs - self.settings.adversarial_epochs + 1)

    def begin_epoch(self, number: int, epochs: int) -> None:
        first = self.first_complete_epoch(epochs)
        self.discriminates, self.is_adversarial = number >= first - 1, number >= first

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        context = self.context(batch.equations)
        parts = {"generation": self.decoder(batch.text, context).loss(smoothing)}
        if self.discriminates:
            samples = self.roll_out(context, batch.text.rows.new_zeros(len(context.start), 1, 0))
            real = batch.text.layout.pad(batch.text.rows[:, None] - END).mT + END
            logits = [self.discriminator(texts, batch.equations) for texts in (real, samples)]
            parts["discriminator"] = softplus(-logits[0]).sum() + softplus(logits[1]).sum()
            if self.is_adversarial:
                parts["policy"] = self.policy_loss(batch.equations, samples[:, 0])
        return Losses(parts)

    def policy_loss(self, equations: Packed, samples: Tensor) -> Tensor:
        """REINFORCE on the first few samples, scaled to the batch, with the mean reward as its baseline."""
        count, whole = min(_SAMPLED, len(samples)), len(samples)
        equations = _packed(equations.padded()[:count], equations.layout.mask[:count])
        context, samples = self.context(equations), samples[:count]
        text = _packed(samples, spoken(samples))
        rewards = self.rewards(context, equations, samples)[spoken(samples)]
        likelihoods = self.decoder(text, context).likelihoods.rows[:, 0]
        return -whole / count * ((rewards - rewards.mean()) * likelihoods).sum()

    @torch.no_grad()
    def rewards(self, context: Context, equations: Packed, samples: Tensor) -> Tensor:
        """For each piece, (B, T): how real the discriminator finds random completions of the text up to it."""
        positions = torch.arange(samples.shape[1], device=samples.device)
        cuts = (positions[::_STRIDE] + _STRIDE).repeat_interleave(self.settings.rollouts)
        prefixes = torch.where(positions < cuts[:, None], samples[:, None], -1)
        realness = self.discriminator(self.roll_out(context, prefixes), equations).sigmoid()
        return realness.unflatten(1, (-1, self.settings.rollouts)).mean(2)[:, positions // _STRIDE]

    @torch.no_grad()
    def roll_out(self, context: Context, prefixes: Tensor) -> Tensor:
        """Complete W texts for each context by sampling. `prefixes` is (B, W, T), with -1 where a piece is open."""
        stepper, (count, width, given) = RecurrentStepper(self.decoder, context), prefixes.shape
        parents = prefixes.new_zeros(count, width)
        ended, written = parents.bool(), []
        for position in range(stepper.length):
            bounds = stepper.probabilities().cumsum_(2).expand(count, width, -1).contiguous()
            draws = torch.rand(count, width, 1, device=bounds.device) * bounds[:, :, -1:]
            pieces = torch.searchsorted(bounds, draws)[:, :, 0].clamp_(max=bounds.shape[2] - 1)
            if position < given:
                pieces = torch.where(prefixes[:, :, position] < 0, pieces, prefixes[:, :, position])
            written.append(pieces.masked_fill(ended, END))
            if (ended := ended | (pieces == END)).all():
                break
            stepper.advance(parents, pieces)
            parents = torch.arange(width, device=parents.device).expand(count, -1)
        return torch.stack(written, 2)


def _packed(padded: Tensor, mask: Tensor) -> Packed:
    return Packed(padded[mask], Layout.masked(mask))
