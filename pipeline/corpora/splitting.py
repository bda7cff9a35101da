"""Training, validation and test splits that no story straddles."""

import hashlib
from collections.abc import Sequence

from networkx.utils import UnionFind

from model.common.errors import UserError
from model.text.quantities import mask_numbers
from pipeline.common.tables import Row
from pipeline.corpora.settings import SplitSettings
from pipeline.corpora.similarity import outlines, similar_pairs


def assign_splits(pairs: Sequence[Row], settings: SplitSettings) -> list[Row]:
    if settings.validation + settings.test >= 1:
        raise UserError("split.validation and split.test must add up to less than 1")
    members: dict[tuple[str, ...], list[int]] = {}
    for index, outline in enumerate(outlines([pair["tokens"] for pair in pairs])):
        members.setdefault(outline, []).append(index)
    alike = list(members.values())
    lowest = min(settings.twin_similarity, settings.close_similarity)
    links = [(alike[a], alike[b], similarity) for a, b, similarity in similar_pairs(list(members), lowest)]

    keys = [pair["story"] or " ".join(mask_numbers(pair["tokens"])).lower() for pair in pairs]
    groups = UnionFind(keys)
    for indices in (*alike, *([a[0], b[0]] for a, b, similarity in links if similarity >= settings.twin_similarity)):
        groups.union(*(keys[index] for index in indices))
    names = {key: name for group in groups.to_sets() for name in [_digest(min(group), settings.seed)] for key in group}
    training_only = {names[key] for key, pair in zip(keys, pairs, strict=True) if pair["training_only"]}
    rows = [
        {
            "id": pair["id"],
            "split": "train" if names[key] in training_only else _split_of(names[key], settings),
            "group": names[key],
            "close_neighbour": None,
        }
        for key, pair in zip(keys, pairs, strict=True)
    ]
    for first, second, similarity in sorted(links, key=lambda link: link[2]):  # the closest is written last
        for held_out, (neighbour, *_) in ((first, second), (second, first)):
            is_close = similarity >= settings.close_similarity and rows[neighbour]["split"] == "train"
            if is_close and rows[held_out[0]]["split"] != "train":
                for index in held_out:
                    rows[index]["close_neighbour"] = rows[neighbour]["id"]
    return rows


def _digest(key: str, seed: int) -> str:
    return hashlib.sha256(f"{seed} {key}".encode()).hexdigest()[:16]


def _split_of(digest: str, settings: SplitSettings) -> str:
    place = int(digest, 16) / 16 ** len(digest)
    return "test" if place < settings.test else "validation" if place < settings.test + settings.validation else "train"
