"""Normalising and tokenising problem text."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

_PLAIN_PUNCTUATION = str.maketrans(
    {
        **dict.fromkeys("‘’`´", "'"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("–—−‐‑", "-"),
        "⁄": "/",
        "×": "*",
    }
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # copied from a terminal
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹]+")
_UNDECODABLE = "\ufffd"

_LETTER = r"[^\W\d_]"
_TENS = "(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
_UNITS = "(?:one|two|three|four|five|six|seven|eight|nine)"
# The first pattern that matches wins.
_TOKEN_PATTERNS = (
    r"(?i:mrs?|ms|dr|[ap]\.m)\.",  # Mrs., p.m.
    rf"(?i:{_TENS}-{_UNITS})\b",  # twenty-five
    r"[0-9]+(?:st|nd|rd|th)\b",  # 3rd
    r"[0-9]{1,2}:[0-5][0-9](?![0-9:])",  # 3:30, but not the ratios 3:300 and 3:30:5
    r"[0-9]+/[0-9]+(?![0-9]|[.,][0-9])",  # 3/4, but not 3/4.5
    r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?",  # 1,250.50
    r"[0-9]+(?:\.[0-9]+)?",  # 12, 2.5
    r"(?<![\w.])\.[0-9]+",  # .5, but not in "pens.5 of them"
    rf"{_LETTER}+?(?=n't\b)",  # the "is" of "isn't"
    r"n't\b",
    r"'(?i:s|re|ll|ve|m|d)\b",  # the "'s" of "Lee's"
    r"o'clock",
    rf"{_LETTER}+",  # any other word
    r"\.{2,}",  # an ellipsis
    r"_+",  # a blank
    r"\S",  # any other character
)
_TOKEN = re.compile("|".join(_TOKEN_PATTERNS))

_SENTENCE_ENDS = frozenset(".?!")
_NEVER_START_A_SENTENCE = frozenset(".?!),;")


@dataclass(frozen=True)
class Tokens:
    """A text's words and marks, with whether a space follows each."""

    words: tuple[str, ...]
    space_after: tuple[bool, ...]

    @property
    def text(self) -> str:
        spaced = [word + " " if space else word for word, space in zip(self.words, self.space_after, strict=True)]
        return "".join(spaced)

    def __len__(self) -> int:
        return len(self.words)


def normalize(text: str) -> str:
    """Return the text as one line of plain characters, with no invisible ones."""
    text = _COLOUR_CODE.sub("", text)
    text = text.translate(_PLAIN_PUNCTUATION)
    # Folding alone would turn 2½ into 21/2, and 5² into 52.
    text = _VULGAR_FRACTION.sub(r" \g<0>", text)
    text = _SUPERSCRIPT.sub(r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text)
    text = text.translate(_PLAIN_PUNCTUATION)  # folding makes more, such as the slash of ½
    text = _drop_invisible(text)
    text = unicodedata.normalize("NFC", text)  # an accent may only now touch its letter
    return " ".join(text.split())


def _drop_invisible(text: str) -> str:
    visible = []
    for character in text.replace(_UNDECODABLE, ""):
        if character.isprintable() or character.isspace():
            visible.append(character)
    return "".join(visible)


def tokenize(text: str) -> Tokens:
    """Normalise the text, and split it into words, numbers and marks."""
    text = normalize(text)
    words = []
    space_after = []
    for match in _TOKEN.finditer(text):
        words.append(match[0])
        space_after.append(text.startswith(" ", match.end()))
    return Tokens(tuple(words), tuple(space_after))


def sentence_starts(words: Sequence[str]) -> list[bool]:
    """Tell for each word whether it starts a sentence.

    Punctuation alone decides, since many texts start sentences in lower case.
    """
    starts = []
    sentence_has_ended = True
    for index, word in enumerate(words):
        if index == 0:
            starts.append(True)
        else:
            starts.append(sentence_has_ended and word not in _NEVER_START_A_SENTENCE)
        if word != ")":  # a bracket may close after the full stop
            sentence_has_ended = word in _SENTENCE_ENDS
    return starts
