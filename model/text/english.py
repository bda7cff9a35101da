"""Pieces back to properly cased and spaced English."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from .slots import HYPHEN, NEGATIVE, SLOT_PIECES, Slots, spell
from .tokens import sentence_starts

_NO_SPACE_BEFORE = frozenset({*".,?!;:%)]}/^°¢'", "...", "'s", "n't", "'re", "'ll", "'ve", "'m", "'d", HYPHEN})
_NO_SPACE_AFTER = frozenset({*"$£€([{/^#", HYPHEN, NEGATIVE})
_NUMERAL = re.compile(r"[0-9]|<n[0-9]")


def fold_case(pieces: Sequence[str]) -> list[str]:
    """Lower case, except for a capital letter inside a sentence, as in "train A"."""
    return [
        piece if len(piece) == 1 and not starts else piece.lower()
        for piece, starts in zip(pieces, sentence_starts(pieces), strict=True)
    ]


def usual_spellings(texts: Iterable[Sequence[str]]) -> dict[str, str]:
    """How words that keep a capital, such as names, are written. The start of a sentence is weak evidence."""
    inside: dict[str, Counter[str]] = defaultdict(Counter)
    for pieces in texts:
        for piece, starts in zip(pieces, sentence_starts(pieces), strict=True):
            if len(piece) > 1 and not starts:
                inside[piece.lower()][piece] += 1
    usual = {word: spellings.most_common(1)[0][0] for word, spellings in inside.items()}
    return {"i": "I", **{word: spelling for word, spelling in sorted(usual.items()) if spelling != word}}


def write(pieces: Sequence[str], slots: Slots, spellings: dict[str, str]) -> str:
    text = ""
    quoting = False
    glued = True
    for index, (piece, starts) in enumerate(zip(pieces, sentence_starts(pieces), strict=True)):
        word = "-" if piece in (HYPHEN, NEGATIVE) else spellings.get(piece, piece)
        if piece in SLOT_PIECES:
            slot, form = SLOT_PIECES[piece]
            as_money = index > 0 and pieces[index - 1] in ("$", "£", "€")
            word = spell(slots[slot], form, as_money) or ""
        if starts:
            word = word[:1].upper() + word[1:]
        quoting ^= piece == '"'
        glued |= piece in _NO_SPACE_BEFORE or (piece == '"' and not quoting)
        text += word if glued else f" {word}"
        in_ratio = (
            piece == ":"
            and text[-2:-1].isdigit()
            and _NUMERAL.match("".join(pieces[index + 1 : index + 2])) is not None
        )
        glued = in_ratio or piece in _NO_SPACE_AFTER or (piece == '"' and quoting)
    return text


def listed(phrases: Sequence[str]) -> str:
    return f"{', '.join(phrases[:-1])} and {phrases[-1]}" if len(phrases) > 1 else phrases[0]
