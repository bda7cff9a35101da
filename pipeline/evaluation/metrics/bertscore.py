"""BERTScore F1 between many texts and a fixed pool, embedding each text once."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
import transformers
from bert_score.utils import get_tokenizer, model2layers, sent_encode
from torch import Tensor
from torch.nn.functional import normalize

from model.common.errors import UserError
from pipeline.common.cache import cache_folder
from pipeline.common.pretrained import explained_failure
from pipeline.evaluation.metrics.vector_store import TokenIds, VectorStore

_TEXTS_PER_BATCH = 32
_HASH_DIGITS = 16


@dataclass(frozen=True)
class Embedded:
    """A batch of B texts, each of T tokens."""

    places: list[int]  # where each text stood in the input
    vectors: Tensor  # (B, T, d) of unit length
    weights: Tensor  # (B, T) each token's share of its text's score


def layer_of(name: str, layer: int | None, param: str) -> int:
    """Return `layer`, or else bert-score's default for the model. `param` is the setting that an error names."""
    if layer is not None:
        return layer
    if name not in model2layers:
        raise UserError(f"bert-score has no default layer for {name}; set {param}")
    return int(model2layers[name])


def _load_encoder(name: str, layer: int) -> "transformers.PreTrainedModel":
    """Load a model's encoder with only its first layers.

    bert-score's own loader goes by the name, and so takes any folder with "t5" in its path for a T5.
    """
    config = transformers.AutoConfig.from_pretrained(name)
    if not 0 <= layer <= config.num_hidden_layers:
        raise ValueError(f"it has {config.num_hidden_layers} layers, so no layer {layer}")
    config.num_hidden_layers = layer
    model = transformers.AutoModel.from_pretrained(name, config=config).eval()
    if hasattr(model, "encoder") and hasattr(model, "decoder"):
        return model.encoder
    return model


class PoolScorer:
    """A pretrained encoder, cut off after `layer`. It gives the scores that the bert-score library does."""

    def __init__(self, name: str, layer: int, device: torch.device) -> None:
        transformers.logging.set_verbosity_error()
        with explained_failure(name, description=f"{name} for BERTScore"):
            self.tokenizer = get_tokenizer(name)
            self.model = _load_encoder(self.tokenizer.name_or_path, layer).to(device)
        self.device = device

    @cached_property
    def store(self) -> VectorStore:
        """The stored vectors of this very encoder: its settings, its weights and its kind of device."""
        description = [self.model.config.to_json_string(), self.device.type]
        digest = hashlib.sha256(json.dumps(description).encode())
        for name, weight in self.model.named_parameters():
            if not name.startswith("pooler."):  # it is unused, and random where the model's files have none
                digest.update(weight.detach().cpu().flatten().view(torch.uint8).numpy().data)
        return VectorStore(cache_folder("bertscore"), encoder_hash=digest.hexdigest()[:_HASH_DIGITS])

    def _unscored_ids(self) -> list[int]:
        """As in the library, [CLS] and [SEP] can be matched but are not themselves scored. T5 has neither."""
        marks = [self.tokenizer.cls_token_id, self.tokenizer.sep_token_id]
        return [mark for mark in marks if mark is not None]

    @torch.inference_mode()
    def embed(self, texts: Sequence[str], remember: bool = True) -> Iterator[Embedded]:
        """Embed the texts in batches of one length, the shortest first, so that nothing is padded.

        With `remember`, new vectors are stored for later runs.
        """
        token_ids = [tuple(sent_encode(self.tokenizer, text)) for text in texts]
        places_by_length = defaultdict(list)
        for place, ids in enumerate(token_ids):
            places_by_length[len(ids)].append(place)

        unscored_ids = torch.tensor(self._unscored_ids(), dtype=torch.long, device=self.device)
        for _, same_length in sorted(places_by_length.items()):
            for start in range(0, len(same_length), _TEXTS_PER_BATCH):
                places = same_length[start : start + _TEXTS_PER_BATCH]
                batch = [token_ids[place] for place in places]
                is_scored = ~torch.isin(torch.tensor(batch, device=self.device), unscored_ids)
                yield Embedded(
                    places=places,
                    vectors=self._vectors(batch, remember=remember),
                    weights=normalize(is_scored.float(), p=1, dim=1),
                )

    def _vectors(self, batch: Sequence[TokenIds], remember: bool) -> Tensor:
        """Return (B, T, d). Only texts that the store lacks go through the encoder."""
        vectors = self.store.find(batch)
        new_texts = [ids for ids in dict.fromkeys(batch) if ids not in vectors]
        if new_texts:
            hidden_states = self.model(torch.tensor(new_texts, device=self.device))[0]
            new_vectors = dict(zip(new_texts, normalize(hidden_states, dim=2), strict=True))
            if remember:
                self.store.add(new_vectors)
            vectors |= new_vectors
        return torch.stack([vectors[ids].to(self.device) for ids in batch])

    @torch.inference_mode()
    def scores(self, texts: Sequence[str], pool: Sequence[str]) -> Iterator[tuple[list[int], Tensor]]:
        """Yield, batch by batch, the places of B texts and their F1 against the whole pool, (B, pool)."""
        pool_batches = list(self.embed(pool))
        embedded_order = []
        for pool_batch in pool_batches:
            embedded_order += pool_batch.places
        pool_order = torch.tensor(embedded_order, device=self.device).argsort()

        for batch in self.embed(texts):
            columns = [f1(batch, pool_batch) for pool_batch in pool_batches]
            yield batch.places, torch.cat(columns, dim=1)[:, pool_order]

    @torch.inference_mode()
    def pair_scores(self, texts: Sequence[str], pairs: Sequence[tuple[int, int]]) -> list[float]:
        """Return the F1 of each pair of places among the texts. All their vectors are held in memory."""
        singles = {}
        for batch in self.embed(texts):
            for row, place in enumerate(batch.places):
                singles[place] = Embedded([place], vectors=batch.vectors[row, None], weights=batch.weights[row, None])
        return [f1(singles[first], singles[second]).item() for first, second in pairs]


def f1(first: Embedded, second: Embedded) -> Tensor:
    """Return the F1 of every text of `first` with every text of `second`, (B1, B2)."""
    first_count, first_length, _ = first.vectors.shape
    second_count, second_length, _ = second.vectors.shape
    cosines = first.vectors.flatten(0, 1) @ second.vectors.flatten(0, 1).T
    cosines = cosines.view(first_count, first_length, second_count, second_length)
    # Each token is matched with the most similar token of the other text.
    recall = (cosines.amax(dim=3) * first.weights[:, :, None]).sum(dim=1)
    precision = (cosines.amax(dim=1) * second.weights).sum(dim=2)
    return (2 * precision * recall / (precision + recall)).nan_to_num()
