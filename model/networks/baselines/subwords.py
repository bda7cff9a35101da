"""BART's vocabulary: its cased subwords, with the slots among them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from ...algebra.expressions import NEGATION, System
from ...text.codec import END, GLUE, MARKS, OPENERS, UNKNOWN, UNKNOWN_NAMES, Codec
from ...text.equation_pieces import MAX_SYMBOLS, equation_pieces
from ...text.slots import HYPHEN, MAX_SLOTS, NEGATIVE, SLOT_PIECES, Slots, slots_of, spell, to_pieces
from ...text.tokens import Tokens

START = "<s>"
SPACE = "Ġ"  # how a subword spells its leading space
MAX_SOURCE = MAX_SYMBOLS + 2  # with the start and end marks
_OPERATORS = "+-*/^=;()"
_DIGITS = "0123456789."
_NO_NUMBER_CLASS = 0


def _bytes_of_characters() -> dict[str, int]:
    """Return the byte that each character of a subword stands for.

    Byte-level BPE writes each printable byte as itself, and the others as the characters from 256 on.
    """
    printable = {*range(33, 127), *range(161, 173), *range(174, 256)}
    table = {}
    stand_in = 256
    for byte in range(256):
        if byte in printable:
            table[chr(byte)] = byte
        else:
            table[chr(stand_in)] = byte
            stand_in += 1
    return table


_BYTES = _bytes_of_characters()


@dataclass(frozen=True)
class SubwordCodec(Codec):
    """A codec whose vocabulary holds just the subwords that training uses. So only training needs the tokenizer."""

    @classmethod
    def from_subwords(cls, texts: Sequence[Sequence[str]], use_slots: bool) -> Self:
        """Return the codec for these training texts, as `subwords` splits them, and for any equations."""
        used = {START, SPACE, *_DIGITS}
        for character in UNKNOWN_NAMES + _OPERATORS:
            used.add(SPACE + character)
        if use_slots:
            for slot in range(MAX_SLOTS):
                used.add(f"<n{slot}:digits>")
        for text in texts:
            used.update(text)

        slots = [piece for piece in SLOT_PIECES if piece in used]
        others = sorted(used - set(slots))
        return cls(use_slots=use_slots, equation_vocabulary=[], text_vocabulary=[*MARKS, *slots, *others], spellings={})

    def encode_equations(self, system: System) -> list[tuple[int, ...]]:
        """Return (piece, number class) for each subword of the equations, between a start mark and an end mark.

        A number is the same piece as in the text, so that the copying that BART learned in pretraining carries over.
        """
        rows = []
        for piece, _, number_class in equation_pieces(system, self.use_slots):
            for subword in _as_subwords(piece):
                rows.append((self.text_ids.get(subword, UNKNOWN), number_class))
        return [(self.text_ids[START], _NO_NUMBER_CLASS), *rows[:MAX_SYMBOLS], (END, _NO_NUMBER_CLASS)]

    def encode_subwords(self, subwords: Sequence[str]) -> list[int]:
        """Return the ids of a training text, between a start mark and an end mark."""
        ids = [self.text_ids[subword] for subword in subwords]
        return [self.text_ids[START], *ids, END]

    def decode(self, ids: Sequence[int], slots: Slots) -> str:
        written = bytearray()
        previous = ""
        for index in ids:
            if index == END:
                continue
            piece = self.text_vocabulary[index]
            if piece in SLOT_PIECES:
                written += _spelled_slot(piece, previous=previous, slots=slots).encode()
            elif piece not in (START, GLUE):
                written += bytes(_BYTES[character] for character in piece)
            previous = piece
        text = " ".join(written.decode(errors="ignore").split())
        return text[:1].upper() + text[1:]


def _spelled_slot(piece: str, previous: str, slots: Slots) -> str:
    """Return the slot's number as text, after a space unless the previous piece joins on to it."""
    slot, form = SLOT_PIECES[piece]
    number = spell(slots[slot], form, as_money=previous.endswith("$")) or ""
    if previous == GLUE or previous.endswith(OPENERS):
        return number
    return " " + number


def _as_subwords(piece: str) -> list[str]:
    """Return the subwords for one equation piece: a slot "<n0>", an unknown "<x0>", a number or an operator."""
    if piece.startswith("<n"):
        return [piece.removesuffix(">") + ":digits>"]
    if piece.startswith("<x"):
        index = int(piece.removeprefix("<x").removesuffix(">"))
        return [SPACE + UNKNOWN_NAMES[index % len(UNKNOWN_NAMES)]]
    if piece[0].isdigit():
        return [SPACE, *piece]
    return [SPACE + piece.replace(NEGATION, "-")]


def subwords(tokens: Tokens, system: System, use_slots: bool, split: Callable[[str], list[str]]) -> list[str]:
    """Split a text into subwords and slots.

    `split` is the pretrained tokenizer. It gets each stretch of text between two slots just as it was written.
    """
    slots = slots_of(system) if use_slots else []
    result: list[str] = []
    stretch = ""
    for index, pieces in enumerate(to_pieces(tokens, slots)):
        if pieces and index > 0 and tokens.space_after[index - 1]:
            stretch += " "
        for piece in pieces:
            if piece in SLOT_PIECES:
                result += split(stretch.rstrip())
                starts_text = not stretch and not result
                if not starts_text and not stretch.endswith((" ", *OPENERS)):
                    result.append(GLUE)
                result.append(piece)
                stretch = ""
            elif piece in (HYPHEN, NEGATIVE):
                stretch += "-"
            else:
                stretch += piece
    return result + split(stretch)
