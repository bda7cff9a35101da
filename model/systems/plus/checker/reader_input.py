"""A text as the reader sees it: its numbers are hidden, and the words that recur are marked."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ....text.agreement import singular
from ....text.quantities import Quantity, find_quantities
from ....text.tokens import tokenize

MAX_MENTIONS = 16
MAX_WORDS = 160
NUMBER = "<number>"  # the word that hides a number
FUNCTION_WORDS = frozenset(
    "a an the of in on at to for from by with and or but if then than as is are was were be been has have had do does "
    "did will would it its he she they his her him them their there that this these those each every per how what "
    "many much more less fewer times i you we my all after before now find".split()
)

ECHOES = 24  # the number of different marks that `ReaderInput.echoes` gives
_NO_ECHO = 0
_SAID_ONCE = 1
_FIRST_RECURRING = 2


@dataclass(frozen=True)
class Mention:
    """A number that the text states."""

    value: Fraction
    is_word: bool  # such as the "two" of "two friends", which equations seldom use
    hundredths: bool  # a percent, or cents
    over: Fraction | None = None  # the top of the fraction whose bottom this is


@dataclass(frozen=True)
class ReaderInput:
    """A text's lower-case words, in which the k-th NUMBER stands for `mentions[k]`. Zero and one are not hidden."""

    words: list[str]
    mentions: list[Mention]

    @classmethod
    def of(cls, text: str) -> "ReaderInput":
        tokens = [word.lower() for word in tokenize(text).words]
        parts: list[Mention | str] = []
        end = 0
        for quantity in find_quantities(tokens):
            parts.extend(tokens[end : quantity.start])
            parts.extend(_quantity_parts(quantity, first_word=tokens[quantity.start]))
            end = quantity.end
        parts.extend(tokens[end:])

        words = []
        mentions = []
        for part in parts:
            if isinstance(part, str):
                words.append("%" if part == "percent" else part)
            elif part.value in (0, 1):
                words.append(str(part.value))
            else:
                words.append(NUMBER)
                mentions.append(part)
        return cls(words, mentions)

    @property
    def is_readable(self) -> bool:
        """Whether the text is within the reader's limits."""
        return 0 < len(self.words) <= MAX_WORDS and len(self.mentions) <= MAX_MENTIONS

    def echoes(self) -> list[int]:
        """Return a mark for each word, by which the reader can follow "the Hawks" without knowing the word.

        It is 0 for a function word, number or punctuation, and 1 for a word that is said once. A word that recurs has a
        mark of its own, which its singular and plural share.
        """
        stems = [content_stem(word) for word in self.words]
        marks = {"": _NO_ECHO}
        recurring_count = 0
        for stem, count in Counter(stems).items():
            if stem and count > 1:
                marks[stem] = _FIRST_RECURRING + recurring_count % (ECHOES - _FIRST_RECURRING)
                recurring_count += 1
        return [marks.get(stem, _SAID_ONCE) for stem in stems]


@lru_cache(maxsize=50_000)
def content_stem(word: str) -> str:
    """Return the singular of a content word, and an empty string for any other."""
    if word.isalpha() and word not in FUNCTION_WORDS:
        return singular(word)
    return ""


def _quantity_parts(quantity: Quantity, first_word: str) -> list[Mention | str]:
    """Return a quantity as mentions and words: "half" reads as 1 / 2, "twice" as 2 times, and "double" as 2 fold."""
    if quantity.style == "fraction" and len(quantity.parts) == 2:
        top, bottom = quantity.parts
        return [
            Mention(top, is_word=False, hundredths=False),
            "/",
            Mention(bottom, is_word=False, hundredths=False, over=top),
        ]
    mention = Mention(quantity.value, is_word=quantity.style == "word", hundredths=quantity.unit is not None)
    if quantity.style != "multiple":
        return [mention]
    if first_word in ("twice", "thrice"):
        return [mention, "times"]
    return [mention, "fold"]
