"""Telling whether an output repeats a training text, up to names and numbers."""

import zlib
from collections.abc import Iterable

from ....text.agreement import singular
from ....text.number_words import BELOW_HUNDRED
from .codec import WriterCodec

# These change with a text's names and numbers.
_VARYING_WORDS = frozenset(BELOW_HUNDRED) | frozenset("a an he she his her him times twice cents cent".split())


def fingerprint(words: Iterable[str], codec: WriterCodec) -> int:
    """Return a hash of a text that ignores its names, numbers, punctuation and plurals.

    A name is a word that the codec spells with a capital.
    """
    kept_words = []
    for cased_word in words:
        word = cased_word.lower()
        is_name = word in codec.spellings
        if word.isalpha() and not is_name and word not in _VARYING_WORDS:
            kept_words.append(singular(word))
    return zlib.crc32(" ".join(kept_words).encode())
