"""How likely each domain is for some equations. It is not in the paper, and helps to choose among the K candidates."""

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
        """Return log p(domain | equations), (B, K), for encoded equations."""
        summary = self.summary(equations).relu()
        return self.scores(summary).log_softmax(dim=1)
