"""Making articles, plurals and capitals agree with the words and numbers put into a text."""

import re

_NOT_AFTER_ABBREVIATION = r"(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)(?<![ap]\.m)"
# The "s" of "Ann reads. she sleeps", or a small letter that starts the text.
_UNCAPITALISED_START = re.compile(rf"(?P<before>^|{_NOT_AFTER_ABBREVIATION}[.?!] )(?P<letter>[a-z])")

_MODIFIER = (
    r"square|cubic|red|blue|green|yellow|purple|white|large|small|trading|comic|paper"
    r"|\w+(?= tickets\b)"  # balcony tickets
)
# "1 fewer red boxes"
_NOUN_AFTER_ONE = re.compile(
    r"(?<![\w$.,/:-])"  # not the end of 21, $1 or 0.1
    r"(?<!\bday )(?<!\bweek )"  # not a label, as in "on day 1 sales rose"
    rf"(?P<before>(?:1|[Oo]ne) (?:more |fewer |less |extra )?(?:(?:{_MODIFIER}) )?)"
    r"(?P<noun>[a-z]+)\b"
)
# The "are" of "there are 1 bench".
_VERB_BEFORE_ONE = re.compile(r"(?<=[Tt]here )(?:are|were)(?= (?:1|one) [a-z])")
_SINGULAR_VERBS = {"are": "is", "were": "was"}

# "1/3 gallons", but not "2 1/3 gallons" or "4/3 gallons"
_NOUN_AFTER_FRACTION = re.compile(
    r"(?<![0-9] )(?<![\w$.,/])(?P<numerator>[0-9]{1,9})/(?P<denominator>[0-9]{1,9}) "
    rf"(?:more |fewer |less |extra )?(?:(?:{_MODIFIER}) )?(?P<noun>[a-z]+)\b"
)
_CAPITAL_ARTICLE = r"(?:^|(?<=[.?!] ))An?"  # only where a sentence starts, so not in "train A"
_SMALL_ARTICLE = r"(?<![\w'-])an?"
_ARTICLE = re.compile(rf"(?P<article>{_CAPITAL_ARTICLE}|{_SMALL_ARTICLE}) (?=(?P<next_word>\$?[\w,.]+))")
_VOWEL_SOUND = re.compile(
    r"(?!uni|use|usu|uku|ute|uran|eu|one\b|once)[aeiou]"  # apple, but not unicycle or one
    r"|hour|hon[eo]|heir"  # a silent h
    r"|\$?8"  # 8, $80
    r"|\$?1[18](?:,?[0-9]{3})*(?![0-9])",  # 11 and 18,000, but not 110
    re.IGNORECASE,
)

_IRREGULAR_SINGULARS = {
    "feet": "foot",
    "people": "person",
    "children": "child",
    "men": "man",
    "women": "woman",
    "loaves": "loaf",
    "shelves": "shelf",
    "leaves": "leaf",
    "mice": "mouse",
    "geese": "goose",
    "buses": "bus",
    "cookies": "cookie",
    "pies": "pie",
    "brownies": "brownie",
    "movies": "movie",
    "smoothies": "smoothie",
    "ties": "tie",
    "calories": "calorie",
}
_SINGULAR_ENDINGS = ("ss", "us", "is")  # glass, bus, axis
_NOT_PLURALS = frozenset(
    "has was as its does gives gets equals takes costs holds weighs makes travels goes runs earns pays moves fills "
    "works contains measures drives rides walks flies charges needs uses sells heads gas lens canvas".split()
)
_ENDINGS_WITH_ES = ("ches", "shes", "xes", "sses", "goes", "toes")  # benches, boxes, mangoes, tomatoes


def agree(text: str) -> str:
    """Mend capitals, plurals after one, and articles: "there are 1 pens in a urn" is "There is 1 pen in an urn"."""
    text = _UNCAPITALISED_START.sub(_with_capital, text)
    text = _NOUN_AFTER_ONE.sub(_with_singular_noun, text)
    text = _VERB_BEFORE_ONE.sub(_singular_verb, text)
    return _ARTICLE.sub(_fitting_article, text)


def agree_articles(text: str) -> str:
    """Mend only capitals and articles, in a text whose nouns already agree with their numbers."""
    text = _UNCAPITALISED_START.sub(_with_capital, text)
    return _ARTICLE.sub(_fitting_article, text)


def singular_after_fractions(text: str) -> str:
    """Turn "1/3 gallons" into "1/3 gallon"."""

    def mended(match: re.Match[str]) -> str:
        if int(match["numerator"]) >= int(match["denominator"]) or match["noun"] == "times":
            return match[0]
        return match[0].removesuffix(match["noun"]) + singular(match["noun"])

    return _NOUN_AFTER_FRACTION.sub(mended, text)


def singular(word: str) -> str:
    """Return the singular of a plural noun. Any other word stays as it is."""
    if word in _IRREGULAR_SINGULARS:
        return _IRREGULAR_SINGULARS[word]
    if not word.endswith("s") or word.endswith(_SINGULAR_ENDINGS) or word in _NOT_PLURALS:
        return word
    if word.endswith("ies"):
        return word.removesuffix("ies") + "y"
    if word.endswith(_ENDINGS_WITH_ES):
        return word.removesuffix("es")
    return word.removesuffix("s")


def _with_capital(match: re.Match[str]) -> str:
    return match["before"] + match["letter"].upper()


def _with_singular_noun(match: re.Match[str]) -> str:
    return match["before"] + singular(match["noun"])


def _singular_verb(match: re.Match[str]) -> str:
    return _SINGULAR_VERBS[match[0]]


def _fitting_article(match: re.Match[str]) -> str:
    first_letter = match["article"][0]  # keeps its case
    if _VOWEL_SOUND.match(match["next_word"]):
        return f"{first_letter}n "
    return f"{first_letter} "
