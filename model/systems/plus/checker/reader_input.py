"""A text as the reader sees it: its numbers are hidden behind pointers, and words that recur are marked."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from ....text.agreement import singular
from ....text.quantities import Quantity, find_quantities
from ....text.tokens import tokenize

MAX_MENTIONS = 16
MAX_WORDS = 160
ECHOES = 24
NUMBER = "<number>"
FUNCTION_WORDS = frozenset(
    "a an the of in on at to for from by with and or but if then than as is are was were be been has have had do does "
    "did will would it its he she they his her him them their there that this these those each every per how what "
    "many much more less fewer times i you we my all after before now find".split()
)


@dataclass(frozen=True)
class Mention:
    value: Fraction
    is_word: bool  # such as the "two" of "two friends", which equations seldom use
    hundredths: bool  # a percent, or cents
    over: Fraction | None = None  # the top of the fraction whose bottom this is


@dataclass(frozen=True)
class ReaderInput:
    """The k-th NUMBER in `words` is `mentions[k]`. Zero and one are read as words."""

    words: list[str]
    mentions: list[Mention]

    @classmethod
    def of(cls, text: str) -> "ReaderInput":
        tokens = [word.lower() for word in tokenize(text).words]
        words: list[str] = []
        mentions: list[Mention] = []
        end = 0
        for quantity in find_quantities(tokens):
            words += tokens[end : quantity.start]
            for part in _parts(quantity, tokens[quantity.start]):
                if isinstance(part, Mention) and part.value not in (0, 1):
                    mentions.append(part)
                    words.append(NUMBER)
                else:
                    words.append(part if isinstance(part, str) else str(part.value))
            end = quantity.end
        return cls(["%" if word == "percent" else word for word in words + tokens[end:]], mentions)

    @property
    def is_readable(self) -> bool:
        return 0 < len(self.words) <= MAX_WORDS and len(self.mentions) <= MAX_MENTIONS

    def echoes(self) -> list[int]:
        """0 for a function word, 1 for a word said once, and a number of its own for each word that recurs.

        So the reader can follow "the Hawks" through a text without knowing the word.
        """
        stems = [singular(word) if word.isalpha() and word not in FUNCTION_WORDS else "" for word in self.words]
        recurring = [stem for stem, count in Counter(stems).items() if stem and count > 1]
        marks = {stem: 2 + at % (ECHOES - 2) for at, stem in enumerate(recurring)}
        return [marks.get(stem, 1) if stem else 0 for stem in stems]


def _parts(quantity: Quantity, first_word: str) -> list[Mention | str]:
    """ "Half" reads as 1 / 2, and "twice" as 2 times."""
    if quantity.style == "fraction" and len(quantity.parts) == 2:
        top, bottom = quantity.parts
        return [Mention(top, False, False), "/", Mention(bottom, False, False, top)]
    mention = Mention(quantity.value, quantity.style == "word", quantity.unit is not None)
    if quantity.style == "multiple":
        return [mention, "times" if first_word in ("twice", "thrice") else "fold"]
    return [mention]
