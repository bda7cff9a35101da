"""SeqGAN (Yu et al. 2016), given the equations: Seq2seq, rewarded for texts that a discriminator takes for real.

A *roll-out* completes a partial text by sampling, so that the discriminator can judge the part. Sampled texts are
padded tensors, filled up with end marks.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from ...text.codec import END
from ..base import Losses
from ..batches import Batch, Context
from ..layers import dropout, embedding
from ..layout import Packed
from ..settings import ModelSettings, Sizes
from .recurrent_stepper import RecurrentStepper
from .seq2seq import Seq2seq, SymbolEmbedding

_WINDOWS = (1, 3, 5)  # of the discriminator's convolutions
_ROLLED_OUT_EXAMPLES = 4  # of each batch
_PIECES_PER_REWARD = 6  # pieces that share one set of roll-outs; the paper has a set for each piece
_OPEN = -1  # in a prefix, a piece that is still to be sampled


class Discriminator(nn.Module):
    """Scores how real a text is for its equations, with convolutions, a maximum over time and a highway layer."""

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        width = settings.width // 2
        feature_count = 2 * len(_WINDOWS) * width
        self.dropout_rate = settings.dropout
        self.pieces = embedding(sizes.text_pieces, width)
        self.symbols = SymbolEmbedding(width, sizes.equation_pieces)
        self.over_text = _convolutions(width)
        self.over_equations = _convolutions(width)
        self.highway = nn.Linear(feature_count, 2 * feature_count)
        self.verdict = nn.Linear(feature_count, 1)

    def forward(self, texts: Tensor, equations: Packed) -> Tensor:
        """Return the logits, (B, W), of W texts for each system, (B, W, T)."""
        system_count, texts_per_system, _ = texts.shape
        pieces = texts.flatten(0, 1)
        mask = _text_mask(pieces)
        of_texts = _pooled(self.over_text, padded=self.pieces(pieces) * mask[:, :, None], mask=mask)
        of_systems = _pooled(self.over_equations, padded=self.symbols(equations).padded(), mask=equations.layout.mask)
        features = torch.cat([of_texts, of_systems.repeat_interleave(texts_per_system, dim=0)], dim=1)

        gate, change = self.highway(features).chunk(2, dim=1)
        features = gate.sigmoid() * change.relu() + (1 - gate.sigmoid()) * features
        features = dropout(features, rate=self.dropout_rate, training=self.training)
        return self.verdict(features).view(system_count, texts_per_system).float()


def _convolutions(width: int) -> nn.ModuleList:
    return nn.ModuleList(nn.Conv1d(width, width, kernel_size=window, padding="same") for window in _WINDOWS)


def _pooled(convolutions: nn.ModuleList, padded: Tensor, mask: Tensor) -> Tensor:
    """Return each convolution's maximum over time, side by side: (B, T, width) to (B, convolutions * width)."""
    maxima = []
    for convolution in convolutions:
        activations = convolution(padded.mT).relu() * mask[:, None]
        maxima.append(activations.amax(dim=2))
    return torch.cat(maxima, dim=1)


def _text_mask(texts: Tensor) -> Tensor:
    """Return a mask that is True up to and including each text's first end mark."""
    is_end = (texts == END).long()
    earlier_ends = is_end.cumsum(dim=-1) - is_end
    return earlier_ends == 0


def _filled_with_ends(text: Packed) -> Tensor:
    """Return the texts as (B, 1, T), filled up with end marks."""
    # END is subtracted before padding and added afterwards, which turns the padding's zeros into end marks.
    return text.layout.pad(text.rows[:, None] - END).mT + END


