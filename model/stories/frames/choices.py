"""The random choices behind one story, kept so that it can be told again with a small edit."""

import random
import re
from collections.abc import Sequence
from typing import TypeVar

Option = TypeVar("Option")

# The two kinds of choice: an entry of a word list, and a way of putting something.
WORD = "word"
WORDING = "wording"

ALTERNATIVES = re.compile(r"\[([^\[\]]*)\]")  # "[sold|handed out]", with no brackets inside it
_SPACE_BEFORE_PUNCTUATION = re.compile(r" ([,.?])")


class Choices:
    """Makes each choice once, and remembers it.

    `made` maps a choice's kind and key to a number from 0 to 1, which says how far along its options it falls.
    """

    def __init__(self, rng: random.Random, made: dict[tuple[str, str], float] | None = None) -> None:
        self.rng = rng
        self.made = made or {}

    def pick(self, kind: str, key: str, options: Sequence[Option], taken: Sequence[object] = ()) -> Option:
        """Return the option for this key, or the next one that isn't taken. If all are taken, one is used again."""
        if (kind, key) not in self.made:
            self.made[kind, key] = self.rng.random()
        first = int(self.made[kind, key] * len(options))
        for step in range(len(options)):
            option = options[(first + step) % len(options)]
            if option not in taken:
                return option
        return options[first]

    def settle_alternatives(self, text: str, place: str = "") -> str:
        """Return the text with each `[this|that]` settled, innermost first.

        Equal brackets are settled alike, unless they are given different places.
        """

        def settle(bracket: re.Match[str]) -> str:
            return self.pick(kind=WORDING, key=place + bracket[1], options=bracket[1].split("|"))

        while "[" in text:
            settled = ALTERNATIVES.sub(settle, text)
            if settled == text:
                raise ValueError("a [ is never closed")
            text = settled

        # An empty alternative leaves a spare space behind.
        text = " ".join(text.split())
        return _SPACE_BEFORE_PUNCTUATION.sub(r"\1", text)

    def edited(self, rng: random.Random, **rates: float) -> "Choices":
        """Return a copy in which each choice is made anew at the rate for its kind, as in `word=0.2`."""
        kept = {}
        for (kind, key), position in self.made.items():
            if rng.random() >= rates.get(kind, 0):
                kept[kind, key] = position
        return Choices(rng, kept)
