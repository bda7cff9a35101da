"""Telling whether an output repeats a training text."""

from collections.abc import Sequence

from model.text.tokens import tokenize
from pipeline.corpora.similarity import PERSON_MASK, PRONOUNS, find_names, masked_words

Wording = tuple[str, ...]


class TrainingTexts:
    def __init__(self, texts: Sequence[str]) -> None:
        worded_texts = [_words(text) for text in texts]
        self.wordings = {_lowered(words) for words in worded_texts}
        self.known_words: set[str] = set()
        for wording in self.wordings:
            self.known_words.update(wording)
        # Names come from the training texts alone, so that outputs in lower case are judged like any others.
        self.person_words = find_names(worded_texts) | PRONOUNS
        self.outlines = {self._outline(words) for words in worded_texts}

    def has_copy(self, text: str) -> bool:
        """Tell whether a training text has these words, whatever the numbers, the case and the punctuation."""
        return _lowered(_words(text)) in self.wordings

    def has_near_copy(self, text: str) -> bool:
        """Tell whether a training text has these words, whatever its names and pronouns too."""
        return self._outline(_words(text)) in self.outlines

    def _outline(self, words: Sequence[str]) -> Wording:
        outline = []
        for word in words:
            lowered = word.lower()
            is_new_name = word[0].isupper() and lowered not in self.known_words
            outline.append(PERSON_MASK if is_new_name or lowered in self.person_words else lowered)
        return tuple(outline)


def _words(text: str) -> list[str]:
    return masked_words(tokenize(text).words)


def _lowered(words: Sequence[str]) -> Wording:
    return tuple(word.lower() for word in words)
