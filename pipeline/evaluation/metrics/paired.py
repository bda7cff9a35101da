"""BERTScore F1 of each output against its own reference."""

from collections.abc import Iterable, Iterator, Sequence

import torch

from model.common.atomic import atomic_path
from model.common.devices import pick_device
from pipeline.common.cache import cache_folder
from pipeline.evaluation.metrics.bertscore import Embedded, PoolScorer, f1

_HASH_DIGITS = 16


@torch.inference_mode()
def bertscores(outputs: Sequence[str], references: Sequence[str], model: str, layer: int) -> list[float]:
    """Return each output's F1, from 0 to 1. Every system has the same references, so their vectors are cached."""
    scorer = PoolScorer(name=model, layer=layer, device=pick_device())
    reference_batches = _embed_with_cache(scorer, texts=references)
    embedded_references = dict(_one_by_one(reference_batches))

    scores = [0.0] * len(outputs)
    for place, output in _one_by_one(scorer.embed(outputs)):
        scores[place] = f1(output, embedded_references[place]).item()
    return scores


def _embed_with_cache(scorer: PoolScorer, texts: Sequence[str]) -> list[Embedded]:
    digest = scorer.fingerprint(texts)[:_HASH_DIGITS]
    path = cache_folder("bertscore") / f"{digest}.pt"
    if not path.exists():
        with atomic_path(path) as scratch:
            torch.save([vars(batch) for batch in scorer.embed(texts)], scratch)
    stored_batches = torch.load(path, map_location=scorer.device, weights_only=True)
    return [Embedded(**fields) for fields in stored_batches]


def _one_by_one(batches: Iterable[Embedded]) -> Iterator[tuple[int, Embedded]]:
    """Yield each text's place, and the text as a batch of one."""
    for batch in batches:
        for row, place in enumerate(batch.places):
            yield place, Embedded(places=[place], vectors=batch.vectors[row, None], weights=batch.weights[row, None])
