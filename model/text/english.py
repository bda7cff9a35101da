"""Pieces back to properly cased and spaced English."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from .slots import HYPHEN, NEGATIVE, SLOT_PIECES, Slots, spell
from .tokens import sentence_starts

SENTENCE_BREAK = re.compile(r"(?<=[.?!]) (?=[A-Z0-9$])")  # in our own stories, which have no "Mr."
_CONTRACTIONS = ("'s", "n't", "'re", "'ll", "'ve", "'m", "'d")
_NO_SPACE_BEFORE = frozenset({*".,?!;:%)]}/^°¢'", "...", *_CONTRACTIONS, HYPHEN})
_NO_SPACE_AFTER = frozenset({*"$£€([{/^#", HYPHEN, NEGATIVE})
_CURRENCY_SIGNS = ("$", "£", "€")
_NUMBER_PIECE = re.compile(r"[0-9]|<n[0-9]")  # the start of 12, or of <n0:digits>


def fold_case(pieces: Sequence[str]) -> list[str]:
    """Return the pieces in lower case, except for a lone capital inside a sentence, as in "train A"."""
    folded = []
    for piece, starts_sentence in zip(pieces, sentence_starts(pieces), strict=True):
        if len(piece) == 1 and not starts_sentence:
            folded.append(piece)
        else:
            folded.append(piece.lower())
    return folded


def usual_spellings(texts: Iterable[Sequence[str]]) -> dict[str, str]:
    """Map the words that usually keep a capital, such as names, from lower case to that spelling.

    The first word of a sentence is not counted, since it has a capital anyway.
    """
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for pieces in texts:
        for piece, starts_sentence in zip(pieces, sentence_starts(pieces), strict=True):
            if len(piece) > 1 and not starts_sentence:
                counts[piece.lower()][piece] += 1

    spellings = {"i": "I"}
    for word in sorted(counts):
        spelling, _count = counts[word].most_common(1)[0]
        if spelling != word:
            spellings[word] = spelling
    return spellings


def write(pieces: Sequence[str], slots: Slots, spellings: dict[str, str]) -> str:
    """Join pieces into a text, with the slots' numbers, the usual spellings, capitals and spaces."""
    text = ""
    in_quotes = False
    joins_next = True
    for index, starts_sentence in enumerate(sentence_starts(pieces)):
        piece = pieces[index]
        word = _word(pieces, index, slots=slots, spellings=spellings)
        if starts_sentence:
            word = word[:1].upper() + word[1:]

        opens_quote = piece == '"' and not in_quotes
        closes_quote = piece == '"' and in_quotes
        if piece == '"':
            in_quotes = not in_quotes

        joins_previous = joins_next or closes_quote or piece in _NO_SPACE_BEFORE
        if not joins_previous:
            text += " "
        text += word

        is_ratio_sign = piece == ":" and text[-2:-1].isdigit() and _is_number_at(pieces, index + 1)
        joins_next = opens_quote or is_ratio_sign or piece in _NO_SPACE_AFTER
    return text


def _word(pieces: Sequence[str], index: int, slots: Slots, spellings: dict[str, str]) -> str:
    piece = pieces[index]
    if piece in (HYPHEN, NEGATIVE):
        return "-"
    if piece not in SLOT_PIECES:
        return spellings.get(piece, piece)
    slot, form = SLOT_PIECES[piece]
    follows_currency = index > 0 and pieces[index - 1] in _CURRENCY_SIGNS
    return spell(slots[slot], form, as_money=follows_currency) or ""


def _is_number_at(pieces: Sequence[str], index: int) -> bool:
    return index < len(pieces) and _NUMBER_PIECE.match(pieces[index]) is not None


def listed(phrases: Sequence[str]) -> str:
    """Join phrases as in "a, b and c"."""
    if len(phrases) <= 1:
        return "".join(phrases)
    return ", ".join(phrases[:-1]) + " and " + phrases[-1]
