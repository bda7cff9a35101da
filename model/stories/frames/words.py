"""The word lists of frames and scenes, and the filling of their words into a text."""

import re
from collections.abc import Mapping
from typing import Any

WordLists = dict[str, list[Any]]  # an entry is a string, or has parts, as in {name: Amara, they: she}

_WORD_FIELD = re.compile(r"\{(?P<name>\w+)(?:\.(?P<part>\w+))?\}")  # "{venue}" or "{who.name}"


def resolve_word_lists(words: Mapping[str, Any], shared_lists: WordLists) -> WordLists:
    """Return a frame's or a scene's `words`, with each name of a shared list replaced by that list."""
    resolved = {}
    for name, options in words.items():
        if isinstance(options, str):
            resolved[name] = shared_lists[options]
        else:
            resolved[name] = options
    return resolved


def fill_words(text: str, words: Mapping[str, Any]) -> str:
    """Return the text with each {word} and {word.part} filled, and the numbers' slots left open."""

    def fill(field: re.Match[str]) -> str:
        name = field["name"]
        if field["part"]:
            return str(words[name][field["part"]])
        if name in words:
            return str(words[name])
        return field[0]

    filled_once = _WORD_FIELD.sub(fill, text)
    return _WORD_FIELD.sub(fill, filled_once)  # a word may hold further words
