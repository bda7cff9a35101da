"""DeepGCN: a densely connected graph convolutional network (Guo et al. 2019) over the expression tree."""

import torch
from torch import Tensor, nn
from torch.nn.functional import leaky_relu

from ...text.equation_pieces import MAX_SYMBOLS
from ..layers import dropout, embedding
from ..layout import MASKED, Packed
from ..settings import ModelSettings, Sizes
from .seq2seq import CopyingNetwork
from .trees import DEPTH_COLUMN, PARENT_COLUMN, SIDE_COLUMN, TreeCodec

EDGE_TYPES = ("first child", "later child", "parent", "self", "global", "previous", "next")
_SUB_BLOCK_LAYERS = (4, 2)  # a block is two sub-blocks, of these many layers
_LEAKY_SLOPE = 0.2
_ROOT = 0  # its position in pre-order


def adjacency(trees: Packed) -> Tensor:
    """Return (B, edge types, S, S), which is True at [b, type, i, j] when node i hears node j by such an edge.

    For example, by a "parent" edge a node hears its parent. The root doubles as the paper's global node.
    """
    padded = trees.padded()
    parent_of_j = padded[:, None, :, PARENT_COLUMN]  # (B, 1, S)
    is_later_child = padded[:, None, :, SIDE_COLUMN] == 1
    j = torch.arange(padded.shape[1], device=padded.device)
    i = j[:, None]
    is_child = (parent_of_j == i) & (j > i)  # the root is stored as its own parent

    edges = {
        "first child": is_child & ~is_later_child,
        "later child": is_child & is_later_child,
        "parent": is_child.mT,
        "self": j == i,
        "global": (j == _ROOT) ^ (i == _ROOT),
        "previous": j == i - 1,
        "next": j == i + 1,
    }
    by_type = [edges[name].expand_as(is_child) for name in EDGE_TYPES]
    mask = trees.layout.mask
    return torch.stack(by_type, dim=1) & mask[:, None, None, :] & mask[:, None, :, None]


class GraphAttention(nn.Module):
    """One graph layer. Each edge type has its own weights and attention, and a further layer joins their results."""

    def __init__(self, input_width: int, output_width: int) -> None:
        super().__init__()
        self.messages = nn.Linear(input_width, len(EDGE_TYPES) * output_width)
        self.attention = nn.Parameter(torch.randn(len(EDGE_TYPES), output_width, 2) * output_width**-0.5)
        self.join = nn.Linear(len(EDGE_TYPES) * output_width, output_width)

    def forward(self, nodes: Packed, edges: Tensor) -> Tensor:
        """Turn rows (N, input_width) into (N, output_width). `edges` is what `adjacency` returns."""
        messages = nodes.layout.pad(self.messages(nodes.rows))
        messages = messages.unflatten(2, (len(EDGE_TYPES), -1)).transpose(1, 2)  # (B, edge types, S, output_width)
        as_hearer, as_speaker = (messages @ self.attention).unbind(dim=3)
        scores = leaky_relu(as_hearer[:, :, :, None] + as_speaker[:, :, None, :], _LEAKY_SLOPE)
        # The product gives zeros to a node that has no edge of some type.
        weights = scores.masked_fill(~edges, MASKED).softmax(dim=3) * edges
        heard = nodes.layout.unpad((weights @ messages).transpose(1, 2)).relu()
        return self.join(heard).relu()


class DenseSubBlock(nn.Module):
    """A few narrow graph layers, each of which reads the block's input and the outputs of all the layers before it."""

    def __init__(self, settings: ModelSettings, layers: int) -> None:
        super().__init__()
        width = settings.width
        layer_width = max(1, width // layers)
        self.dropout_rate = settings.dropout
        self.layers = nn.ModuleList()
        for index in range(layers):
            self.layers.append(GraphAttention(input_width=width + index * layer_width, output_width=layer_width))
        self.combination = nn.Linear(layers * layer_width, width)
        self.norm = nn.LayerNorm(width)

    def forward(self, nodes: Packed, edges: Tensor) -> Packed:
        outputs: list[Tensor] = []
        for layer in self.layers:
            inputs = torch.cat([nodes.rows, *outputs], dim=1)
            outputs.append(layer(nodes.with_rows(inputs), edges))
        change = self.combination(torch.cat(outputs, dim=1))
        change = dropout(change, rate=self.dropout_rate, training=self.training)
        return nodes.with_rows(self.norm(nodes.rows + change))


class DeepGcn(CopyingNetwork):
    codec_class = TreeCodec

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes)
        self.depths = embedding(MAX_SYMBOLS, settings.width)
        self.norm = nn.LayerNorm(settings.width)
        self.blocks = nn.ModuleList()
        for _ in range(settings.layers):
            for layers in _SUB_BLOCK_LAYERS:
                self.blocks.append(DenseSubBlock(settings, layers))

    def encode(self, equations: Packed) -> tuple[Tensor, Packed]:
        """Return the root's row as each system's summary, and the rows of all the nodes."""
        edges = adjacency(equations)
        embedded = self.symbols(equations).rows + self.depths(equations.rows[:, DEPTH_COLUMN])
        nodes = equations.with_rows(self.norm(embedded))
        for block in self.blocks:
            nodes = block(nodes, edges)
        return nodes.padded()[:, _ROOT], nodes
