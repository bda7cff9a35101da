"""The sketch provider, equations 11 to 15: the matched instance, refined by the domain and by its graph."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from ..batches import Choices
from ..instance import POS_TAGS
from ..layers import embedding
from ..layout import MASKED, Packed
from ..settings import ModelSettings

POS_WIDTH = 32


class DomainGate(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.w_gate = nn.Linear(2 * width, width, bias=False)  # W^q
        self.w_content = nn.Linear(width, width, bias=False)  # W^Q

    def gate(self, instance: Packed, domain: Tensor) -> Tensor:
        """q_i. The domain's half of the product is the same for every token, so it is computed once."""
        for_domain, for_token = self.w_gate.weight.chunk(2, 1)
        return torch.sigmoid(instance.layout.spread(linear(domain, for_domain)) + linear(instance.rows, for_token))

    def forward(self, instance: Packed, domain: Tensor) -> Packed:
        """(11): U'."""
        return instance.with_rows(torch.tanh(self.w_content(instance.rows)) * self.gate(instance, domain))


class GraphReasoner(nn.Module):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__()
        self.pos = embedding(len(POS_TAGS), POS_WIDTH)
        widths = [settings.width + POS_WIDTH, *[settings.width] * (settings.graph_layers - 1)]
        self.layers = nn.ModuleList(nn.Linear(width, settings.width, bias=False) for width in widths)

    def forward(self, instance: Packed, choices: Choices) -> Packed:
        """(12): S^L, from the output of Encoder_Q."""
        layout = choices.nodes.layout
        nodes = torch.cat([instance.rows.index_select(0, choices.nodes.rows), self.pos(choices.pos)], 1)
        for layer in self.layers:
            nodes = layout.unpad(choices.adjacency @ layout.pad(layer(nodes))).relu()
        return Packed(nodes, layout)


class GraphToText(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.w_u = nn.Linear(width, width, bias=False)
        self.gru = nn.GRUCell(width, width)

    def forward(self, gated: Packed, nodes: Packed, token_of_node: Tensor) -> Packed:
        """(13): U~. A token's row is the state and its node the input; tokens outside the graph stay as they are."""
        state = gated.rows.index_select(0, token_of_node)
        updated = self.gru(self.w_u(nodes.rows).to(state.dtype), state)
        return gated.with_rows(gated.rows.index_copy(0, token_of_node, updated.to(state.dtype)))


class MathTokenContext(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.w_attention = nn.Linear(width, width, bias=False)  # W^G
        self.w_gates = nn.Linear(2 * width, 2 * width, bias=False)  # W^g above W^f
        self.w_z = nn.Linear(2 * width, width, bias=False)

    def attention(self, equations: Packed, nodes: Packed) -> Tensor:
        """G of (14): (B, equation tokens, nodes)."""
        scores = equations.layout.pad(self.w_attention(equations.rows)) @ nodes.padded().mT
        return scores.masked_fill(~nodes.layout.mask[:, None], MASKED).softmax(2)

    def forward(self, equations: Packed, nodes: Packed) -> Packed:
        """(14, 15): C~. An empty graph is all padding, which is zero, so it adds nothing."""
        c = equations.rows
        c_bar = equations.layout.unpad(self.attention(equations, nodes) @ nodes.padded()).relu()
        f, g = torch.sigmoid(self.w_gates(torch.cat([c, c_bar], 1))).chunk(2, 1)
        return equations.with_rows(g * c + (1 - g) * torch.tanh(self.w_z(torch.cat([c, f * c_bar], 1))))


class SketchProvider(nn.Module):
    """An ablated part is built but never run, so that the other parts start from the same weights."""

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__()
        self.settings = settings
        self.domain_gate = DomainGate(settings.width)
        self.reasoner = GraphReasoner(settings)
        self.graph_to_text = GraphToText(settings.width)
        self.math_context = MathTokenContext(settings.width)

    def forward(self, candidates: Tensor, choices: Choices, domain: Tensor, equations: Packed) -> tuple[Packed, Packed]:
        """The sketch U~ and the equations C~. `candidates` are rows of Encoder_Q's output."""
        instance = choices.tokens.with_rows(candidates.index_select(0, choices.tokens.rows))
        sketch = self.domain_gate(instance, domain) if self.settings.domain_gate else instance
        if self.settings.qcg:
            nodes = self.reasoner(instance, choices)
            sketch = self.graph_to_text(sketch, nodes, choices.nodes.rows)
            if self.settings.mtc:
                equations = self.math_context(equations, nodes)
        return sketch, equations
