"""BERTScore F1 between many texts and a fixed pool, embedding each text once."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
import transformers
from bert_score.utils import get_tokenizer, model2layers, sent_encode
from torch import Tensor
from torch.nn.functional import normalize

from model.common.errors import UserError
from pipeline.common.pretrained import explained_failure

_TEXTS_PER_BATCH = 32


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

    def fingerprint(self, texts: Sequence[str]) -> str:
        """Return a hash of all that the texts' vectors depend on: their tokens, the encoder and the kind of device."""
        token_ids = [sent_encode(self.tokenizer, text) for text in texts]
        description = [token_ids, self._unscored_ids(), self.model.config.to_json_string(), self.device.type]
        digest = hashlib.sha256(json.dumps(description).encode())
        for name, weight in self.model.named_parameters():
            if not name.startswith("pooler."):  # it is unused, and random where the model's files have none
                digest.update(weight.detach().cpu().flatten().view(torch.uint8).numpy().data)
        return digest.hexdigest()

    def _unscored_ids(self) -> list[int]:
        """As in the library, [CLS] and [SEP] can be matched but are not themselves scored. T5 has neither."""
        marks = [self.tokenizer.cls_token_id, self.tokenizer.sep_token_id]
        return [mark for mark in marks if mark is not None]

    @torch.inference_mode()
    def embed(self, texts: Sequence[str]) -> Iterator[Embedded]:
        """Embed the texts in batches of one length, the shortest first, so that nothing is padded."""
        token_ids = [sent_encode(self.tokenizer, text) for text in texts]
        places_by_length = defaultdict(list)
        for place, ids in enumerate(token_ids):
            places_by_length[len(ids)].append(place)

        unscored_ids = torch.tensor(self._unscored_ids(), dtype=torch.long, device=self.device)
        for _, same_length in sorted(places_by_length.items()):
            for start in range(0, len(same_length), _TEXTS_PER_BATCH):
                places = same_length[start : start + _TEXTS_PER_BATCH]
                batch = torch.tensor([token_ids[place] for place in places], device=self.device)
                hidden_states = self.model(batch)[0]
                is_scored = ~torch.isin(batch, unscored_ids)
                yield Embedded(
                    places=places,
                    vectors=normalize(hidden_states, dim=2),
                    weights=normalize(is_scored.float(), p=1, dim=1),
                )

    @torch.inference_mode()
    def scores(self, texts: Sequence[str], pool: Sequence[str]) -> Iterator[tuple[list[int], Tensor]]:
        """Yield, batch by batch, the places of B texts and their F1 against the whole pool, (B, pool)."""
        pool_batches = list(self.embed(pool))
        embedded_order = []
        for pool_batch in pool_batches:
            embedded_order += pool_batch.places
        pool_order = torch.tensor(embedded_order, device=self.device).argsort()

        for batch in self._embed_reusing_pool(texts, pool=pool, pool_batches=pool_batches):
            columns = [f1(batch, pool_batch) for pool_batch in pool_batches]
            yield batch.places, torch.cat(columns, dim=1)[:, pool_order]

    def _embed_reusing_pool(
        self, texts: Sequence[str], pool: Sequence[str], pool_batches: Sequence[Embedded]
    ) -> Iterator[Embedded]:
        """Yield first the texts that are in the pool, with the vectors that they have there, and then the others."""
        place_in_pool = {text: place for place, text in enumerate(pool)}
        copies_of_member = defaultdict(list)
        new_places = []
        for place, text in enumerate(texts):
            if text in place_in_pool:
                copies_of_member[place_in_pool[text]].append(place)
            else:
                new_places.append(place)

        for pool_batch in pool_batches:
            rows = []
            places = []
            for row, member in enumerate(pool_batch.places):
                for place in copies_of_member[member]:
                    rows.append(row)
                    places.append(place)
            if rows:
                yield Embedded(places=places, vectors=pool_batch.vectors[rows], weights=pool_batch.weights[rows])

        for batch in self.embed([texts[place] for place in new_places]):
            places = [new_places[index] for index in batch.places]
            yield Embedded(places=places, vectors=batch.vectors, weights=batch.weights)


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
