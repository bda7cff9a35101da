"""Splitting words into the pieces that a BERT encoder knows (WordPiece, Wu et al. 2016)."""

import re
import unicodedata
from collections.abc import Sequence

PADDING = "[PAD]"
UNKNOWN = "[UNK]"
START = "[CLS]"
END = "[SEP]"
NUMBER = "[NUMBER]"  # ours: it hides a number's value
MARKS = (PADDING, UNKNOWN, START, END, NUMBER)

_CONTINUATION = "##"
_CHUNK = re.compile(r"[^\W_]+|\S")  # a run of letters and digits, or one other character
_LONGEST_CHUNK = 100
_MOST_REMEMBERED = 100_000


class WordPieces:
    def __init__(self, vocabulary: Sequence[str]) -> None:
        self.vocabulary = list(vocabulary)
        self.ids = {piece: index for index, piece in enumerate(vocabulary)}
        self._remembered: dict[str, list[int]] = {}

    def of_word(self, word: str) -> list[int]:
        """Return the pieces of a lower-case word or a mark. There is always at least one."""
        if word in MARKS:
            return [self.ids[word]]
        if word in self._remembered:
            return self._remembered[word]
        pieces = []
        for chunk in _CHUNK.findall(_without_accents(word)):
            pieces.extend(self._of_chunk(chunk))
        pieces = pieces or [self.ids[UNKNOWN]]
        if len(self._remembered) < _MOST_REMEMBERED:
            self._remembered[word] = pieces
        return pieces

    def _of_chunk(self, chunk: str) -> list[int]:
        """Take the longest known piece from the left, again and again."""
        if len(chunk) > _LONGEST_CHUNK:
            return [self.ids[UNKNOWN]]
        pieces = []
        start = 0
        while start < len(chunk):
            prefix = _CONTINUATION if start else ""
            end = len(chunk)
            while end > start and prefix + chunk[start:end] not in self.ids:
                end -= 1
            if end == start:
                return [self.ids[UNKNOWN]]
            pieces.append(self.ids[prefix + chunk[start:end]])
            start = end
        return pieces


def _without_accents(word: str) -> str:
    characters = unicodedata.normalize("NFD", word)
    return "".join(character for character in characters if unicodedata.category(character) != "Mn")
