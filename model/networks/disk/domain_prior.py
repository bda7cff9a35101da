"""Not in the paper: how likely each domain is for some equations, used to choose among the K candidates."""

from torch import Tensor, nn

from ..layout import Packed
from ..settings import ModelSettings
from .matcher import MeanOfMlp


class DomainPrior(nn.Module):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__()
        self.summary = MeanOfMlp(settings.width)
        self.scores = nn.Linear(settings.width, settings.domains)

    def forward(self, equations: Packed) -> Tensor:
        """log p(domain | equations), (B, K)."""
        return self.scores(self.summary(equations).relu()).log_softmax(1)
