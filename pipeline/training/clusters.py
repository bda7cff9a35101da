"""Topic clusters of equal size, which give each latent domain something of its own to start from."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, normalize

_ROUNDS = 25
_BALANCING_STEPS = 30
_TEMPERATURE = 0.01


def balanced_clusters(texts: Sequence[Sequence[int]], count: int, seed: int) -> Tensor:
    """Spherical k-means over TF-IDF, with Sinkhorn's scaling to even out the sizes. Returns each text's cluster."""
    distinct = [sorted(set(text)) for text in texts]
    words = torch.tensor([word for text in distinct for word in text])
    lengths = torch.tensor([len(text) for text in distinct])
    owners, offsets = torch.repeat_interleave(lengths), lengths.cumsum(0) - lengths
    weights = (len(texts) / words.bincount()[words]).log() + 1e-6
    weights /= torch.zeros(len(texts)).index_add_(0, owners, weights**2).sqrt()[owners]
    clusters = torch.randperm(len(texts), generator=torch.Generator().manual_seed(seed)) % count
    size = int(words.max()) + 1
    for _ in range(_ROUNDS):
        sums = torch.zeros(size * count).index_add_(0, words * count + clusters[owners], weights)
        centres = normalize(sums.view(size, count), dim=0)
        shares = embedding_bag(words, centres, offsets, mode="sum", per_sample_weights=weights) / _TEMPERATURE
        for _ in range(_BALANCING_STEPS):
            shares = shares.log_softmax(1).log_softmax(0)
        clusters = shares.argmax(1)
    return clusters