class SeqGan(Seq2seq):
    """Trains in three phases: by likelihood alone, for one epoch that also fits the discriminator, and adversarially.

    The adversarial epochs keep the likelihood term (Li et al. 2017), since the reward alone soon ruins the text.
    """

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes)
        self.settings = settings
        self.discriminator = Discriminator(settings, sizes)
        self.trains_discriminator = False
        self.is_adversarial = False

    def first_complete_epoch(self, epochs: int) -> int:
        return max(1, epochs - self.settings.adversarial_epochs + 1)

    def begin_epoch(self, number: int, epochs: int) -> None:
        first_adversarial = self.first_complete_epoch(epochs)
        self.trains_discriminator = number >= first_adversarial - 1
        self.is_adversarial = number >= first_adversarial

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        context = self.context(batch.equations)
        parts = {"generation": self.decoder(batch.text, context).loss(smoothing)}
        if not self.trains_discriminator:
            return Losses(parts)

        empty_prefixes = batch.text.rows.new_zeros(len(context.start), 1, 0)
        samples = self.roll_out(context, empty_prefixes)
        real_logits = self.discriminator(_filled_with_ends(batch.text), batch.equations)
        sample_logits = self.discriminator(samples, batch.equations)
        parts["discriminator"] = softplus(-real_logits).sum() + softplus(sample_logits).sum()
        if self.is_adversarial:
            parts["policy"] = self.policy_loss(batch.equations, samples[:, 0])
        return Losses(parts)

    def policy_loss(self, equations: Packed, samples: Tensor) -> Tensor:
        """Return the REINFORCE loss of one sample for each system, (B, T), with the mean reward as its baseline.

        Roll-outs are slow, so only the first few samples count, and their loss is scaled up to the batch.
        """
        batch_size = len(samples)
        count = min(_ROLLED_OUT_EXAMPLES, batch_size)
        equations = Packed.from_padded(equations.padded()[:count], equations.layout.mask[:count])
        samples = samples[:count]
        mask = _text_mask(samples)

        context = self.context(equations)
        rewards = self.rewards(context, equations=equations, samples=samples)[mask]
        scored = self.decoder(Packed.from_padded(samples, mask), context)
        likelihoods = scored.likelihoods.rows[:, 0]
        advantages = rewards - rewards.mean()
        return -batch_size / count * (advantages * likelihoods).sum()

    @torch.no_grad()
    def rewards(self, context: Context, equations: Packed, samples: Tensor) -> Tensor:
        """Return each piece's reward, (B, T): how real the discriminator finds roll-outs of the text up to it."""
        rollouts = self.settings.rollouts
        positions = torch.arange(samples.shape[1], device=samples.device)
        prefix_lengths = positions[::_PIECES_PER_REWARD] + _PIECES_PER_REWARD
        is_in_prefix = positions < prefix_lengths.repeat_interleave(rollouts)[:, None]
        prefixes = torch.where(is_in_prefix, samples[:, None], _OPEN)  # (B, prefix lengths * rollouts, T)

        realness = self.discriminator(self.roll_out(context, prefixes), equations).sigmoid()
        of_prefixes = realness.unflatten(1, (-1, rollouts)).mean(dim=2)
        return of_prefixes[:, positions // _PIECES_PER_REWARD]

    @torch.no_grad()
    def roll_out(self, context: Context, prefixes: Tensor) -> Tensor:
        """Complete W texts for each context by sampling. `prefixes`, (B, W, any), is -1 where a piece is open."""
        stepper = RecurrentStepper(self.decoder, context)
        context_count, text_count, prefix_length = prefixes.shape
        parents = prefixes.new_zeros(context_count, text_count)  # all texts grow from the stepper's one first beam
        own_beams = torch.arange(text_count, device=prefixes.device).expand(context_count, -1)
        has_ended = torch.zeros_like(parents, dtype=torch.bool)
        columns = []
        for position in range(stepper.length):
            pieces = _draw(stepper.probabilities(), text_count)
            if position < prefix_length:
                fixed = prefixes[:, :, position]
                pieces = torch.where(fixed == _OPEN, pieces, fixed)
            columns.append(pieces.masked_fill(has_ended, END))
            has_ended = has_ended | (pieces == END)
            if has_ended.all():
                break
            stepper.advance(parents, pieces)
            parents = own_beams
        return torch.stack(columns, dim=2)


def _draw(probabilities: Tensor, text_count: int) -> Tensor:
    """Sample a piece for each text, (B, W), from probabilities (B, W, V) or (B, 1, V), which are overwritten."""
    context_count, _, vocabulary = probabilities.shape
    cumulative = probabilities.cumsum_(dim=2).expand(context_count, text_count, -1).contiguous()
    draws = torch.rand(context_count, text_count, 1, device=cumulative.device) * cumulative[:, :, -1:]
    return torch.searchsorted(cumulative, draws)[:, :, 0].clamp_(max=vocabulary - 1)
