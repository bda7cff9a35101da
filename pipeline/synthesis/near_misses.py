"""Texts that are nearly a given problem, for the reader to learn to turn down."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

_OPPOSITES = [
    *("more less", "more fewer", "older younger", "longer shorter", "taller shorter", "faster slower", "plus minus"),
    *("increased decreased", "increases decreases", "rises falls", "rose fell", "gains loses", "gained lost"),
    *("added subtracted", "sum difference", "ago later", "upstream downstream", "larger smaller", "largest smallest"),
    *("heavier lighter", "higher lower", "perimeter area", "profit loss", "longest shortest", "greater less"),
]
_FLIPS: dict[str, list[str]] = defaultdict(list)
for _pair in map(str.split, _OPPOSITES):
    _FLIPS[_pair[0]].append(_pair[1])
    _FLIPS[_pair[1]].append(_pair[0])
_SENTENCE_BREAK = re.compile(r"(?<=[.?!]) (?=[A-Z0-9$])")
_COMPARES = re.compile(r"\b(than|times|twice|ratio|outnumber)\b")

Fellows = Mapping[str, list[str]]  # for each word that a story can vary, the words that could stand in its place


def fellows_of(word_lists: Iterable[list[Any]]) -> Fellows:
    fellows: dict[str, list[str]] = {}
    for options in word_lists:
        parts = [part for part in ("name", "one", "many") if isinstance(options[0], dict) and part in options[0]]
        for words in [[str(it[part]) for it in options] for part in parts] or [[*map(str, options)]]:
            fellows |= {
                word: [it for it in words if it != word] for word in words if re.fullmatch(r"[A-Za-z ]{3,30}", word)
            }
    return {word: others for word, others in fellows.items() if others}


def broken(text: str, stranger: str, fellows: Fellows, rng: random.Random) -> str | None:
    """No longer a whole problem: its question is another's, or one mention of a thing names a new thing."""
    *facts, question = _SENTENCE_BREAK.split(text)
    recurring = [found for word in fellows if word in text and len(found := _places(word, text)) > 1]
    if recurring and rng.random() < 0.65:
        places = rng.choice(recurring)
        place = rng.choice([*places, places[-1]])
        new = rng.choice(fellows[place[0]])
        return None if new in text else text[: place.start()] + new + text[place.end() :]
    other = _SENTENCE_BREAK.split(stranger)[-1]
    names_new_thing = (
        set(re.findall("[a-z]{6,}", other))
        - {"number", "numbers", "amount", "altogether"}
        - set(re.findall("[a-z]+", text))
    )
    return " ".join([*facts, other]) if facts and other != question and names_new_thing else None


def altered(text: str, fellows: Fellows, rng: random.Random) -> str | None:
    """A problem with other equations: a relation is flipped, or two things change places in a comparison."""
    sentences = _SENTENCE_BREAK.split(text)
    at = rng.randrange(len(sentences))
    sentence = sentences[at]
    things = [found[0] for word in fellows if word in sentence and len(found := _places(word, sentence)) == 1]
    pairs = [(a, b) for a in things for b in things if b[0] in fellows[a[0]] and a.end() < b.start()]
    flips = [
        found
        for found in re.finditer(r"[a-z]+", text)
        if found[0] in _FLIPS and (found[0] != "more" or " than " in text[found.end() :][:30])
    ]
    if len(pairs) == 1 and len(sentences) > 1 and _COMPARES.search(sentence[: pairs[0][1].end() + 12]):
        first, second = pairs[0]
        between = sentence[first.end() : second.start()]
        sentences[at] = sentence[: first.start()] + second[0] + between + first[0] + sentence[second.end() :]
        return " ".join(sentences)
    if not flips:
        return None
    flip = rng.choice(flips)
    return text[: flip.start()] + rng.choice(_FLIPS[flip[0]]) + text[flip.end() :]


def _places(word: str, text: str) -> list[re.Match[str]]:
    return list(re.finditer(rf"\b{word}\b", text))
