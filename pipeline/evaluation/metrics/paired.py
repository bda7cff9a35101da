"""BERTScore F1 of each output against its own reference."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence

import torch

from model.common.atomic import atomic_path
from model.common.devices import pick_device
from pipeline.common.cache import cache_folder
from pipeline.evaluation.metrics.bertscore import Embedded, PoolScorer, f1


@torch.inference_mode()
def bertscores(outputs: Sequence[str], references: Sequence[str], model: str, layer: int) -> list[float]:
    """Every system is scored against the same references, so their vectors are cached."""
    scorer = PoolScorer(model, layer, pick_device())
    key = json.dumps([model, layer, scorer.device.type, *references])
    path = cache_folder("bertscore") / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.pt"
    if not path.exists():
        with atomic_path(path) as scratch:
            torch.save([vars(group) for group in scorer.embed(references)], scratch)
    wanted = dict(_singly(Embedded(**group) for group in torch.load(path, scorer.device, weights_only=True)))
    found = {place: f1(one, wanted[place]).item() for place, one in _singly(scorer.embed(outputs))}
    return [found[place] for place in range(len(outputs))]


def _singly(groups: Iterable[Embedded]) -> Iterator[tuple[int, Embedded]]:
    for group in groups:
        for row, place in enumerate(group.places):
            yield place, Embedded([place], group.vectors[row, None], group.weights[row, None])
