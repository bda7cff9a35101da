"""The reader's output: equations that point to the text's numbers, then the unknowns that are asked for."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from ....algebra import EquationError, System, parse
from ....algebra.expressions import (
    NEGATION,
    Equation,
    Expression,
    Number,
    Power,
    Product,
    Sum,
    Unknown,
    decimal_text,
    walk,
)
from ....algebra.shapes import flattened
from ....text.codec import END, UNKNOWN
from .reader_input import MAX_MENTIONS, NUMBER, ReaderInput

MAX_PIECES = 72
_CONSTANTS = "0 1 2 3 4 5 6 7 8 9 10 12 16 24 25 36 52 60 90 100 180 360 1000 0.01 0.05 0.1 0.25 0.5 3.14".split()
_UNKNOWNS = [f"v{at}" for at in range(6)]
REJECT, ASKS, HUNDREDTHS, FIRST_POINTER = range(END + 1, END + 5)
PIECES = [
    *("<unknown>", "<end>", "<reject>", "?", "%"),
    *(f"<n{at}>" for at in range(MAX_MENTIONS)),
    *(*"+-*/^()=;", NEGATION, *_UNKNOWNS, *_CONSTANTS),
]
_IDS = {piece: index for index, piece in enumerate(PIECES)}


@dataclass(frozen=True)
class Reading:
    system: System
    asks: tuple[str, ...]
    used: frozenset[Fraction]  # the values of the mentions that it points to


@dataclass(frozen=True)
class ReaderCodec:
    vocabulary: list[str]

    @classmethod
    def learn(cls, reader_inputs: Iterable[ReaderInput], min_count: int) -> "ReaderCodec":
        counts = Counter(word for reader_input in reader_inputs for word in set(reader_input.words))
        return cls([PIECES[UNKNOWN], *sorted(word for word, count in counts.items() if count >= min_count)])

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.vocabulary)}

    def encode(self, reader_input: ReaderInput) -> list[tuple[int, int, int]]:
        """For each word: its id, its echo, and its pointer if it is a number."""
        pointers = iter(range(FIRST_POINTER, FIRST_POINTER + MAX_MENTIONS))
        return [
            (self._ids.get(word, UNKNOWN), echo, next(pointers) if word == NUMBER else UNKNOWN)
            for word, echo in zip(reader_input.words, reader_input.echoes(), strict=True)
        ]


def encode_reading(
    reader_input: ReaderInput, system: System, unknowns: Sequence[str], asks: Sequence[str]
) -> list[int] | None:
    """In an order that follows from the text, so that the reader has one right answer. None when it can't be said."""
    by_preference = sorted(enumerate(reader_input.mentions), key=lambda found: found[1].is_word)
    pointers: dict[Fraction, list[int]] = {}
    for at, mention in by_preference:
        if mention.hundredths:
            pointers.setdefault(mention.value / 100, [FIRST_POINTER + at, HUNDREDTHS])
        pointers.setdefault(mention.value, [FIRST_POINTER + at])

    def order(node: Expression) -> tuple[float, float]:
        leaves = list(walk(node))
        said = [pointers[it.value][0] for it in leaves if isinstance(it, Number) and it.value in pointers]
        named = [unknowns.index(it.name) for it in leaves if isinstance(it, Unknown)]
        return min(named, default=math.inf), min(said, default=math.inf)

    def ordered(node: Expression) -> Expression:
        if isinstance(node, Power):
            return Power(ordered(node.base), node.exponent)
        if isinstance(node, Sum | Product):
            parts = sorted(flattened(node), key=lambda part: (part[0] in "-/", order(part[1])))
            return type(node)(tuple((operator, ordered(part)) for operator, part in parts))
        return node

    sides = [
        sorted((ordered(it.left), ordered(it.right)), key=lambda side: (not isinstance(side, Unknown), order(side)))
        for it in system.equations
    ]
    sides.sort(key=lambda pair: min(order(side)[1] for side in pair))
    pieces: list[int] = []
    for symbol in System(tuple(Equation(*pair) for pair in sides)).symbols():
        if isinstance(symbol, Number):
            pieces += pointers.get(symbol.value) or [_IDS.get(decimal_text(symbol.value), UNKNOWN)]
        else:
            pieces.append(
                _IDS.get(f"v{unknowns.index(symbol.name)}" if isinstance(symbol, Unknown) else symbol, UNKNOWN)
            )
    pieces += [ASKS, *(_IDS.get(f"v{unknowns.index(name)}", UNKNOWN) for name in asks), END]
    return pieces if UNKNOWN not in pieces and len(pieces) <= MAX_PIECES else None


def decode_reading(pieces: Sequence[int], reader_input: ReaderInput) -> Reading | None:
    """None when the reader rejects the text, or writes something that isn't equations and a question."""
    if ASKS not in pieces:
        return None
    end, written, used = pieces.index(ASKS), [], set()
    for piece, following in pairwise(pieces[: end + 1]):
        if 0 <= piece - FIRST_POINTER < len(reader_input.mentions):
            used.add(value := reader_input.mentions[piece - FIRST_POINTER].value)
            text = decimal_text(value / 100 if following == HUNDREDTHS else value)
            written.append(f"({text})" if "/" in text else text)
        elif piece != HUNDREDTHS:
            written.append("-" if PIECES[piece] == NEGATION else PIECES[piece])
    try:
        system = parse(" ".join(written))
    except EquationError:
        return None
    asks = tuple(PIECES[piece] for piece in pieces[end + 1 :])
    return Reading(system, asks, frozenset(used)) if asks and set(asks) <= set(system.unknowns) else None
