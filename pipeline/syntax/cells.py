"""The attributes of each quantity: the words that say what it measures, whose it is and what happens to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from model.text.quantities import Quantity, find_quantities

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_COMPARATIVES = frozenset({"faster", "slower", "longer", "later", "earlier", "apart"})
_EMPTY_WORDS = frozenset({"many", "much", "is", "are", "was", "were", "be", "such", "certain", "find", "determine"})
_MODIFIES = frozenset({"nummod", "compound", "nmod", "amod", "quantmod", "npadvmod", "advmod", "predet"})
_MODIFIERS = frozenset({"amod", "compound", "nmod", "poss"})
_LINKS = frozenset({"per", "of", "each", "for", "between"})
_RELATING = frozenset({"times", "more", "less", "fewer", "even", "odd"})
_VERBS = ("VERB", "AUX")
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})


@dataclass(frozen=True)
class Cell:
    """`attributes` maps a token to the tree that gave it: dependency, constituency or both."""

    quantity: Quantity
    attributes: dict[int, str]


class _Trees:
    def __init__(self, row: dict[str, Any]) -> None:
        self.words: list[str] = [word.lower() for word in row["tokens"]]
        self.pos, self.heads, self.relations = row["pos"], row["heads"], row["relations"]
        self.phrases = [range(phrase["start"], phrase["end"]) for phrase in row["constituents"]]
        self.quantities = find_quantities(row["tokens"])
        self.numeric = {token for quantity in self.quantities for token in range(quantity.start, quantity.end)}

    def children(self, head: int, relations: frozenset[str] | set[str]) -> list[int]:
        return [
            token
            for token, (parent, relation) in enumerate(zip(self.heads, self.relations, strict=True))
            if parent == head != token and relation in relations
        ]

    def is_content(self, token: int) -> bool:
        word = self.words[token]
        if token in self.numeric or word in _EMPTY_WORDS or not word[0].isalpha() or len(word) == 1:
            return False
        return self.pos[token] in _CONTENT or word in _COMPARATIVES or word in _RELATING


def quantity_cells(trees_row: dict[str, Any], max_phrase: int) -> list[Cell]:
    trees = _Trees(trees_row)
    cells = []
    for quantity in trees.quantities:
        by_dependency = set(filter(trees.is_content, _dependency_attributes(trees, quantity)))
        by_phrase = set(filter(trees.is_content, _largest_phrase(trees, quantity, max_phrase)))
        sources = {
            **dict.fromkeys(by_dependency, "dependency"),
            **dict.fromkeys(by_phrase, "constituency"),
            **dict.fromkeys(by_dependency & by_phrase, "both"),
        }
        cells.append(Cell(quantity, dict(sorted(sources.items()))))
    return cells


def _largest_phrase(trees: _Trees, quantity: Quantity, max_phrase: int) -> Sequence[int]:
    """The largest constituent that holds this quantity and no other."""
    others = trees.numeric - set(range(quantity.start, quantity.end))
    fitting = (p for p in trees.phrases if quantity.start in p and len(p) <= max_phrase and others.isdisjoint(p))
    return max(fitting, key=len, default=())


def _dependency_attributes(trees: _Trees, quantity: Quantity) -> Iterator[int]:
    span = range(quantity.start, quantity.end)
    token = next((at for at in reversed(span) if trees.heads[at] not in span), span[-1])
    following = trees.words[quantity.end : quantity.end + 2]
    # The parser attaches words such as "times" and "more" unreliably, but they follow their number closely.
    relating = [at for at, word in enumerate(following, quantity.end) if word in _RELATING]
    yield from relating
    yield from _noun_phrase(trees, token)
    while trees.relations[token] in _MODIFIES and trees.pos[trees.heads[token]] not in _VERBS:
        token = trees.heads[token]
        yield from _noun_phrase(trees, token)
    if trees.relations[token] == "pobj" and trees.words[trees.heads[token]] in ("of", "between", "than"):
        if token in span and not relating:  # "a sum of 7" measures the sum
            yield trees.heads[trees.heads[token]]
        return  # in "the sum of two numbers is 9" the verb and its subject say nothing of the two
    if following[:1] != ["times"]:
        yield from _predicate(trees, token)


def _predicate(trees: _Trees, token: int) -> Iterator[int]:
    """The governing verb and its subject, which "found shells and kept 3" gives only for the first verb."""
    while trees.pos[token] not in _VERBS:
        if trees.heads[token] == token:
            return
        token = trees.heads[token]
    yield token
    while not trees.children(token, _SUBJECTS) and trees.relations[token] in ("conj", "xcomp", "advcl"):
        token = trees.heads[token]
    for subject in trees.children(token, _SUBJECTS):
        yield from _noun_phrase(trees, subject, links=1)


def _noun_phrase(trees: _Trees, noun: int, links: int = 2) -> Iterator[int]:
    """The noun, its adjectives and compounds, and a linked "per", "each", "for" or "of" phrase."""
    yield noun
    if not links and trees.numeric.intersection(trees.children(noun, {"nummod"})):
        return  # its adjectives belong to its own quantity
    for modifier in trees.children(noun, _MODIFIERS):
        yield from _noun_phrase(trees, modifier, 0)
    for link in trees.children(noun, {"prep"}) if links else ():
        if trees.words[link] in _LINKS:
            for linked in trees.children(link, {"pobj"}):
                yield from _noun_phrase(trees, linked, links - 1)
