"""The pieces that the reader reads and writes.

A *reading* is what the reader takes a text to say: equations, a "?", and the unknowns that are asked for. It names each
of the text's numbers by a *pointer* to its mention. So "What is 20% of 45?" reads as

    v0 = <n0> % * <n1> ? v0 <end>

where "%" divides the number before it by 100. For a text that is no whole problem, the reader writes "<reject>".
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from ....algebra import EquationError, System, parse
from ....algebra.expressions import NEGATION, Number, Unknown, decimal_text
from ....text.codec import END, UNKNOWN
from .reader_input import MAX_MENTIONS, NUMBER, ReaderInput
from .text_order import TextOrder

MAX_PIECES = 72
_MAX_UNKNOWNS_IN_A_READING = 6  # the equations that it is compared with may have more

_MARKS = ["<unknown>", "<end>", "<reject>", "?", "%"]
_POINTERS = [f"<n{index}>" for index in range(MAX_MENTIONS)]
_OPERATORS = [*"+-*/^()=;", NEGATION]
_UNKNOWNS = [f"v{index}" for index in range(_MAX_UNKNOWNS_IN_A_READING)]
# Numbers that equations can need although the text doesn't state them, such as the 60 minutes of an hour.
_CONSTANTS = "0 1 2 3 4 5 6 7 8 9 10 12 16 24 25 36 52 60 90 100 180 360 1000 0.01 0.05 0.1 0.25 0.5 3.14".split()

PIECES = _MARKS + _POINTERS + _OPERATORS + _UNKNOWNS + _CONSTANTS
_IDS = {piece: index for index, piece in enumerate(PIECES)}
REJECT = _IDS["<reject>"]
ASKS = _IDS["?"]
HUNDREDTHS = _IDS["%"]
FIRST_POINTER = _IDS["<n0>"]


@dataclass(frozen=True)
class Reading:
    """A decoded reading, with the text's numbers filled in."""

    system: System
    asks: tuple[str, ...]
    used: frozenset[Fraction]  # the values of the mentions that it points to


@dataclass(frozen=True)
class ReaderCodec:
    """The words that the reader knows."""

    vocabulary: list[str]

    @classmethod
    def learn(cls, reader_inputs: Iterable[ReaderInput], min_count: int) -> "ReaderCodec":
        """Return the codec of the words that occur in at least `min_count` texts."""
        text_counts: Counter[str] = Counter()
        for reader_input in reader_inputs:
            text_counts.update(set(reader_input.words))
        words = [word for word, count in text_counts.items() if count >= min_count]
        return cls([PIECES[UNKNOWN], *sorted(words)])

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.vocabulary)}

    def encode(self, reader_input: ReaderInput) -> list[tuple[int, int, int]]:
        """Return (word, echo, pointer) for each word of a readable text. A word that is no number has no pointer."""
        pointers = iter(range(FIRST_POINTER, FIRST_POINTER + MAX_MENTIONS))
        rows = []
        for word, echo in zip(reader_input.words, reader_input.echoes(), strict=True):
            pointer = next(pointers) if word == NUMBER else UNKNOWN
            rows.append((self._ids.get(word, UNKNOWN), echo, pointer))
        return rows


def encode_reading(
    reader_input: ReaderInput, system: System, unknowns: Sequence[str], asks: Sequence[str]
) -> list[int] | None:
    """Return the pieces that the reader should write for a text, or None when it has no way to write them.

    `unknowns` are renamed to v0, v1 and so on, in their order, and `asks` are those that the text asks for.
    """
    pointers = _pointers_to_values(reader_input)
    mention_ranks = {value: pieces[0] for value, pieces in pointers.items()}
    ordered = TextOrder(unknowns, mention_ranks).sorted_system(system)

    pieces = []
    for symbol in ordered.symbols():
        if isinstance(symbol, Unknown):
            pieces.append(_unknown_piece(symbol.name, unknowns))
        elif not isinstance(symbol, Number):
            pieces.append(_IDS.get(symbol, UNKNOWN))
        elif symbol.value in pointers:
            pieces.extend(pointers[symbol.value])
        else:
            pieces.append(_IDS.get(decimal_text(symbol.value), UNKNOWN))
    pieces.append(ASKS)
    for name in asks:
        pieces.append(_unknown_piece(name, unknowns))
    pieces.append(END)

    if UNKNOWN in pieces or len(pieces) > MAX_PIECES:
        return None
    return pieces


def _pointers_to_values(reader_input: ReaderInput) -> dict[Fraction, list[int]]:
    """Return the pieces that name each value of the text. The first mention counts, but digits go before words."""
    mentions = reader_input.mentions
    digits_first = sorted(range(len(mentions)), key=lambda index: mentions[index].is_word)
    pointers: dict[Fraction, list[int]] = {}
    for index in digits_first:
        mention = mentions[index]
        pointer = FIRST_POINTER + index
        if mention.hundredths:
            pointers.setdefault(mention.value / 100, [pointer, HUNDREDTHS])
        pointers.setdefault(mention.value, [pointer])
    return pointers


def _unknown_piece(name: str, unknowns: Sequence[str]) -> int:
    return _IDS.get(f"v{unknowns.index(name)}", UNKNOWN)


def decode_reading(pieces: Sequence[int], reader_input: ReaderInput) -> Reading | None:
    """Return the reading that the pieces spell. They have no end mark.

    The result is None when the reader rejects the text, or writes something that isn't equations and a question.
    """
    if ASKS not in pieces:
        return None
    question_start = pieces.index(ASKS) + 1
    words = []
    used = set()
    for piece, next_piece in pairwise(pieces[:question_start]):
        mention_index = piece - FIRST_POINTER
        if 0 <= mention_index < len(reader_input.mentions):
            value = reader_input.mentions[mention_index].value
            used.add(value)
            if next_piece == HUNDREDTHS:
                value /= 100
            words.append(_number_text(value))
        elif PIECES[piece] == NEGATION:
            words.append("-")
        elif piece != HUNDREDTHS:
            words.append(PIECES[piece])

    try:
        system = parse(" ".join(words))
    except EquationError:
        return None
    asks = tuple(PIECES[piece] for piece in pieces[question_start:])
    if not asks or not set(asks) <= set(system.unknowns):
        return None
    return Reading(system=system, asks=asks, used=frozenset(used))


def _number_text(value: Fraction) -> str:
    """Return the number as equations write it. A fraction gets brackets, so that it stays one operand."""
    text = decimal_text(value)
    return f"({text})" if "/" in text else text
