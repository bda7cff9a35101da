"""The random choices behind one story, kept so that it can be told again with a small edit."""

import random
import re
from collections.abc import Sequence
from typing import TypeVar

Option = TypeVar("Option")
_ALTERNATIVES = re.compile(r"\[([^\[\]]*)\]")
WORD, WORDING = "word", "wording"


class Choices:
    def __init__(self, rng: random.Random, made: dict[tuple[str, str], float] | None = None) -> None:
        self.rng, self.made = rng, made or {}

    def pick(self, kind: str, key: str, options: Sequence[Option], taken: Sequence[object] = ()) -> Option:
        """The same key gives the same option, or the next one that isn't taken."""
        if (kind, key) not in self.made:
            self.made[kind, key] = self.rng.random()
        first = int(self.made[kind, key] * len(options))
        in_turn = (options[(first + step) % len(options)] for step in range(len(options)))
        return next((option for option in in_turn if option not in taken), options[first])

    def worded(self, text: str, place: str = "") -> str:
        """Settle each `[this|that]`, innermost first."""
        while "[" in text:
            settled = _ALTERNATIVES.sub(lambda found: self.pick(WORDING, place + found[1], found[1].split("|")), text)
            if settled == text:
                raise ValueError("a [ is never closed")
            text = settled
        return re.sub(r" ([,.?])", r"\1", " ".join(text.split()))

    def edited(self, rng: random.Random, **rates: float) -> "Choices":
        """A copy in which each choice of a kind is made anew at that kind's rate."""
        return Choices(rng, {key: made for key, made in self.made.items() if rng.random() >= rates.get(key[0], 0)})
