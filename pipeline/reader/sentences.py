"""Finding the sentences, people and things of a problem's text, well enough to change them."""

import random
import re

from model.text.agreement import singular
from model.text.number_words import BELOW_HUNDRED
from pipeline.reader.episodes import word_lists

_SENTENCE_BREAK = re.compile(r"(?<!Mr\.)(?<!Ms\.)(?<!Dr\.)(?<!Mrs\.)(?<!\.m\.)(?<=[.?!]) +")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}\b")
_BEFORE_A_NAME = r"\b(?:does|did|will|than|gave|gives|If|can|must|should|would|as) "
_AFTER_A_NAME = r"(?:'s| (?:has|had|bought|buys|wants|needs|picked|found|spent|gave|gives|went|made|earns|owns))\b"
_NOT_NAMES = re.compile(r"She|They|There|Each|The|This|That|One|How|What|You|Who|Let|Mrs|Now|And|.*day|Everyone|Nobody")
_COUNTED = re.compile(r"(?<![$.\d])\b\d+ (?:more |fewer )?([a-z]{3,}s)\b")
# Plurals that carry a meaning which the equations depend on, and words that only look like plurals.
_NOT_THINGS = re.compile(
    r"(second|minute|hour|day|week|month|year|time|dollar|cent|dime|nickel|quarter|pennie|inche|yard|mile|\w*meter"
    r"|\w*metre|pound|ounce|\w*gram|ton|\w*liter|\w*litre|gallon|quart|pint|cup|degree|number|integer|digit|side|angle"
    r"|leg|wheel|head|pair|dozen|unit|equal|les|plu|minu|give|yield|become|result|make|leave|third|fourth|halve|part"
    r"|acros|thi|wa|ha|exceed|doe|piece)s"
)


def sentences_of(text: str) -> list[str]:
    return _SENTENCE_BREAK.split(text.strip())


def names_in(text: str) -> list[str]:
    """Return the capitalised words that are used as a person's name is."""
    names = []
    for word in dict.fromkeys(_CAPITALISED.findall(text)):
        is_used_as_one = re.search(rf"{_BEFORE_A_NAME}{word}\b|\b{word}{_AFTER_A_NAME}", text)
        if is_used_as_one and not _NOT_NAMES.fullmatch(word) and word.lower() not in BELOW_HUNDRED:
            names.append(word)
    return names


def things_in(text: str) -> list[str]:
    """Return the plural nouns that the text counts, other than units."""
    return [word for word in dict.fromkeys(_COUNTED.findall(text)) if not _NOT_THINGS.fullmatch(word)]


def new_name(text: str, rng: random.Random) -> str:
    while True:
        name = rng.choice(word_lists()["p"])[0]
        if name.isalpha() and name not in text:
            return name


def new_thing(text: str, rng: random.Random) -> str:
    """Return a plural noun that the text lacks."""
    while True:
        plural, one = rng.choice(word_lists()[rng.choice(["thing", "thing", "food", "ware"])])
        if one.split()[-1] not in text and one != "penny" and singular(plural) == one:
            return plural


def replace_word(text: str, word: str, new_word: str) -> str:
    return re.sub(rf"\b{word}\b", new_word, text)


def replace_match(text: str, match: re.Match[str], new_words: str) -> str:
    return text[: match.start()] + new_words + text[match.end() :]
