"""The attributes of each quantity: the words that say what it measures, whose it is and what happens to it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from model.text.quantities import Quantity
from pipeline.common.tables import Row
from pipeline.syntax import word_order
from pipeline.syntax.trees import VERB_TAGS, Trees

# Parts of speech.
_CONTENT_TAGS = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_NOUN_TAGS = frozenset({"NOUN", "PROPN"})

# Dependency relations, by spaCy's names.
_NUMBER_TO_NOUN = frozenset({"nummod", "compound", "nmod", "amod", "quantmod", "npadvmod", "advmod", "predet"})
_NOUN_MODIFIERS = frozenset({"amod", "compound", "nmod", "poss"})
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_SUBJECTS_OR_THERE = _SUBJECTS | {"expl"}  # "there are 3" borrows no subject
_SHARING_A_SUBJECT = frozenset({"conj", "xcomp", "advcl"})

# Words.
_EMPTY_WORDS = frozenset({"many", "much", "is", "are", "was", "were", "be", "such", "certain", "find", "determine"})
_CONTENT_WORDS = frozenset({"even", "odd", *word_order.COMPARATIVES, *word_order.DIRECTIONS, *word_order.OPERATIONS})
_LINKING_PREPOSITIONS = frozenset({"per", "of", "each", "for", "between"})
_OPERAND_PREPOSITIONS = frozenset({"of", "between", "than"})


@dataclass(frozen=True)
class Cell:
    """A quantity and its attributes, each a token mapped to what gave it: dependency, constituency, both or position.

    A negative quantity's minus sign is among them, since the network reads it as a piece of its own.
    """

    quantity: Quantity
    attributes: dict[int, str]
    is_negative: bool


def quantity_cells(trees_row: Row, max_phrase_tokens: int, unused_numbers: Collection[str] = ()) -> list[Cell]:
    """Return a cell for each operand of a problem. A constituent longer than the limit gives no attributes."""
    trees = Trees(trees_row, unused_numbers)
    return [_cell(trees, quantity, max_phrase_tokens) for quantity in trees.quantities]


def _cell(trees: Trees, quantity: Quantity, max_phrase_tokens: int) -> Cell:
    span = range(quantity.start, quantity.end)
    clause = word_order.clause_of(trees, quantity)
    phrase = _largest_phrase(trees, span=span, max_phrase_tokens=max_phrase_tokens)
    taken = _taken_by_others(trees, quantity)
    by_dependency = _content_tokens(trees, _dependency_attributes(trees, quantity, clause)) - taken
    by_constituency = _content_tokens(trees, set(phrase).intersection(clause)) - taken
    by_position = _content_tokens(trees, word_order.neighbouring_attributes(trees, quantity))

    has_subject = any(token < quantity.start for token in by_dependency | by_constituency)
    if not has_subject and (word_order.follows_a_copula(trees, quantity) or _has_own_subject(trees, quantity, clause)):
        by_position |= _content_tokens(trees, word_order.subject_before(trees, quantity))
    by_position -= taken
    if not (by_dependency or by_constituency or by_position):
        by_position = _nearest_words(trees, quantity, taken)
    sign = word_order.minus_sign(trees, quantity)
    if sign is not None:
        by_position.add(sign)

    attributes = dict.fromkeys(by_position, "position")
    attributes.update(dict.fromkeys(by_dependency, "dependency"))
    attributes.update(dict.fromkeys(by_constituency, "constituency"))
    attributes.update(dict.fromkeys(by_dependency & by_constituency, "both"))
    return Cell(quantity=quantity, attributes=dict(sorted(attributes.items())), is_negative=sign is not None)


def _content_tokens(trees: Trees, tokens: Iterable[int]) -> set[int]:
    """Return those of the tokens that carry meaning: no numbers, single letters, symbols or function words."""
    content = set()
    for token in tokens:
        word = trees.word(token)
        if token in trees.quantity_tokens or word in _EMPTY_WORDS:
            continue
        if len(word) <= 1 or not word[0].isalpha():
            continue
        if trees.pos[token] in _CONTENT_TAGS or word in _CONTENT_WORDS:
            content.add(token)
    return content


def _taken_by_others(trees: Trees, quantity: Quantity) -> set[int]:
    """Return the words that only another quantity may have. In "5 more than 3 times it", "more" is the 5's alone."""
    taken = set()
    for other in trees.quantities:
        if other == quantity:
            continue
        taken.update(word_order.relation_after(trees, other))
        if other.start > quantity.start and word_order.is_compared_with(trees, other):
            taken.update(word_order.phrase_after(trees, other))
    if trees.word(quantity.start - 1) == "times":
        taken.discard(quantity.start - 1)  # "4 times 5"
    return taken


