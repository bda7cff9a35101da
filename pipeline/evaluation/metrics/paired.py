"""BERTScore F1 of each output against its own reference."""

from collections.abc import Iterable, Iterator, Sequence

import torch

from model.common.devices import pick_device
from pipeline.evaluation.metrics.bertscore import Embedded, PoolScorer, f1


@torch.inference_mode()
def bertscores(outputs: Sequence[str], references: Sequence[str], model: str, layer: int) -> list[float]:
    """Return each output's F1, from 0 to 1. Every system has the same references, so their vectors are cached."""
    scorer = PoolScorer(name=model, layer=layer, device=pick_device())
    embedded_references = dict(_one_by_one(scorer.embed(references)))

    scores = [0.0] * len(outputs)
    for place, output in _one_by_one(scorer.embed(outputs, remember=False)):
        scores[place] = f1(output, embedded_references[place]).item()
    return scores


def _one_by_one(batches: Iterable[Embedded]) -> Iterator[tuple[int, Embedded]]:
    """Yield each text's place, and the text as a batch of one."""
    for batch in batches:
        for row, place in enumerate(batch.places):
            yield place, Embedded(places=[place], vectors=batch.vectors[row, None], weights=batch.weights[row, None])
