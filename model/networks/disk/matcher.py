"""The matching model: it scores how well each instance of the pool suits the equations and the domain.

The paper adds two scores, and each of them can be written as a dot product:

- Equation 6 and Equation 7 average g_1(c_j) . g_2(u_k) over all j and k, which is mean(g_1(c)) . mean(g_2(u)).
- Equation 8 is r = h_d W^r h_p, and Equation 9 weights it by w^r, which gives (h_d (w^r W^r)) . h_p.

So a *query* joins the two left sides, a *key* joins the two right sides, and one product scores the whole pool.
"""

import torch
from torch import Tensor, nn

from ..layers import Encoder
from ..layout import Packed
from ..settings import ModelSettings, Sizes
from .summarizer import GlobalAttention

RELEVANCE_WIDTH = 8  # the paper's d'


class MeanOfMlp(nn.Module):
    """The mean of a two-layer perceptron over a sequence. The last layer is linear, so it can follow the mean."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(width, width)
        self.output = nn.Linear(width, width)

    def forward(self, sequence: Packed) -> Tensor:
        """Turn rows (N, d) into one vector for each sequence, (B, d)."""
        hidden = self.hidden(sequence.rows).relu_()
        return self.output(sequence.layout.mean(hidden))


class Matcher(nn.Module):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        width = settings.width
        self.encoder = Encoder(settings, layers=settings.text_layers, length=sizes.text_length)  # Encoder_Q
        self.g_1 = MeanOfMlp(width)
        self.g_2 = MeanOfMlp(width)
        self.attention = GlobalAttention(width)
        self.bilinear = nn.Parameter(torch.randn(RELEVANCE_WIDTH, width, width) * width**-0.5)  # W^r
        self.w_r = nn.Parameter(torch.randn(RELEVANCE_WIDTH) / RELEVANCE_WIDTH)

    def queries(self, equations: Packed, domain: Tensor) -> Tensor:
        """Return (B, 2d): the encoded equations' side of Equation 7, and then the domain's side of Equation 8."""
        of_equations = self.g_1(equations)
        of_domain = domain @ torch.tensordot(self.w_r, self.bilinear, dims=1)
        return torch.cat([of_equations, of_domain], dim=1)

    def keys(self, instances: Packed) -> Tensor:
        """Return (P, 2d): each instance's side of Equation 7, and then of Equation 8, from Encoder_Q's output."""
        for_equations = self.g_2(instances)
        for_domain = self.attention(instances)  # h_p
        return torch.cat([for_equations, for_domain], dim=1)

    def forward(self, equations: Packed, domain: Tensor, keys: Tensor) -> Tensor:
        """Return the scores of Equation 9 before the softmax, (B, P). `domain` is h_d, (B, d)."""
        return self.queries(equations, domain) @ keys.T
