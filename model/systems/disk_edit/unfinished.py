"""Telling an edit that was left unfinished, from the instance's words and the text's. It never sees the equations."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from difflib import SequenceMatcher

from ...text.slots import SLOT_PIECES

_WORD = re.compile(r"[^\W\d_]+")
_COMMON_SHARE = 0.05  # of the instances; a word in more of them, such as "the", names no one thing
_LONGEST_SWAP = 2  # words; a longer change is a new phrase
_LONGEST_REPEAT = 6

Words = Sequence[str]


def words_of_text(text: str) -> Words:
    return _WORD.findall(text.lower())


def words_of_pieces(pieces: Sequence[str]) -> Words:
    return words_of_text(" ".join(piece for piece in pieces if piece not in SLOT_PIECES))


def common_words(instances: Sequence[Words]) -> set[str]:
    counts: Counter[str] = Counter()
    for words in instances:
        counts.update(set(words))
    return {word for word, count in counts.items() if count > _COMMON_SHARE * len(instances)}


def is_unfinished(text: Words, instance: Words, common: Container[str]) -> bool:
    """Tell whether the text swaps a word in only some places, or has a new phrase twice in a row."""
    return _swaps_a_word_in_part(text, instance, common) or bool(_repeats(text) - _repeats(instance))


def _swaps_a_word_in_part(text: Words, instance: Words, common: Container[str]) -> bool:
    """As in "Sara has 5 apples. How many does Janet have?", from an instance that is all about Janet."""
    matcher = SequenceMatcher(a=instance, b=text, autojunk=False)
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        old_words = instance[old_start:old_end]
        new_words = text[new_start:new_end]
        if operation != "replace" or max(len(old_words), len(new_words)) > _LONGEST_SWAP:
            continue
        for word in old_words:
            if word not in common and word in text:
                return True
    return False


def _repeats(words: Words) -> set[tuple[str, ...]]:
    repeats = set()
    for length in range(1, _LONGEST_REPEAT + 1):
        for middle in range(length, len(words) - length + 1):
            phrase = words[middle - length : middle]
            if phrase == words[middle : middle + length]:
                repeats.add(tuple(phrase))
    return repeats
