"""Between equations or text and the ids that a network reads and writes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Protocol, Self

from ..algebra import System
from .english import fold_case, usual_spellings, write
from .equation_pieces import equation_pieces
from .slots import FORMS, SLOT_PIECES, Slots, slots_of, spell, to_pieces
from .tokens import Tokens

# The first pieces of the text vocabulary, and their ids. The equation vocabulary has only the first.
MARKS = ("<unknown>", "<end>")
UNKNOWN = 0
END = 1

# For the codecs of pretrained models.
GLUE = "<glue>"  # a slot is written after a space, unless GLUE or one of OPENERS precedes it
OPENERS = ("$", "(")
UNKNOWN_NAMES = "xyzwabcdefghijklmnopqrstuv"


class Decoder(Protocol):
    """The part of a codec that a search needs."""

    def forbidden(self, slots: Slots) -> list[bool]: ...

    def decode(self, ids: Sequence[int], slots: Slots) -> str: ...


@dataclass(frozen=True)
class Codec:
    """Holds a network's two vocabularies, and converts to and from their ids.

    The text vocabulary starts with the marks and the slots: the only pieces that decoding ever forbids.
    """

    use_slots: bool
    equation_vocabulary: list[str]
    text_vocabulary: list[str]
    spellings: dict[str, str]

    @classmethod
    def learn(cls, pairs: Sequence[tuple[System, Tokens]], use_slots: bool, min_count: int) -> Self:
        """Build the vocabularies from training pairs.

        A word needs `min_count` uses. A slot needs one, and so does an equation's piece when slots are used.
        """
        texts = []
        word_counts: Counter[str] = Counter()
        symbol_counts: Counter[str] = Counter()
        for system, tokens in pairs:
            slots = slots_of(system) if use_slots else []
            text = list(chain.from_iterable(to_pieces(tokens, slots)))
            texts.append(text)
            word_counts.update(fold_case(text))
            symbol_counts.update(piece.text for piece in equation_pieces(system, use_slots))

        slot_pieces = []
        for piece in SLOT_PIECES:
            if piece in word_counts:
                slot_pieces.append(piece)
                del word_counts[piece]
        words = _frequent(word_counts, min_count)
        symbols = _frequent(symbol_counts, min_count=1 if use_slots else min_count)

        spellings = {}
        for word, spelling in usual_spellings(texts).items():
            if word_counts[word] >= min_count:
                spellings[word] = spelling

        return cls(
            use_slots=use_slots,
            equation_vocabulary=[MARKS[UNKNOWN], *symbols],
            text_vocabulary=[*MARKS, *slot_pieces, *words],
            spellings=spellings,
        )

    @cached_property
    def equation_ids(self) -> dict[str, int]:
        return {piece: index for index, piece in enumerate(self.equation_vocabulary)}

    @cached_property
    def text_ids(self) -> dict[str, int]:
        return {piece: index for index, piece in enumerate(self.text_vocabulary)}

    @cached_property
    def _slot_pieces(self) -> list[tuple[int, str]]:
        """The slot and the form of each slot piece in the text vocabulary, in order."""
        return [SLOT_PIECES[piece] for piece in self.text_vocabulary if piece in SLOT_PIECES]

    def copies(self) -> list[list[int]]:
        """Return, for each equation piece and each form, the id of the text piece that says it, or `UNKNOWN`."""
        copies = []
        for equation_piece in self.equation_vocabulary:
            text_pieces = [_in_form(equation_piece, form) for form in FORMS]
            copies.append([self.text_ids.get(piece, UNKNOWN) for piece in text_pieces])
        return copies

    def encode_equations(self, system: System) -> list[tuple[int, ...]]:
        """Return a piece's id, a type and a number class for each symbol."""
        encoded: list[tuple[int, ...]] = []
        for piece in equation_pieces(system, self.use_slots):
            piece_id = self.equation_ids.get(piece.text, UNKNOWN)
            encoded.append((piece_id, piece.symbol_type, piece.number_class))
        return encoded

    def encode_text(self, tokens: Tokens, system: System) -> tuple[list[int], list[int]]:
        """Return the text's ids, ending with `END`, and where each token's pieces start among them."""
        slots = slots_of(system) if self.use_slots else []
        pieces: list[str] = []
        starts = []
        for token_pieces in to_pieces(tokens, slots):
            starts.append(len(pieces))
            pieces.extend(token_pieces)
        ids = [self.text_ids.get(piece, UNKNOWN) for piece in fold_case(pieces)]
        ids.append(END)
        return ids, starts

    def forbidden(self, slots: Slots) -> list[bool]:
        """Tell, for the marks and the slot pieces, whether a text about these numbers can't hold them."""
        forbidden = [True, False]  # the unknown mark, and the end mark
        for slot, form in self._slot_pieces:
            forbidden.append(slot >= len(slots) or spell(slots[slot], form) is None)
        return forbidden

    def decode(self, ids: Sequence[int], slots: Slots) -> str:
        """Return the English text for the ids, with the slots' numbers in it."""
        pieces = [self.text_vocabulary[piece_id] for piece_id in ids if piece_id != END]
        return write(pieces, slots=slots, spellings=self.spellings)


def _frequent(counts: Counter[str], min_count: int) -> list[str]:
    return sorted(piece for piece, count in counts.items() if count >= min_count)


def _in_form(equation_piece: str, form: str) -> str:
    """Return <n0:word> for the slot <n0> in the form "word". Any other piece is the same in every form."""
    if not equation_piece.startswith("<n"):
        return equation_piece
    return f"{equation_piece.removesuffix('>')}:{form}>"
