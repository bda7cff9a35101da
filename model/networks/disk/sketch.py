"""The sketch provider: it refines the matched instance by the domain and by the instance's Quantity Cell Graph."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from ..batches import Choices
from ..instance import POS_TAGS
from ..layers import embedding
from ..layout import MASKED, Packed
from ..settings import ModelSettings

POS_WIDTH = 32  # of the embedding of a node's part of speech


class DomainGate(nn.Module):
    """Equation 11: a gate lets through the parts of the instance that matter in the domain."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.w_gate = nn.Linear(2 * width, width, bias=False)  # W^q
        self.w_content = nn.Linear(width, width, bias=False)  # W^Q

    def gate(self, instance: Packed, domain: Tensor) -> Tensor:
        """Return q, (N, d). The domain's half of the product is the same for every token, so it is computed once."""
        domain_weight, token_weight = self.w_gate.weight.chunk(2, dim=1)
        of_domain = instance.layout.spread(linear(domain, domain_weight))
        of_tokens = linear(instance.rows, token_weight)
        return torch.sigmoid(of_domain + of_tokens)

    def forward(self, instance: Packed, domain: Tensor) -> Packed:
        """Return U', from Encoder_Q's output, (N, d), and the domain vector h_d, (B, d)."""
        content = torch.tanh(self.w_content(instance.rows))
        return instance.with_rows(content * self.gate(instance, domain))


class GraphReasoner(nn.Module):
    """Equation 12: graph convolutions over the Quantity Cell Graph."""

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__()
        self.pos = embedding(len(POS_TAGS), POS_WIDTH)
        self.layers = nn.ModuleList()
        input_width = settings.width + POS_WIDTH
        for _ in range(settings.graph_layers):
            self.layers.append(nn.Linear(input_width, settings.width, bias=False))
            input_width = settings.width

    def forward(self, instance: Packed, choices: Choices) -> Packed:
        """Return S^L, with a row of width d for each node, from Encoder_Q's output."""
        layout = choices.nodes.layout
        tokens = instance.rows.index_select(0, choices.nodes.rows)
        nodes = torch.cat([tokens, self.pos(choices.pos)], dim=1)  # S^0
        for layer in self.layers:
            messages = layout.pad(layer(nodes))
            nodes = layout.unpad(choices.adjacency @ messages).relu()
        return Packed(nodes, layout)


class GraphToText(nn.Module):
    """Equation 13: a GRU merges each graph node back into its token."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.w_u = nn.Linear(width, width, bias=False)
        self.gru = nn.GRUCell(width, width)

    def forward(self, gated: Packed, nodes: Packed, token_of_node: Tensor) -> Packed:
        """Return the sketch U~, from U' and S^L. `token_of_node`, (nodes,), stands for the paper's M.

        A token's row is the GRU's state, and its node is the input. Tokens outside the graph stay as they are.
        """
        state = gated.rows.index_select(0, token_of_node)
        inputs = self.w_u(nodes.rows).to(state.dtype)
        updated = self.gru(inputs, state).to(state.dtype)
        return gated.with_rows(gated.rows.index_copy(0, token_of_node, updated))


class MathTokenContext(nn.Module):
    """Equation 14 and Equation 15: each symbol of the equations attends to the graph's nodes."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.w_attention = nn.Linear(width, width, bias=False)  # W^G
        self.w_gates = nn.Linear(2 * width, 2 * width, bias=False)  # W^g above W^f
        self.w_z = nn.Linear(2 * width, width, bias=False)

    def attention(self, equations: Packed, nodes: Packed) -> Tensor:
        """Return the attention weights of Equation 14, (B, symbols, nodes). The paper calls them G."""
        queries = equations.layout.pad(self.w_attention(equations.rows))
        scores = queries @ nodes.padded().mT
        return scores.masked_fill(~nodes.layout.mask[:, None], MASKED).softmax(dim=2)

    def forward(self, equations: Packed, nodes: Packed) -> Packed:
        """Return C~ of Equation 15, from C and S^L. An empty graph is all padding, which is zero and adds nothing."""
        c = equations.rows
        attended = self.attention(equations, nodes) @ nodes.padded()
        c_bar = equations.layout.unpad(attended).relu()
        gates = torch.sigmoid(self.w_gates(torch.cat([c, c_bar], dim=1)))
        f, g = gates.chunk(2, dim=1)
        kept = g * c
        added = (1 - g) * torch.tanh(self.w_z(torch.cat([c, f * c_bar], dim=1)))
        return equations.with_rows(kept + added)


class SketchProvider(nn.Module):
    """Runs the four parts above. An ablated part is still built, so that the others start from the same weights."""

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__()
        self.settings = settings
        self.domain_gate = DomainGate(settings.width)
        self.reasoner = GraphReasoner(settings)
        self.graph_to_text = GraphToText(settings.width)
        self.math_context = MathTokenContext(settings.width)

    def forward(self, candidates: Tensor, choices: Choices, domain: Tensor, equations: Packed) -> tuple[Packed, Packed]:
        """Return the decoder's two memories: the sketch U~, and the equations C~.

        `candidates`, (N, d), is Encoder_Q's output for all the instances that `choices` points into.
        """
        instance = choices.tokens.with_rows(candidates.index_select(0, choices.tokens.rows))
        sketch = instance
        if self.settings.domain_gate:
            sketch = self.domain_gate(instance, domain)
        if self.settings.qcg:
            nodes = self.reasoner(instance, choices)
            sketch = self.graph_to_text(sketch, nodes=nodes, token_of_node=choices.nodes.rows)
            if self.settings.mtc:
                equations = self.math_context(equations, nodes)
        return sketch, equations
