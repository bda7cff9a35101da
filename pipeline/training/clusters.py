"""Topic clusters of equal size, which give each latent domain something of its own to start from."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, normalize

NO_CLUSTER = -100  # the label that cross_entropy ignores
_ROUNDS = 25
_BALANCING_STEPS = 30
_TEMPERATURE = 0.01


def balanced_clusters(texts: Sequence[Sequence[int]], count: int, seed: int) -> Tensor:
    """Return each text's cluster, by spherical k-means over TF-IDF, with Sinkhorn's scaling to even out the sizes."""
    # The distinct words of all texts lie end to end. `owners` holds the text of each, and `starts` each text's first.
    all_words: list[int] = []
    word_counts = []
    for text in texts:
        distinct = sorted(set(text))
        all_words += distinct
        word_counts.append(len(distinct))
    words = torch.tensor(all_words)
    lengths = torch.tensor(word_counts)
    owners = torch.repeat_interleave(lengths)
    starts = lengths.cumsum(0) - lengths

    weights = (len(texts) / words.bincount()[words]).log() + 1e-6
    text_norms = torch.zeros(len(texts)).index_add_(0, owners, weights**2).sqrt()
    weights /= text_norms[owners]

    clusters = torch.randperm(len(texts), generator=torch.Generator().manual_seed(seed)) % count
    vocabulary_size = int(words.max()) + 1
    for _ in range(_ROUNDS):
        sums = torch.zeros(vocabulary_size * count).index_add_(0, words * count + clusters[owners], weights)
        centres = normalize(sums.view(vocabulary_size, count), dim=0)
        similarities = embedding_bag(words, centres, offsets=starts, mode="sum", per_sample_weights=weights)
        log_shares = similarities / _TEMPERATURE
        for _ in range(_BALANCING_STEPS):
            log_shares = log_shares.log_softmax(1).log_softmax(0)
        clusters = log_shares.argmax(1)
    return clusters
