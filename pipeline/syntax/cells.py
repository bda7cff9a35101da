"""The attributes of each quantity: the words that say what it measures, whose it is and what happens to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from model.text.quantities import Quantity
from pipeline.common.tables import Row
from pipeline.syntax.trees import Trees

# Parts of speech.
_CONTENT_TAGS = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_VERB_TAGS = frozenset({"VERB", "AUX"})

# Dependency relations, by spaCy's names.
_NUMBER_TO_NOUN = frozenset({"nummod", "compound", "nmod", "amod", "quantmod", "npadvmod", "advmod", "predet"})
_NOUN_MODIFIERS = frozenset({"amod", "compound", "nmod", "poss"})
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_SHARING_A_SUBJECT = frozenset({"conj", "xcomp", "advcl"})

# Words.
_EMPTY_WORDS = frozenset({"many", "much", "is", "are", "was", "were", "be", "such", "certain", "find", "determine"})
_COMPARATIVES = frozenset({"faster", "slower", "longer", "later", "earlier", "apart"})
_RELATING_WORDS = frozenset({"times", "more", "less", "fewer", "even", "odd"})
_LINKING_PREPOSITIONS = frozenset({"per", "of", "each", "for", "between"})
_OPERAND_PREPOSITIONS = frozenset({"of", "between", "than"})

_RELATING_WORD_REACH = 2  # tokens after the quantity


@dataclass(frozen=True)
class Cell:
    """A quantity and its attributes, each a token mapped to the tree that gave it: dependency, constituency or both."""

    quantity: Quantity
    attributes: dict[int, str]


def quantity_cells(trees_row: Row, max_phrase_tokens: int) -> list[Cell]:
    """Return a cell for each quantity of a problem. A constituent longer than the limit gives no attributes."""
    trees = Trees(trees_row)
    cells = []
    for quantity in trees.quantities:
        span = range(quantity.start, quantity.end)
        by_dependency = _content_tokens(trees, _dependency_attributes(trees, span))
        by_constituency = _content_tokens(trees, _largest_phrase(trees, span=span, max_phrase_tokens=max_phrase_tokens))
        attributes = {}
        for token in sorted(by_dependency | by_constituency):
            if token not in by_constituency:
                attributes[token] = "dependency"
            elif token not in by_dependency:
                attributes[token] = "constituency"
            else:
                attributes[token] = "both"
        cells.append(Cell(quantity=quantity, attributes=attributes))
    return cells


def _content_tokens(trees: Trees, tokens: Iterable[int]) -> set[int]:
    """Return those of the tokens that carry meaning: no numbers, single letters, symbols or function words."""
    content = set()
    for token in tokens:
        word = trees.words[token]
        if token in trees.quantity_tokens or word in _EMPTY_WORDS:
            continue
        if len(word) == 1 or not word[0].isalpha():
            continue
        if trees.pos[token] in _CONTENT_TAGS or word in _COMPARATIVES or word in _RELATING_WORDS:
            content.add(token)
    return content


def _largest_phrase(trees: Trees, span: range, max_phrase_tokens: int) -> range:
    """Return the largest constituent that holds the quantity at `span` and no other, or an empty range."""
    other_quantities = trees.quantity_tokens.difference(span)
    largest = range(0)
    for phrase in trees.phrases:
        fits = span.start in phrase and len(phrase) <= max_phrase_tokens and other_quantities.isdisjoint(phrase)
        if fits and len(phrase) > len(largest):
            largest = phrase
    return largest


def _dependency_attributes(trees: Trees, span: range) -> Iterator[int]:
    """Yield the tokens that the dependency tree ties to the quantity at `span`: its nouns, its verb and the subject."""
    # The parser attaches words such as "times" and "more" unreliably, but they follow their number closely.
    following_words = trees.words[span.stop : span.stop + _RELATING_WORD_REACH]
    relating_tokens = []
    for token, word in enumerate(following_words, start=span.stop):
        if word in _RELATING_WORDS:
            relating_tokens.append(token)
    yield from relating_tokens

    # Climb from the number through the nouns that it modifies.
    token = trees.head_of_span(span)
    yield from _noun_phrase(trees, token)
    while trees.relations[token] in _NUMBER_TO_NOUN and trees.pos[trees.heads[token]] not in _VERB_TAGS:
        token = trees.heads[token]
        yield from _noun_phrase(trees, token)

    head = trees.heads[token]
    if trees.relations[token] == "pobj" and trees.words[head] in _OPERAND_PREPOSITIONS:
        if token in span and not relating_tokens:
            yield trees.heads[head]  # "a sum of 7" measures the sum
        return  # in "the sum of two numbers is 9" the verb and its subject say nothing of the two

    is_multiplier = following_words[:1] == ["times"]
    if not is_multiplier:
        yield from _verb_and_subject(trees, token)


def _verb_and_subject(trees: Trees, token: int) -> Iterator[int]:
    """Yield the verb that governs a token, and its subject. In "Ana found shells and kept 3", "kept" borrows one."""
    verb = token
    while trees.pos[verb] not in _VERB_TAGS:
        if trees.heads[verb] == verb:
            return
        verb = trees.heads[verb]
    yield verb
    while not trees.children(verb, _SUBJECTS) and trees.relations[verb] in _SHARING_A_SUBJECT:
        verb = trees.heads[verb]
    for subject in trees.children(verb, _SUBJECTS):
        yield from _noun_phrase(trees, subject, links=1)


def _noun_phrase(trees: Trees, noun: int, links: int = 2) -> Iterator[int]:
    """Yield a noun, its adjectives and compounds, and the phrases that "per", "of" and the like link to it.

    `links` is how many prepositions in a row are followed: "cups of sugar per cake" needs two.
    """
    yield noun
    if links == 0 and trees.quantity_tokens.intersection(trees.children(noun, {"nummod"})):
        return  # its adjectives belong to its own quantity
    for modifier in trees.children(noun, _NOUN_MODIFIERS):
        yield from _noun_phrase(trees, modifier, links=0)
    if links == 0:
        return
    for preposition in trees.children(noun, {"prep"}):
        if trees.words[preposition] in _LINKING_PREPOSITIONS:
            for linked_noun in trees.children(preposition, {"pobj"}):
                yield from _noun_phrase(trees, linked_noun, links=links - 1)
