"""BART's cased subwords, with the number slots among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

from ...algebra.expressions import NEGATION, System
from ...text.codec import END, MARKS, UNKNOWN, Codec
from ...text.equation_pieces import MAX_SYMBOLS, equation_pieces
from ...text.slots import HYPHEN, MAX_SLOTS, NEGATIVE, SLOT_PIECES, Slots, slots_of, spell, to_pieces
from ...text.tokens import Tokens

START, GLUE = "<s>", "<glue>"  # a slot follows a space, unless GLUE or one of _OPENERS precedes it
SPACE = "Ġ"
MAX_SOURCE = MAX_SYMBOLS + 2
_OPENERS = ("$", "(")
_NAMES = "xyzwabcdefghijklmnopqrstuv"
_SOURCE_PIECES = [*(SPACE + it for it in _NAMES + "+-*/^=;()"), *"0123456789.", SPACE]
# Byte-level BPE writes each printable byte as itself, and the others as the characters from 256 on.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {chr(it): it for it in _PRINTABLE} | {
    chr(256 + at): it for at, it in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))
}


@dataclass(frozen=True)
class SubwordCodec(Codec):
    """The vocabulary holds only the subwords that training uses. Only training needs the tokenizer."""

    @classmethod
    def from_subwords(cls, texts: Sequence[Sequence[str]], use_slots: bool) -> Self:
        used = {START, *_SOURCE_PIECES, *chain(*texts)}
        sources = {f"<n{slot}:digits>" for slot in range(MAX_SLOTS)} if use_slots else set()
        slots = [piece for piece in SLOT_PIECES if piece in used or piece in sources]
        return cls(use_slots, [], [*MARKS, *slots, *sorted(used - set(slots))], {})

    def encode_equations(self, system: System) -> list[tuple[int, ...]]:
        """(piece, number class). A number is the same piece as in the text, so that BART's copying carries over."""
        pieces = equation_pieces(system, self.use_slots)
        rows = [(self._text_ids.get(it, UNKNOWN), size) for piece, _, size in pieces for it in _as_subwords(piece)]
        return [(self._text_ids[START], 0), *rows[:MAX_SYMBOLS], (END, 0)]

    def encode_subwords(self, subwords: Sequence[str]) -> list[int]:
        return [*(self._text_ids[it] for it in (START, *subwords)), END]

    def decode(self, ids: Sequence[int], slots: Slots) -> str:
        pieces = [self.text_vocabulary[index] for index in ids if index != END]
        written = bytearray()
        for before, piece in zip(["", *pieces], pieces, strict=False):
            if piece in SLOT_PIECES:
                slot, form = SLOT_PIECES[piece]
                is_glued = before == GLUE or before.endswith(_OPENERS)
                written += f"{' ' * (not is_glued)}{spell(slots[slot], form, before.endswith('$')) or ''}".encode()
            elif piece not in (START, GLUE):
                written += bytes(_BYTES[character] for character in piece)
        text = " ".join(written.decode(errors="ignore").split())
        return text[:1].upper() + text[1:]


def _as_subwords(piece: str) -> list[str]:
    if piece.startswith("<n"):
        return [f"{piece[:-1]}:digits>"]
    if piece.startswith("<x"):
        return [SPACE + _NAMES[int(piece[2:-1]) % len(_NAMES)]]
    return [SPACE, *piece] if piece[0].isdigit() else [SPACE + piece.replace(NEGATION, "-")]


def subwords(tokens: Tokens, system: System, use_slots: bool, split: Callable[[str], list[str]]) -> list[str]:
    """`split` is the pretrained tokenizer. It gets the text between the slots just as it was written."""
    found: list[str] = []
    text = ""
    for index, pieces in enumerate(to_pieces(tokens, slots_of(system) if use_slots else ())):
        text += " " * bool(pieces and index and tokens.space_after[index - 1])
        for piece in pieces:
            if piece in SLOT_PIECES:
                found += split(text.rstrip())
                is_usual = text.endswith((" ", *_OPENERS)) or not (text or found)
                found += [piece] if is_usual else [GLUE, piece]
                text = ""
            else:
                text += "-" if piece in (HYPHEN, NEGATIVE) else piece
    return found + split(text)
