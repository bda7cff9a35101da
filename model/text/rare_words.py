"""A codec in which a text can repeat the words of an instance that the vocabulary lacks.

The instance's first such word is the piece <rare0>, its second <rare1>, and so on. So a network copies "kiwis" as it
copies any other piece, and the vocabulary stays small.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ..algebra import System
from .codec import END, MARKS, UNKNOWN, Codec
from .english import fold_case, write
from .slots import SLOT_PIECES, Slots
from .tokens import Tokens

_MOST_RARE_WORDS = 16
_RARE_PIECES = [f"<rare{index}>" for index in range(_MOST_RARE_WORDS)]
_FIRST_RARE = len(MARKS) + len(SLOT_PIECES)


@dataclass(frozen=True)
class RareWordCodec(Codec):
    """Its text vocabulary has the marks, every slot piece and the rare pieces, and then the words."""

    @classmethod
    def learn(cls, pairs: Sequence[tuple[System, Tokens]], use_slots: bool, min_count: int) -> Self:
        codec = super().learn(pairs, use_slots=use_slots, min_count=min_count)
        words = [piece for piece in codec.text_vocabulary[len(MARKS) :] if piece not in SLOT_PIECES]
        return replace(codec, text_vocabulary=[*MARKS, *SLOT_PIECES, *_RARE_PIECES, *words])

    def rare_words_of(self, pieces: Sequence[str]) -> list[str]:
        """Return the pieces that the vocabulary lacks, each once and as it is last spelt."""
        spellings = {}
        for folded, piece in zip(fold_case(pieces), pieces, strict=True):
            if folded not in self.text_ids:
                spellings[piece.lower()] = piece
        return list(spellings.values())[:_MOST_RARE_WORDS]

    def encode_pieces(self, pieces: Sequence[str], rare_words: Sequence[str]) -> list[int]:
        rare_ids = {word.lower(): _FIRST_RARE + index for index, word in enumerate(rare_words)}
        ids = []
        for piece in fold_case(pieces):
            ids.append(self.text_ids.get(piece, rare_ids.get(piece.lower(), UNKNOWN)))
        return [*ids, END]

    def forbidden(self, slots: Slots) -> list[bool]:
        return super().forbidden(slots) + [True] * _MOST_RARE_WORDS

    def with_rare_words(self, rare_words: Sequence[str]) -> "InstanceCodec":
        return InstanceCodec(self, rare_words)


@dataclass(frozen=True)
class InstanceCodec:
    """Decodes a text that was written from an instance with these rare words."""

    codec: RareWordCodec
    rare_words: Sequence[str]

    def forbidden(self, slots: Slots) -> list[bool]:
        forbidden = self.codec.forbidden(slots)
        for index in range(len(self.rare_words)):
            forbidden[_FIRST_RARE + index] = False
        return forbidden

    def decode(self, ids: Sequence[int], slots: Slots) -> str:
        words = dict(zip(_RARE_PIECES, self.rare_words, strict=False))
        pieces = [self.codec.text_vocabulary[piece_id] for piece_id in ids if piece_id != END]
        return write([words.get(piece, piece) for piece in pieces], slots=slots, spellings=self.codec.spellings)
