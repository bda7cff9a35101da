"""What the order of the words says about a quantity. The parsers are unreliable on comparisons and on "and"."""

from model.text.quantities import Quantity
from pipeline.syntax.trees import VERB_TAGS, Trees

# These say how a number relates to something, whatever part of speech the parser takes them for.
COMPARATIVES = frozenset(
    {
        *("more", "less", "fewer", "greater", "larger", "smaller", "bigger", "higher", "lower", "older", "younger"),
        *("longer", "shorter", "wider", "taller", "heavier", "lighter", "cheaper"),
        *("faster", "slower", "later", "earlier", "sooner", "farther", "further"),
    }
)
DIRECTIONS = frozenset(
    {
        *("north", "south", "east", "west", "upstream", "downstream", "apart", "away", "ago", "off"),
        *("long", "wide", "tall", "high", "deep", "old"),
    }
)
OPERATIONS = frozenset({"times", "plus", "minus", "negative"})

_CONJUNCTIONS = frozenset({"and", "but", "or", "while", "whereas"})
_PAUSES = frozenset({",", ";"})
_INSIDE_A_PHRASE = frozenset({"%", "-", "'s", "than", "as", "m"})  # the parser takes metres for "am"
_ENDS_OF_A_PHRASE = frozenset({"CCONJ", "SCONJ", "PUNCT", *VERB_TAGS})  # parts of speech
_ENDS_OF_A_TERM = frozenset({"NOUN", "PROPN", "NUM"})  # parts of speech
_BEFORE_A_NEGATIVE = frozenset({*"=+*/^([,:", *OPERATIONS})
_COPULAS = frozenset({"is", "are", "was", "were", "equals"})
_RELATION_REACH = 3  # tokens after the quantity; a comparative with "than" may stand further off
_MAX_PHRASE_TOKENS = 8


def minus_sign(trees: Trees, quantity: Quantity) -> int | None:
    """Return the "-" that makes the quantity negative, as in "is -11", but not that of "x - 11" or "5-11"."""
    sign = quantity.start - 1
    if trees.word(sign) == "$":
        sign -= 1
    if trees.word(sign) != "-" or quantity.style in ("word", "multiple"):
        return None
    previous_word = trees.word(sign - 1)
    if sign == 0 or previous_word in _BEFORE_A_NEGATIVE:
        return sign
    is_symbol = len(previous_word) == 1 and previous_word not in ".?"  # an unknown, or a closing bracket
    if is_symbol or previous_word[-1].isdigit() or trees.pos[sign - 1] in _ENDS_OF_A_TERM:
        return None
    return sign


def clause_of(trees: Trees, quantity: Quantity) -> range:
    """Return the quantity's sentence, cut at the "and" or the comma that parts it from the quantity on each side."""
    clause = trees.sentence_of(quantity.start)
    place = trees.quantities.index(quantity)
    if place > 0 and trees.quantities[place - 1].start in clause:
        border = _border(trees, range(trees.quantities[place - 1].end, quantity.start))
        if border is not None:
            clause = range(border + 1, clause.stop)
    if place + 1 < len(trees.quantities) and trees.quantities[place + 1].start in clause:
        border = _border(trees, range(quantity.end, trees.quantities[place + 1].start))
        if border is not None:
            clause = range(clause.start, border)
    return clause


def _border(trees: Trees, between: range) -> int | None:
    """Return the conjunction, or else the pause, that stands highest in the dependency tree."""
    for marks in (_CONJUNCTIONS, _PAUSES):
        candidates = [token for token in between if trees.words[token] in marks]
        if candidates:
            return min(reversed(candidates), key=trees.depth)
    return None


def phrase_after(trees: Trees, quantity: Quantity) -> range:
    """Return the tokens after the quantity, up to the next quantity, verb, conjunction or punctuation."""
    stop = quantity.end
    while stop < min(len(trees.words), quantity.end + _MAX_PHRASE_TOKENS) and not _ends_a_phrase(trees, stop):
        stop += 1
    return range(quantity.end, stop)


def _ends_a_phrase(trees: Trees, token: int) -> bool:
    if token in trees.quantity_tokens:
        return True
    if trees.words[token] in _INSIDE_A_PHRASE or trees.words[token] in COMPARATIVES:
        return False
    return trees.pos[token] in _ENDS_OF_A_PHRASE


def relation_after(trees: Trees, quantity: Quantity) -> list[int]:
    """Return the words such as "times", "older" and "north" that follow the quantity and its unit."""
    tokens = []
    for token in phrase_after(trees, quantity):
        word = trees.words[token]
        is_near = token < quantity.end + _RELATION_REACH
        is_comparative = word in COMPARATIVES and trees.word(token - 1) != "the"  # "the smaller" names a number
        is_relation = is_comparative or word == "times" or word in DIRECTIONS
        if (is_relation and is_near) or (is_comparative and trees.word(token + 1) == "than"):
            tokens.append(token)
    return tokens


def is_multiplier(trees: Trees, quantity: Quantity) -> bool:
    """Tell whether the quantity scales the phrase after it, as in "twice the sum" or "half of the width"."""
    next_word = trees.word(quantity.end)
    if quantity.style == "fraction":
        return next_word in ("of", "the", "as")
    return quantity.style == "multiple" or next_word == "times"


def is_compared_with(trees: Trees, quantity: Quantity) -> bool:
    """Tell whether the quantity follows another's comparison, as the 3 of "5 more than 3 times the width" does."""
    than = _token_before(trees, quantity)
    if trees.word(than) != "than":
        return False
    return any(than in phrase_after(trees, other) for other in trees.quantities)


def neighbouring_attributes(trees: Trees, quantity: Quantity) -> list[int]:
    """Return the tokens whose place alone ties them to the quantity."""
    tokens = relation_after(trees, quantity)
    phrase = phrase_after(trees, quantity)
    compares = any(trees.words[token] == "than" for token in phrase)
    if compares or is_multiplier(trees, quantity):
        tokens.extend(phrase)

    previous = _token_before(trees, quantity)
    if trees.word(previous) in OPERATIONS:
        tokens.append(previous)
    if trees.word(previous) == "than":
        tokens.append(previous - 1)  # "greater than 590"
    return tokens


def subject_before(trees: Trees, quantity: Quantity) -> range:
    """Return the words that lead up to the quantity in its clause, as in "the length is 5" or "and Bo 3 pears"."""
    stop = _token_before(trees, quantity)
    if trees.word(stop) not in _COPULAS:
        stop += 1
    start = stop
    while start > max(0, stop - _MAX_PHRASE_TOKENS) and not _ends_a_phrase(trees, start - 1):
        start -= 1
    return range(start, stop)


def follows_a_copula(trees: Trees, quantity: Quantity) -> bool:
    return trees.word(_token_before(trees, quantity)) in _COPULAS


def _token_before(trees: Trees, quantity: Quantity) -> int:
    """Return the token before the quantity and its signs, which is -1 at the start of the text."""
    token = quantity.start - 1
    while trees.word(token) == "$" or token == minus_sign(trees, quantity):
        token -= 1
    return token
