"""DeepGCN: a densely connected graph convolutional network (Guo et al. 2019) over the expression tree."""

import torch
from torch import Tensor, nn
from torch.nn.functional import leaky_relu

from ...text.equation_pieces import MAX_SYMBOLS
from ..layers import dropout, embedding
from ..layout import MASKED, Packed
from ..settings import ModelSettings, Sizes
from .seq2seq import CopyingNetwork
from .trees import TreeCodec

EDGE_TYPES = ("first child", "later child", "parent", "self", "global", "previous", "next")
_SUB_BLOCKS = (4, 2)  # their layers


def adjacency(trees: Packed) -> Tensor:
    """(B, edge types, S, S): True where node i hears node j. The root doubles as the paper's global node."""
    parents, sides = trees.padded()[:, :, 3:5].unbind(2)
    places = torch.arange(parents.shape[1], device=parents.device)
    offsets = places - places[:, None]
    children = (parents[:, None] == places[:, None]) & (offsets > 0)
    is_global = (places == 0) ^ (places[:, None] == 0)
    later = sides[:, None] == 1
    edges = (children & ~later, children & later, children.mT, offsets == 0, is_global, offsets == -1, offsets == 1)
    mask = trees.layout.mask
    return torch.stack(torch.broadcast_tensors(*edges), 1) & mask[:, None, None] & mask[:, None, :, None]


class GraphAttention(nn.Module):
    """Each edge type has its own weights and attention; their results are joined by one more layer."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.messages = nn.Linear(inputs, len(EDGE_TYPES) * outputs)
        self.attention = nn.Parameter(torch.randn(len(EDGE_TYPES), outputs, 2) * outputs**-0.5)
        self.join = nn.Linear(len(EDGE_TYPES) * outputs, outputs)

    def forward(self, nodes: Packed, edges: Tensor) -> Tensor:
        messages = nodes.layout.pad(self.messages(nodes.rows)).unflatten(2, (len(EDGE_TYPES), -1)).transpose(1, 2)
        hearer, speaker = (messages @ self.attention).unbind(3)
        scores = leaky_relu(hearer[:, :, :, None] + speaker[:, :, None], 0.2)
        weights = scores.masked_fill(~edges, MASKED).softmax(3) * edges
        return self.join(nodes.layout.unpad((weights @ messages).transpose(1, 2)).relu()).relu()


class DenseSubBlock(nn.Module):
    """Each narrow layer reads the block's input and the outputs of all the layers before it."""

    def __init__(self, settings: ModelSettings, layers: int) -> None:
        super().__init__()
        width, growth, self.rate = settings.width, max(1, settings.width // layers), settings.dropout
        self.layers = nn.ModuleList(GraphAttention(width + index * growth, growth) for index in range(layers))
        self.combination, self.norm = nn.Linear(layers * growth, width), nn.LayerNorm(width)

    def forward(self, nodes: Packed, edges: Tensor) -> Packed:
        outputs = [nodes.rows]
        for layer in self.layers:
            outputs.append(layer(nodes.with_rows(torch.cat(outputs, 1)), edges))
        change = dropout(self.combination(torch.cat(outputs[1:], 1)), self.rate, self.training)
        return nodes.with_rows(self.norm(nodes.rows + change))


class DeepGcn(CopyingNetwork):
    codec_class = TreeCodec

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes)
        self.depths, self.norm = embedding(MAX_SYMBOLS, settings.width), nn.LayerNorm(settings.width)
        self.blocks = nn.ModuleList(DenseSubBlock(settings, layers) for layers in _SUB_BLOCKS * settings.layers)

    def encode(self, equations: Packed) -> tuple[Tensor, Packed]:
        edges = adjacency(equations)
        nodes = equations.with_rows(self.norm(self.symbols(equations).rows + self.depths(equations.rows[:, 5])))
        for block in self.blocks:
            nodes = block(nodes, edges)
        return nodes.padded()[:, 0], nodes