def _nearest_words(trees: Trees, quantity: Quantity, taken: set[int]) -> set[int]:
    """Return words for a quantity that has no other: the phrase after it, its % or $, or a noun before it."""
    following = _content_tokens(trees, word_order.phrase_after(trees, quantity)) - taken
    if following:
        return following
    if trees.word(quantity.end) == "%":
        return {quantity.end}
    if trees.word(quantity.start - 1) == "$":
        return {quantity.start - 1}
    sentence = trees.sentence_of(quantity.start)
    preceding = _content_tokens(trees, range(sentence.start, quantity.start)) - taken
    if preceding and trees.pos[max(preceding)] == "NOUN":
        return {max(preceding)}
    return set()


def _largest_phrase(trees: Trees, span: range, max_phrase_tokens: int) -> range:
    """Return the largest constituent that holds the quantity at `span` and no other, or an empty range."""
    other_quantities = trees.quantity_tokens.difference(span)
    largest = range(0)
    for phrase in trees.phrases:
        fits = span.start in phrase and len(phrase) <= max_phrase_tokens and other_quantities.isdisjoint(phrase)
        if fits and len(phrase) > len(largest):
            largest = phrase
    return largest


def _dependency_attributes(trees: Trees, quantity: Quantity, clause: range) -> Iterator[int]:
    """Yield the tokens that the dependency tree ties to the quantity: its nouns, its verb and the subject."""
    span = range(quantity.start, quantity.end)

    # Climb from the number through the nouns that it modifies.
    token = trees.head_of_span(span)
    nouns = [token]
    while trees.relations[token] in _NUMBER_TO_NOUN and trees.pos[trees.heads[token]] not in VERB_TAGS:
        token = trees.heads[token]
        nouns.append(token)
    for noun in nouns:
        if noun >= clause.stop:
            yield noun  # "3 red and 4 blue marbles" share their noun, and nothing else
        yield from set(_noun_phrase(trees, noun)).intersection(clause)

    head = trees.heads[token]
    if trees.relations[token] == "pobj" and trees.words[head] in _OPERAND_PREPOSITIONS:
        if token in span and not word_order.relation_after(trees, quantity):
            yield trees.heads[head]  # "a sum of 7" measures the sum
        return  # in "half of 8 is the width" the verb and its subject say nothing of the 8

    is_factor = trees.word(span.stop) == "times"
    if not is_factor and not word_order.is_compared_with(trees, quantity):
        yield from _verb_and_subject(trees, token, quantity=quantity, clause=clause)


def _verb_and_subject(trees: Trees, token: int, quantity: Quantity, clause: range) -> Iterator[int]:
    """Yield the verb that governs a token, and its subject. In "Ana found shells and kept 3", "kept" borrows one."""
    verb = token
    while trees.pos[verb] not in VERB_TAGS:
        if trees.heads[verb] == verb:
            return
        verb = trees.heads[verb]
    yield verb
    is_own_verb = verb in clause
    while not trees.children(verb, _SUBJECTS_OR_THERE) and trees.relations[verb] in _SHARING_A_SUBJECT:
        verb = trees.heads[verb]
    if not is_own_verb and _has_own_subject(trees, quantity, clause):
        return
    for subject in trees.children(verb, _SUBJECTS):
        if subject not in clause and _is_counted(trees, subject) and quantity.start < verb:
            continue  # in "2 pens and 3 caps cost", the pens are not the 3's
        yield from _noun_phrase(trees, subject, links=1)


def _is_counted(trees: Trees, noun: int) -> bool:
    return not trees.quantity_tokens.isdisjoint(trees.children(noun, {"nummod"}))


def _has_own_subject(trees: Trees, quantity: Quantity, clause: range) -> bool:
    """Tell whether a noun stands right between "and" and the quantity, as in "Ana has 5 and Bo 3"."""
    before = word_order.subject_before(trees, quantity)
    if trees.word(clause.start - 1) != "and" or before.start != clause.start or not before:
        return False
    return trees.pos[before[-1]] in _NOUN_TAGS


def _noun_phrase(trees: Trees, noun: int, links: int = 2) -> Iterator[int]:
    """Yield a noun, its adjectives and compounds, and the phrases that "per", "of" and the like link to it.

    `links` is how many prepositions in a row are followed: "cups of sugar per cake" needs two.
    """
    yield noun
    if links == 0 and _is_counted(trees, noun):
        return  # its adjectives belong to its own quantity
    for modifier in trees.children(noun, _NOUN_MODIFIERS):
        yield from _noun_phrase(trees, modifier, links=0)
    if links == 0:
        return
    for preposition in trees.children(noun, {"prep"}):
        if trees.words[preposition] in _LINKING_PREPOSITIONS:
            for linked_noun in trees.children(preposition, {"pobj"}):
                yield from _noun_phrase(trees, linked_noun, links=links - 1)
