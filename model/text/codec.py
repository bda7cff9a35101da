"""Between equations or text and the ids that a network reads and writes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain
from typing import Self

from ..algebra import System
from .english import fold_case, usual_spellings, write
from .equation_pieces import equation_pieces
from .slots import FORMS, SLOT_PIECES, Slots, slots_of, spell, to_pieces
from .tokens import Tokens

UNKNOWN, END = 0, 1
MARKS = ("<unknown>", "<end>")


@dataclass(frozen=True)
class Codec:
    """The text vocabulary starts with the marks and the slots: the only pieces that decoding ever forbids."""

    use_slots: bool
    equation_vocabulary: list[str]
    text_vocabulary: list[str]
    spellings: dict[str, str]

    @classmethod
    def learn(cls, pairs: Sequence[tuple[System, Tokens]], use_slots: bool, min_count: int) -> Self:
        texts = [[*chain(*to_pieces(tokens, slots_of(system) if use_slots else ()))] for system, tokens in pairs]
        words = Counter(piece for text in texts for piece in fold_case(text))
        symbols = Counter(piece for system, _ in pairs for piece, _, _ in equation_pieces(system, use_slots))
        slots = [piece for piece in SLOT_PIECES if words.pop(piece, 0)]
        common = sorted(word for word, count in words.items() if count >= min_count)
        known_symbols = sorted(symbol for symbol, count in symbols.items() if count >= min_count or use_slots)
        spellings = {word: spelling for word, spelling in usual_spellings(texts).items() if words[word] >= min_count}
        return cls(use_slots, [MARKS[UNKNOWN], *known_symbols], [*MARKS, *slots, *common], spellings)

    @cached_property
    def _equation_ids(self) -> dict[str, int]:
        return {piece: index for index, piece in enumerate(self.equation_vocabulary)}

    @cached_property
    def _text_ids(self) -> dict[str, int]:
        return {piece: index for index, piece in enumerate(self.text_vocabulary)}

    @cached_property
    def _slot_pieces(self) -> list[tuple[int, str]]:
        return [SLOT_PIECES[piece] for piece in self.text_vocabulary if piece in SLOT_PIECES]

    def copies(self) -> list[list[int]]:
        """For each equation piece, the text piece that says it in each form, or the unknown mark."""
        names = (
            [f"{piece[:-1]}:{form}>" if piece.startswith("<n") else piece for form in FORMS]
            for piece in self.equation_vocabulary
        )
        return [[self._text_ids.get(name, UNKNOWN) for name in forms] for forms in names]

    def encode_equations(self, system: System) -> list[tuple[int, ...]]:
        """A piece, a type and a number class for each symbol."""
        pieces = equation_pieces(system, self.use_slots)
        return [(self._equation_ids.get(piece, UNKNOWN), kind, size) for piece, kind, size in pieces]

    def encode_text(self, tokens: Tokens, system: System) -> tuple[list[int], list[int]]:
        """The ids, ending with the end mark, and where each token's pieces start among them."""
        pieces = to_pieces(tokens, slots_of(system) if self.use_slots else ())
        ids = [self._text_ids.get(piece, UNKNOWN) for piece in fold_case([*chain(*pieces)])]
        return [*ids, END], list(accumulate(map(len, pieces), initial=0))[:-1]

    def forbidden(self, slots: Slots) -> list[bool]:
        """For the first pieces of the vocabulary, whether a text about these numbers can't hold them."""
        unsayable = (slot >= len(slots) or spell(slots[slot], form) is None for slot, form in self._slot_pieces)
        return [True, False, *unsayable]

    def decode(self, ids: Sequence[int], slots: Slots) -> str:
        return write([self.text_vocabulary[index] for index in ids if index != END], slots, self.spellings)
