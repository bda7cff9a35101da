"""The domain summarizer, equations 1 to 5: which of K latent domains a problem's text belongs to."""

import torch
from torch import Tensor, nn

from ..layers import Encoder
from ..layout import MASKED, Packed
from ..settings import ModelSettings, Sizes


class GlobalAttention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.w_a = nn.Linear(width, width, bias=False)
        nn.init.normal_(self.w_a.weight, std=1 / width)  # nearly uniform attention at first

    def forward(self, text: Packed) -> Tensor:
        """(2): h_a, the rows weighted by alpha = softmax(h_i W^a mean(h)). Returns (B, d)."""
        rows, layout = text.rows, text.layout
        scores = (rows * layout.spread(self.w_a(layout.mean(rows)))).sum(1, keepdim=True)
        alpha = layout.pad(scores).masked_fill(~layout.mask[:, :, None], MASKED).softmax(1)
        return layout.total(rows * layout.unpad(alpha))


class Summarizer(nn.Module):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        width = settings.width
        self.encoder = Encoder(settings, settings.text_layers, sizes.text_length)
        self.attention = GlobalAttention(width)
        self.w_1 = nn.Linear(sizes.text_length, settings.domains)
        self.w_2 = nn.Linear(width, width)
        self.h_d = nn.Linear(width, width, bias=False)
        self.u_d = nn.Linear(width, width, bias=False)
        self.v = nn.Linear(width, 1, bias=False)

    def forward(self, embedded: Packed) -> tuple[Tensor, Tensor]:
        """The logits of beta, (B, K), and the orthogonality loss, (B,)."""
        text = self.encoder(embedded)  # (1)
        variables = self.domain_variables(text)
        return self.domain_logits(self.attention(text), variables), orthogonality_loss(variables)

    def domain_variables(self, text: Packed) -> Tensor:
        """(3): D~, (B, K, d). The rows past a text's end are zero, so their columns of W_1 are left out."""
        projected = text.layout.pad(self.w_2(text.rows))
        return torch.tanh(self.w_1.weight[:, : projected.shape[1]] @ projected + self.w_1.bias[:, None])

    def domain_logits(self, summary: Tensor, variables: Tensor) -> Tensor:
        """(5), before the softmax."""
        return self.v(torch.tanh(self.h_d(summary)[:, None] + self.u_d(variables))).squeeze(2)


def orthogonality_loss(variables: Tensor) -> Tensor:
    """(4), with the Frobenius norm."""
    identity = torch.eye(variables.shape[1], device=variables.device)
    return torch.linalg.matrix_norm((variables @ variables.mT).float() - identity)


def domain_weights(logits: Tensor, gumbel: Tensor | None) -> Tensor:
    """The paper's beta; or, given noise, a one-hot sample of it that passes gradients straight through."""
    if gumbel is None:
        return logits.softmax(1)
    soft = (logits + gumbel).softmax(1)
    return torch.zeros_like(soft).scatter_(1, soft.argmax(1, keepdim=True), 1.0) + (soft - soft.detach())
