"""Normalising and tokenising problem text."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

_PLAIN = str.maketrans("‘’`´“”„–—−‐‑⁄×", "''''\"\"\"-----/*")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹]+")
_TOKEN = re.compile(
    r"(?i:mrs?|ms|dr|[ap]\.m)\."
    r"|(?i:(?:twen|thir|for|fif|six|seven|eigh|nine)ty-(?:one|two|three|four|five|six|seven|eight|nine))\b"
    r"|[0-9]+(?:st|nd|rd|th)\b|[0-9]{1,2}:[0-5][0-9](?![0-9:])|[0-9]+/[0-9]+(?![0-9]|[.,][0-9])"
    r"|[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?|(?<![\w.])\.[0-9]+"
    r"|[^\W\d_]+?(?=n't\b)|n't\b|'(?i:s|re|ll|ve|m|d)\b|o'clock|[^\W\d_]+"
    r"|\.{2,}|_+|\S"
)
SENTENCE_ENDS = frozenset(".?!")


@dataclass(frozen=True)
class Tokens:
    words: tuple[str, ...]
    space_after: tuple[bool, ...]

    def __len__(self) -> int:
        return len(self.words)


def normalize(text: str) -> str:
    """One line of plain characters, with no invisible ones."""
    text = _COLOUR_CODE.sub("", text)
    text = _SUPERSCRIPT.sub(r"^\g<0>", _VULGAR_FRACTION.sub(r" \g<0>", text.translate(_PLAIN)))
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    visible = (char for char in text if char.isspace() or (char.isprintable() and char != "\ufffd"))
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def tokenize(text: str) -> Tokens:
    text = normalize(text)
    matches = list(_TOKEN.finditer(text))
    return Tokens(tuple(match[0] for match in matches), tuple(text.startswith(" ", match.end()) for match in matches))


def sentence_starts(words: Sequence[str]) -> list[bool]:
    """Decided by punctuation alone, since many texts start sentences in lower case."""
    starts: list[bool] = []
    ended = True
    for word in words:
        closes = word in SENTENCE_ENDS or word in (")", ",", ";")
        starts.append(not starts or (ended and not closes))
        ended = word in SENTENCE_ENDS or (ended and word == ")")
    return starts
