"""Training, validation and test splits that no story straddles.

Pairs that tell one story form a group. A hash of the group decides its split, so the order of the pairs does not.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from networkx.utils import UnionFind

from model.common.console import say
from model.common.errors import UserError
from model.text.quantities import mask_numbers
from pipeline.common.stage import say_counts
from pipeline.common.tables import Row
from pipeline.corpora.settings import SplitSettings
from pipeline.corpora.similarity import Outline, outlines, similar_pairs

_GROUP_NAME_DIGITS = 16  # hexadecimal

_Cluster = list[int]  # the indices of the pairs whose texts have one outline


class _Link(NamedTuple):
    """Two clusters whose outlines are similar."""

    first: _Cluster
    second: _Cluster
    similarity: float


def assign_splits(pairs: Sequence[Row], settings: SplitSettings) -> list[Row]:
    """Return a row of the splits table for each pair. A group with a training-only pair goes to training."""
    if settings.validation + settings.test >= 1:
        raise UserError("split.validation and split.test must add up to less than 1")
    clusters, links = _find_similar_texts(pairs, threshold=min(settings.twin_similarity, settings.close_similarity))
    groups = _name_groups(pairs, clusters=clusters, links=links, settings=settings)

    training_only_groups = set()
    for pair, group in zip(pairs, groups, strict=True):
        if pair["training_only"]:
            training_only_groups.add(group)

    rows: list[Row] = []
    for pair, group in zip(pairs, groups, strict=True):
        split = "train" if group in training_only_groups else _split_of(group, settings)
        rows.append({"id": pair["id"], "split": split, "group": group, "close_neighbour": None})

    for link in sorted(links, key=lambda link: link.similarity):  # the closest neighbour is written last
        if link.similarity >= settings.close_similarity:
            _note_close_neighbour(rows, cluster=link.first, neighbours=link.second)
            _note_close_neighbour(rows, cluster=link.second, neighbours=link.first)
    return rows


def refuse_empty_splits(rows: Sequence[Row]) -> None:
    """Raise an error that says what to change, unless each of the three splits has a pair."""
    sizes = _split_sizes(rows)
    for split in ("train", "validation", "test"):
        if sizes[split] > 0:
            continue
        stories = len({row["group"] for row in rows})
        remedy = "lower split.validation and split.test" if split == "train" else f"raise split.{split}"
        raise UserError(
            f"the {split} split is empty: the corpus has {len(rows)} pairs, telling {stories} different stories. "
            f"Add pairs, {remedy}, or try another split.seed."
        )


def report_splits(rows: Sequence[Row]) -> None:
    """Print the size of each split, and how many test items resemble a training text."""
    sizes = _split_sizes(rows)
    say_counts("pairs in each split", sizes)
    with_neighbour = 0
    for row in rows:
        if row["split"] == "test" and row["close_neighbour"] is not None:
            with_neighbour += 1
    say(f"{with_neighbour:,} of {sizes['test']:,} test items have a close training neighbour")


def _split_sizes(rows: Sequence[Row]) -> Counter[str]:
    return Counter(row["split"] for row in rows)


def _find_similar_texts(pairs: Sequence[Row], threshold: float) -> tuple[list[_Cluster], list[_Link]]:
    """Return the pairs clustered by outline, and a link for every two clusters that are at least that similar."""
    texts = [pair["tokens"] for pair in pairs]
    cluster_by_outline: dict[Outline, _Cluster] = {}
    for index, outline in enumerate(outlines(texts)):
        cluster_by_outline.setdefault(outline, []).append(index)
    clusters = list(cluster_by_outline.values())

    links = []
    for first, second, similarity in similar_pairs(list(cluster_by_outline), threshold):
        links.append(_Link(first=clusters[first], second=clusters[second], similarity=similarity))
    return clusters, links


def _name_groups(
    pairs: Sequence[Row],
    clusters: Sequence[_Cluster],
    links: Sequence[_Link],
    settings: SplitSettings,
) -> list[str]:
    """Return the name of each pair's group. Pairs are joined by a common story, a common outline, or twin outlines."""
    stories = [_story_of(pair) for pair in pairs]
    joined = UnionFind(stories)
    for cluster in clusters:
        for index in cluster[1:]:
            joined.union(stories[cluster[0]], stories[index])
    for link in links:
        if link.similarity >= settings.twin_similarity:
            joined.union(stories[link.first[0]], stories[link.second[0]])

    group_by_story = {}
    for group_stories in joined.to_sets():
        digest = hashlib.sha256(f"{settings.seed} {min(group_stories)}".encode()).hexdigest()
        for story in group_stories:
            group_by_story[story] = digest[:_GROUP_NAME_DIGITS]
    return [group_by_story[story] for story in stories]


def _story_of(pair: Row) -> str:
    """Return the story that the pair's source names, or else the pair's text without its numbers."""
    if pair["story"]:
        return pair["story"]
    return " ".join(mask_numbers(pair["tokens"])).lower()


def _split_of(group: str, settings: SplitSettings) -> str:
    """Return a group's split, reading its name as a uniform draw between 0 and 1."""
    draw = int(group, base=16) / 16**_GROUP_NAME_DIGITS
    if draw < settings.test:
        return "test"
    if draw < settings.test + settings.validation:
        return "validation"
    return "train"


def _note_close_neighbour(rows: Sequence[Row], cluster: _Cluster, neighbours: _Cluster) -> None:
    """Name a neighbour in the cluster's rows, if the cluster is held out and the neighbours are trained on."""
    neighbour = rows[neighbours[0]]
    is_held_out = rows[cluster[0]]["split"] != "train"
    if is_held_out and neighbour["split"] == "train":
        for index in cluster:
            rows[index]["close_neighbour"] = neighbour["id"]
