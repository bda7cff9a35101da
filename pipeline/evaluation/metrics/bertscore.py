"""BERTScore F1 between many texts and a fixed pool, embedding each text once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
import transformers
from bert_score.utils import get_model, get_tokenizer, model2layers, sent_encode
from torch import Tensor
from torch.nn.functional import normalize

from model.common.errors import UserError

_EMBEDDING_BATCH = 32


@dataclass(frozen=True)
class Embedded:
    """Texts of one length: their places in the input, unit vectors (B, T, d), and each token's share (B, T)."""

    places: list[int]
    vectors: Tensor
    weights: Tensor


def layer_of(name: str, layer: int | None, param: str) -> int:
    if layer is None and name not in model2layers:
        raise UserError(f"bert-score has no default layer for {name}; set {param}")
    return int(model2layers[name]) if layer is None else layer


class PoolScorer:
    def __init__(self, name: str, layer: int, device: torch.device) -> None:
        transformers.logging.set_verbosity_error()
        try:
            self.tokenizer = get_tokenizer(name)
            self.model = get_model(name, layer).to(device)
        except (OSError, ValueError, AssertionError) as error:
            raise UserError(f"could not load {name} for BERTScore: {str(error).splitlines()[0]}") from None
        self.device = device

    @torch.inference_mode()
    def embed(self, texts: Sequence[str]) -> Iterator[Embedded]:
        """Texts are batched by length, so that nothing is padded."""
        by_length: dict[int, list[tuple[int, list[int]]]] = {}
        for place, text in enumerate(texts):
            pieces = sent_encode(self.tokenizer, text)
            by_length.setdefault(len(pieces), []).append((place, pieces))
        marks = torch.tensor([self.tokenizer.cls_token_id, self.tokenizer.sep_token_id], device=self.device)
        for _, same in sorted(by_length.items()):
            for start in range(0, len(same), _EMBEDDING_BATCH):
                batch = same[start : start + _EMBEDDING_BATCH]
                ids = torch.tensor([pieces for _, pieces in batch], device=self.device)
                # As in the library, [CLS] and [SEP] can be matched but are not themselves scored.
                weights = normalize((~torch.isin(ids, marks)).float(), p=1, dim=1)
                yield Embedded([place for place, _ in batch], normalize(self.model(ids)[0], dim=2), weights)

    @torch.inference_mode()
    def scores(self, texts: Sequence[str], pool: Sequence[str]) -> Iterator[tuple[list[int], Tensor]]:
        """A few texts' places and their F1 against the whole pool, (B, pool), until all are done."""
        groups = list(self.embed(pool))
        order = torch.tensor([place for group in groups for place in group.places], device=self.device).argsort()
        in_pool = {text: place for place, text in enumerate(pool)}
        fresh = [place for place, text in enumerate(texts) if text not in in_pool]
        copies: dict[int, list[int]] = {}
        for place, text in enumerate(texts):
            if text in in_pool:
                copies.setdefault(in_pool[text], []).append(place)
        for group in groups:
            if found := [(row, place) for row, member in enumerate(group.places) for place in copies.get(member, ())]:
                rows = [row for row, _ in found]
                known = Embedded([place for _, place in found], group.vectors[rows], group.weights[rows])
                yield known.places, torch.cat([f1(known, other) for other in groups], 1)[:, order]
        for batch in self.embed([texts[place] for place in fresh]):
            yield [fresh[place] for place in batch.places], torch.cat([f1(batch, g) for g in groups], 1)[:, order]


def f1(first: Embedded, second: Embedded) -> Tensor:
    (texts, length, _), (others, other_length, _) = first.vectors.shape, second.vectors.shape
    similarity = first.vectors.flatten(0, 1) @ second.vectors.flatten(0, 1).T
    similarity = similarity.view(texts, length, others, other_length)
    recall = (similarity.amax(3) * first.weights[:, :, None]).sum(1)
    precision = (similarity.amax(1) * second.weights).sum(2)
    return (2 * precision * recall / (precision + recall)).nan_to_num()
