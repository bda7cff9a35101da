"""The matching model, equations 6 to 10: which pool instance suits the equations and the domain.

Both of its scores are dot products, so s(i) is one product of a query and the key of instance i.
"""

import torch
from torch import Tensor, nn

from ..layers import Encoder
from ..layout import Packed
from ..settings import ModelSettings, Sizes
from .summarizer import GlobalAttention

RELEVANCE_WIDTH = 8  # the paper's d'


class MeanOfMlp(nn.Module):
    """The mean of g over a sequence. g ends in a linear layer, which can therefore follow the mean."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(width, width)
        self.output = nn.Linear(width, width)

    def forward(self, sequence: Packed) -> Tensor:
        return self.output(sequence.layout.mean(self.hidden(sequence.rows).relu_()))


class Matcher(nn.Module):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        width = settings.width
        self.encoder = Encoder(settings, settings.text_layers, sizes.text_length)  # Encoder_Q
        self.g_1, self.g_2 = MeanOfMlp(width), MeanOfMlp(width)
        self.attention = GlobalAttention(width)
        self.bilinear = nn.Parameter(torch.randn(RELEVANCE_WIDTH, width, width) * width**-0.5)  # W^r
        self.w_r = nn.Parameter(torch.randn(RELEVANCE_WIDTH) / RELEVANCE_WIDTH)

    def queries(self, equations: Packed, domain: Tensor) -> Tensor:
        """(B, 2d). (6, 7): the mean of g_1(c_j).g_2(u_k) is mean g_1 . mean g_2. (8, 9): w^r folds into W^r."""
        return torch.cat([self.g_1(equations), domain @ torch.tensordot(self.w_r, self.bilinear, 1)], 1)

    def keys(self, instances: Packed) -> Tensor:
        """(P, 2d), from the output of Encoder_Q."""
        return torch.cat([self.g_2(instances), self.attention(instances)], 1)

    def forward(self, equations: Packed, domain: Tensor, keys: Tensor) -> Tensor:
        """(9), before the softmax: (B, P)."""
        return self.queries(equations, domain) @ keys.T
