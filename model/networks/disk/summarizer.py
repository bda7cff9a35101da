"""The domain summarizer: it decides which of K latent domains a problem's text belongs to."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..layers import Encoder
from ..layout import MASKED, Packed
from ..settings import ModelSettings, Sizes


class DomainSummary(NamedTuple):
    domain_logits: Tensor  # (B, K) beta before its softmax
    orthogonality: Tensor  # (B,) the loss L_D


class GlobalAttention(nn.Module):
    """Equation 2: one vector for each text, in which row i has the weight alpha_i = softmax(h_i W^a mean(h))."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.w_a = nn.Linear(width, width, bias=False)
        nn.init.normal_(self.w_a.weight, std=1 / width)  # nearly uniform attention at first

    def forward(self, text: Packed) -> Tensor:
        """Return h_a, (B, d), from rows (N, d)."""
        layout = text.layout
        query = self.w_a(layout.mean(text.rows))
        scores = (text.rows * layout.spread(query)).sum(dim=1, keepdim=True)
        alpha = layout.pad(scores).masked_fill(~layout.mask[:, :, None], MASKED).softmax(dim=1)
        return layout.total(text.rows * layout.unpad(alpha))


class Summarizer(nn.Module):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        width = settings.width
        self.encoder = Encoder(settings, layers=settings.text_layers, length=sizes.text_length)
        self.attention = GlobalAttention(width)
        self.w_1 = nn.Linear(sizes.text_length, settings.domains)  # W^D_1 and b^D_1
        self.w_2 = nn.Linear(width, width)  # W^D_2 and b^D_2
        self.h_d = nn.Linear(width, width, bias=False)  # the matrix H^d, not the domain vector h_d
        self.u_d = nn.Linear(width, width, bias=False)  # U^d
        self.v = nn.Linear(width, 1, bias=False)

    def forward(self, embedded: Packed) -> DomainSummary:
        """Encode the embedded texts into H, which is Equation 1, and score their domains."""
        text = self.encoder(embedded)
        variables = self.domain_variables(text)
        logits = self.domain_logits(self.attention(text), variables)
        return DomainSummary(domain_logits=logits, orthogonality=orthogonality_loss(variables))

    def domain_variables(self, text: Packed) -> Tensor:
        """Return D~ of Equation 3, (B, K, d)."""
        projected = text.layout.pad(self.w_2(text.rows))
        # The rows past the longest text's end would be zero, so their columns of W_1 are left out.
        w_1 = self.w_1.weight[:, : projected.shape[1]]
        return torch.tanh(w_1 @ projected + self.w_1.bias[:, None])

    def domain_logits(self, summary: Tensor, variables: Tensor) -> Tensor:
        """Return beta of Equation 5 before the softmax, (B, K), from h_a, (B, d), and D~."""
        hidden = torch.tanh(self.h_d(summary)[:, None] + self.u_d(variables))
        return self.v(hidden).squeeze(2)


def orthogonality_loss(variables: Tensor) -> Tensor:
    """Return L_D of Equation 4, (B,), from D~. The norm is the Frobenius norm."""
    identity = torch.eye(variables.shape[1], device=variables.device)
    products = (variables @ variables.mT).float()
    return torch.linalg.matrix_norm(products - identity)


def domain_weights(logits: Tensor, gumbel: Tensor | None) -> Tensor:
    """Return beta of Equation 5, (B, K). Given Gumbel noise, (B, K), return a one-hot sample of beta instead."""
    if gumbel is None:
        return logits.softmax(dim=1)
    soft = (logits + gumbel).softmax(dim=1)
    one_hot = torch.zeros_like(soft).scatter_(1, soft.argmax(dim=1, keepdim=True), 1.0)
    # The second term is zero, and passes the soft weights' gradient straight through.
    return one_hot + (soft - soft.detach())
