"""Telling whether an output repeats a training text, up to names and numbers."""

import zlib
from collections.abc import Iterable

from model.systems.plus.writer.codec import WriterCodec
from model.text.agreement import singular
from model.text.number_words import BELOW_HUNDRED

_VARYING = frozenset({*BELOW_HUNDRED, *"a an he she his her him times twice cents cent".split()})


def fingerprint(words: Iterable[str], codec: WriterCodec) -> int:
    """A name is a word that the codec spells with a capital."""
    kept = (word for word in map(str.lower, words) if word.isalpha() and word not in _VARYING)
    return zlib.crc32(" ".join(singular(word) for word in kept if word not in codec.spellings).encode())
