"""A Quantity Cell Graph from a story's template alone, for stories that no parser has seen.

The template marks every quantity as a slot. A word describes the nearest slot in its own clause.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ....networks.instance import POS_TAGS
from ....stories.index import IndexedStory
from ....stories.story import Story
from ..checker.reader_input import FUNCTION_WORDS
from .codec import HOLE, template_tokens

_CLAUSE_ENDS = frozenset(". ? ! , ; and but while".split())
_COMPARATIVES = frozenset("more less fewer".split())


class Graph(NamedTuple):
    """In the form that `Instance` has."""

    nodes: list[int]
    pos: list[int]
    edges: list[list[int]]


def clause_graph(words: Sequence[str]) -> Graph:
    """Return the graph that joins each HOLE to its words and to the other holes."""
    quantities = [index for index, word in enumerate(words) if word == HOLE]
    nodes = list(quantities)
    edges = [list(pair) for pair in combinations(range(len(quantities)), 2)]
    for attribute, quantity in _attributes(words).items():
        edges.append([quantities.index(quantity), len(nodes)])
        nodes.append(attribute)
    return Graph(nodes=nodes, pos=[POS_TAGS.index(_part_of_speech(words[node])) for node in nodes], edges=edges)


def with_frame_graph(story: Story, story_id: str, shape: str, number_kind: str | None) -> IndexedStory:
    """Return the story as an entry of a pool."""
    tokens, slots = template_tokens(story.template)
    graph = clause_graph(tokens.words)

    # A slot's form, such as <words>, is a piece of its own, which moves the later pieces along.
    slots_with_forms = [token for token, slot in zip(graph.nodes[: len(slots)], slots, strict=True) if slot.form]
    nodes = []
    for token in graph.nodes:
        nodes.append(token + sum(1 for slot in slots_with_forms if slot < token))
    return IndexedStory(
        id=story_id, story=story, shape=shape, number_kind=number_kind, nodes=nodes, pos=graph.pos, edges=graph.edges
    )


def _attributes(words: Sequence[str]) -> dict[int, int]:
    """Return, for each word that describes a quantity, that quantity. Both are positions among the words."""
    clauses: list[list[int]] = [[]]
    for index, word in enumerate(words):
        if word in _CLAUSE_ENDS:
            clauses.append([])
        else:
            clauses[-1].append(index)

    described = {}
    for clause in clauses:
        quantities = [index for index in clause if words[index] == HOLE]
        for index in clause:
            word = words[index].lower()
            if quantities and word.isalpha() and (word in _COMPARATIVES or word not in FUNCTION_WORDS):
                distances = [abs(quantity - index) for quantity in quantities]
                described[index] = quantities[distances.index(min(distances))]
    return described


def _part_of_speech(word: str) -> str:
    """Without a tagger, any word that is no number or comparative counts as a noun."""
    if word == HOLE:
        return "NUM"
    return "ADJ" if word in _COMPARATIVES else "NOUN"
