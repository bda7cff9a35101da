"""A text as the English reader sees it. Numerals are hidden, so that only the words can decide an operation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from ....text.number_words import BELOW_HUNDRED
from ....text.quantities import Quantity, find_quantities
from ....text.tokens import sentence_starts, tokenize
from ..checker.reader_input import Mention, content_stem
from .word_pieces import END, NUMBER, START, WordPieces

MAX_NUMBERS = 16  # different values
MAX_TEXT_PIECES = 224
NO_NUMBER = -1

_NUMBER_WORDS = {value: word for word, value in BELOW_HUNDRED.items()}
_RATIO_COLON = re.compile(r"(?<=\d):(?=\d)")


class Echo(IntEnum):
    """Where else a word is said. It tells the reader whether the question is about the things of the facts."""

    NO_CONTENT = 0
    ONCE_IN_THE_FACTS = 1
    AGAIN_IN_THE_FACTS = 2
    ONLY_IN_THE_LAST_SENTENCE = 3
    IN_BOTH = 4


class TextPiece(NamedTuple):
    piece: int
    echo: int
    number: int  # the index of the value that it states, or NO_NUMBER


@dataclass
class ReaderText:
    words: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # for each word, an index into `values`, or NO_NUMBER
    values: list[Fraction] = field(default_factory=list)  # different, in order of appearance
    mentions: list[Mention] = field(default_factory=list)

    @classmethod
    def of(cls, text: str) -> "ReaderText":
        if "ratio" in text.lower():
            text = _RATIO_COLON.sub(" : ", text)  # or 10:21 would be a time of day
        tokens = [word.lower() for word in tokenize(text).words]
        result = cls()
        end = 0
        for quantity in find_quantities(tokens):
            result._add_words(tokens[end : quantity.start])
            result._add_quantity(quantity, tokens)
            end = quantity.end
        result._add_words(tokens[end:])
        return result

    def pieces(self, word_pieces: WordPieces) -> list[TextPiece] | None:
        """Return the encoder's input, or None for a text that is over the reader's limits."""
        if len(self.values) > MAX_NUMBERS or len(self.words) > MAX_TEXT_PIECES:
            return None
        pieces = [TextPiece(word_pieces.ids[START], Echo.NO_CONTENT, NO_NUMBER)]
        for word, echo, number in zip(self.words, self._echoes(), self.numbers, strict=True):
            for piece in word_pieces.of_word(word):
                pieces.append(TextPiece(piece, echo, number))
        pieces.append(TextPiece(word_pieces.ids[END], Echo.NO_CONTENT, NO_NUMBER))
        return pieces if len(pieces) <= MAX_TEXT_PIECES else None

    def _add_words(self, words: Sequence[str]) -> None:
        self.words.extend(words)
        self.numbers.extend([NO_NUMBER] * len(words))

    def _add_quantity(self, quantity: Quantity, tokens: Sequence[str]) -> None:
        said = tokens[quantity.start : quantity.end]
        is_word = said[0][0].isalpha()
        if "consecutive" in tokens[quantity.end : quantity.end + 2] and quantity.value in _NUMBER_WORDS:
            self._add_words([_NUMBER_WORDS[int(quantity.value)]])  # it tells how many terms there are
        elif said == ["half"]:
            self._add_mention(Mention(Fraction(2), is_word=True, hundredths=False, over=Fraction(1)), shown="half")
        elif quantity.style == "fraction" and len(quantity.parts) == 2:
            top, bottom = quantity.parts
            self._add_mention(Mention(top, is_word=is_word, hundredths=False), shown=NUMBER)
            self._add_words(["/"])
            self._add_mention(Mention(bottom, is_word=is_word, hundredths=False, over=top), shown=NUMBER)
        else:
            mention = Mention(quantity.value, is_word=is_word, hundredths=quantity.unit is not None)
            self._add_mention(mention, shown=said[0] if is_word and len(said) == 1 else NUMBER)

    def _add_mention(self, mention: Mention, shown: str) -> None:
        if mention.value not in self.values:
            self.values.append(mention.value)
        if shown == NUMBER and mention.value in (0, 1):
            shown = str(mention.value)
        self.words.append(shown)
        self.numbers.append(self.values.index(mention.value))
        self.mentions.append(mention)

    def _echoes(self) -> list[Echo]:
        last_sentence = 0
        for index, starts_a_sentence in enumerate(sentence_starts(self.words)):
            if starts_a_sentence:
                last_sentence = index
        stems = [content_stem(word) for word in self.words]
        in_the_facts = stems[:last_sentence]
        in_the_last_sentence = set(stems[last_sentence:])

        echoes = []
        for stem in stems:
            count = in_the_facts.count(stem)
            if not stem:
                echoes.append(Echo.NO_CONTENT)
            elif stem in in_the_last_sentence:
                echoes.append(Echo.IN_BOTH if count else Echo.ONLY_IN_THE_LAST_SENTENCE)
            else:
                echoes.append(Echo.AGAIN_IN_THE_FACTS if count > 1 else Echo.ONCE_IN_THE_FACTS)
        return echoes
