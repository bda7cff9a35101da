"""Changes to a text after which its equations no longer fit. Each returns None for a text that it can't change.

An *alteration* leaves a problem with other equations. A *break* leaves no whole problem.
"""

import random
import re
from collections.abc import Callable

from pipeline.reader.episodes import word_lists
from pipeline.reader.sentences import (
    names_in,
    new_name,
    new_thing,
    replace_match,
    replace_word,
    sentences_of,
    things_in,
)
from pipeline.synthesis.near_misses import alter_problem

Change = Callable[[str, random.Random], str | None]

_GAINS = "bought buys found finds got gets received receives won wins adds added earns earned picked picks".split()
_LOSSES = "lost loses sold sells ate eats used uses spent spends broke removes removed donated dropped".split()
_CHANGE_VERB = re.compile(rf"\b({'|'.join(_GAINS + _LOSSES)}|gave away|gives away)(?= \$?\d)")
_UNIT_FAMILIES = [
    ["second", "minute", "hour", "day", "week", "month", "year"],
    ["inch", "yard", "mile"],
    ["centimeter", "meter", "kilometer"],
    ["ounce", "pound", "ton"],
    ["gram", "kilogram"],
    ["cup", "pint", "quart", "gallon"],
    ["cent", "dollar"],
]
_UNIT = re.compile(r"\b(" + "|".join(unit for family in _UNIT_FAMILIES for unit in family) + r")(e?s)?\b")
_ASKS_FOR_THE_END = re.compile(r"\b(left|now|remain\w*)\b")
_TOTAL = re.compile(r" (in all|altogether|in total|together|combined)\b")
_PHRASE_SWAPS = [
    (r"\btimes as (many|much)\b(.*?) as\b", r"more\2 than"),
    (r"(?<=\d) more\b(?=.* than\b)", " times more"),
    (r"\b(has|had) (?=\$)", "owes "),
    (r"\btwice as\b", "half as"),
    (r"\bhalf as\b", "twice as"),
    (r"\bproduct\b", "sum"),
    (r"\bsum\b", "product"),
    (r"(?<=\d) (each|apiece)\b(?=[.,])", " in all"),
    (r"\b[Ee]ach (\w+) (has|holds|costs|contains|weighs)\b", r"All the \1s together \2"),
    (r"\b(?:[Ff]ind|[Ww]hat is) the (number|integer|width|length|value)\b(?=[.?]?$| of the)", r"Find twice the \1"),
    (r"\b(?:[Ff]ind|[Ww]hat is) the (number|integer)\b(?=[.?]?$)", r"Find the square of the \1"),
    (r"\b(?:[Ff]ind|[Ww]hat are) (?:the|both|these)(?: two| three)? (numbers|integers)\W*$", r"Find their product."),
    (r"\b(?:[Ff]ind|[Ww]hat are) (?:the|its) dimensions.*$", r"What is the length of its diagonal?"),
    (r"\bHow old is (\w+)(?: now)?\?", r"How old will \1 be next year?"),
    (r"\bgave (\d+ \w+) to\b", r"took \1 from"),
    (r"\bgives (\d+ \w+) to\b", r"takes \1 from"),
    (r"\b(?:gave|gives) (him|her) (\d+)(?: more)?", r"took from \1 \2"),
    (r"\b(does|did|will) (\w+) have (?:left|now)\?", r"did \2 have at first?"),
    (r"\b(?:are|were) (?:left|remaining)[^?]*\?", "were there at first?"),
    (r"\bhave (?:at first|to begin with|to start with|initially|originally)\?", "have now?"),
]


def _opposite_word(text: str, rng: random.Random) -> str | None:
    """Make one word its opposite, or exchange two people or things in a comparison."""
    substitutes = {}
    for words in (names_in(text), things_in(text)):
        for word in words:
            substitutes[word] = [other for other in words if other != word]
    return alter_problem(text, substitutes, rng)


def _opposite_event(text: str, rng: random.Random) -> str | None:
    first_sentence = sentences_of(text)[0]
    verbs = list(_CHANGE_VERB.finditer(text, len(first_sentence)))
    if not verbs:
        return None
    verb = rng.choice(verbs)
    return replace_match(text, verb, rng.choice(_LOSSES if verb[0] in _GAINS else _GAINS))


def _other_person_asked(text: str, rng: random.Random) -> str | None:
    *facts, question = sentences_of(text)
    names = names_in(text)
    asked = [name for name in names if name in question]
    if len(asked) != 1 or len(names) < 2 or re.search(r"\d", question):
        return None
    names.remove(asked[0])
    return " ".join([*facts, replace_word(question, asked[0], rng.choice(names))])


def _other_thing_asked(text: str, rng: random.Random) -> str | None:
    asked = re.search(r"(?<=[Hh]ow many )\w+(?= (?:are|were|do|does|did|will|can)\b)", text)
    others = [thing for thing in things_in(text) if asked and thing != asked[0]]
    return replace_match(text, asked, rng.choice(others)) if asked and others else None


def _difference_asked(text: str, rng: random.Random) -> str | None:
    *facts, question = sentences_of(text)
    if not facts or not _TOTAL.search(question) or re.search(r"\d", question):
        return None
    questions = ["What is the difference between the two amounts?", "How many more is the one than the other?"]
    for pair in (names_in(text), things_in(text)):
        if len(pair) > 1 and pair[0][0].isupper():
            questions = [f"How many more does {pair[0]} have than {pair[1]}?"]
        elif len(pair) > 1:
            questions = [f"How many more {pair[0]} than {pair[1]} are there?"]
    return " ".join([*facts, rng.choice(questions)])


def _one_more_event(text: str, rng: random.Random) -> str | None:
    """Add a number that the equations lack, and that the answer needs."""
    *facts, question = sentences_of(text)
    things = [thing for thing in things_in(text) if thing in question]
    if not facts or not things or not _ASKS_FOR_THE_END.search(question):
        return None
    names = [name for name in names_in(text) if name in question]
    verb = rng.choice(word_lists()[rng.choice(["gain", "loss"])])[0]
    number = rng.randrange(31, 99)
    event = f"{number} more {things[0]} were {rng.choice(['added', 'lost', 'taken away', 'brought in'])}."
    if names:
        event = f"{names[0]} {verb} {number} more {things[0]}."
    return " ".join([*facts, f"{rng.choice(['Then', 'Later', 'After that,'])} {event}", question])


def _other_unit(text: str, rng: random.Random) -> str | None:
    """Change one mention of a unit that the text uses more than once."""
    mentions = list(_UNIT.finditer(text))
    units = [mention[1] for mention in mentions]
    repeated = [mention for mention in mentions if units.count(mention[1]) > 1 and mention[0] != "second"]
    measured = [mention for mention in repeated if re.search(r"(\d|per|many|each|every) $", text[: mention.start()])]
    if len(measured) < 2:
        return None
    mention = rng.choice(measured)
    family = next(family for family in _UNIT_FAMILIES if mention[1] in family)
    unit = rng.choice([unit for unit in family if unit != mention[1]])
    ending = "es" if unit == "inch" else "s"
    return replace_match(text, mention, unit + ending if mention[2] else unit)


def _other_phrase(text: str, rng: random.Random) -> str | None:
    swaps = [(pattern, new) for pattern, new in _PHRASE_SWAPS if re.search(pattern, text)]
    if not swaps:
        return None
    pattern, new = rng.choice(swaps)
    return re.sub(pattern, new, text, count=1)


def _stranger_in_the_question(text: str, rng: random.Random) -> str | None:
    """Ask about a person or a thing that the facts don't have."""
    *facts, question = sentences_of(text)
    subjects = [word for word in names_in(text) + things_in(text) if word in question and word in " ".join(facts)]
    if not subjects:
        return None
    subject = rng.choice(subjects)
    stranger = new_name(text, rng) if subject[0].isupper() else new_thing(text, rng)
    return " ".join([*facts, replace_word(question, subject, stranger)])


def _stranger_in_a_fact(text: str, rng: random.Random) -> str | None:
    """Count another thing in one place, as when "5 jackets" become "5 coats"."""
    things = [thing for thing in things_in(text) if thing in sentences_of(text)[-1]]
    if not things:
        return None
    mentions = list(re.finditer(rf"(?<=\d ){rng.choice(things)}\b", text))
    return replace_match(text, rng.choice(mentions), new_thing(text, rng)) if mentions else None


def _unanswerable_question(text: str, rng: random.Random) -> str | None:
    *facts, question = sentences_of(text)
    things = things_in(text)
    if not facts or not things or re.search(r"\d", question):
        return None
    thing = rng.choice(things)
    questions = {
        f"How many of the {thing} are {rng.choice(word_lists()['kind'])[0]}?": "color",
        f"How many {thing} <will there be next year|were there a month ago|does a neighbor have>?": "year|month",
        f"How much <do the {thing} weigh|does each of the {thing} weigh>?": "weigh|pound|gram|ounce|kg|ton",
        f"<How much do the {thing} cost|What is the price of the {thing}>?": r"\$|cost|dollar|cent",
        "How <long|many minutes|many hours> <did it take|will that take>?": "minute|hour|day|second|week|time",
    }
    other = rng.choice(list(questions))
    if re.search(questions[other], text):
        return None
    return " ".join([*facts, re.sub("<(.*?)>", lambda choice: rng.choice(choice[1].split("|")), other)])


def _no_question(text: str, rng: random.Random) -> str | None:
    *facts, question = sentences_of(text)
    if not facts or re.search(r"\d", question) or re.search(r"(?i)\?|\b(how|what|find)\b", " ".join(facts)):
        return None
    return " ".join([*facts, rng.choice(["", "That is what happened.", "What a day!", "Why is that?"])])


def _lost_fact(text: str, rng: random.Random) -> str | None:
    numerals = list(re.finditer(r"(?<![\d.,/$])\b\d+(?= [a-z]+s\b)", text))
    if not numerals:
        return None
    numeral = rng.choice(numerals)
    is_repeated = len(re.findall(rf"\b{numeral[0]}\b", text)) > 1
    return None if is_repeated else replace_match(text, numeral, rng.choice(["some", "several", "a few"]))


def spliced(text: str, other_text: str, rng: random.Random) -> str | None:
    """Return the text with the other's question, or with a run of the other's words in place of some of its own."""
    *facts, question = sentences_of(text)
    other_question = sentences_of(other_text)[-1]
    if facts and rng.random() < 0.6:
        new_words = set(re.findall(r"[a-z]{6,}", other_question)) - set(re.findall(r"[a-z]+", text))
        is_apart = new_words - {"number", "numbers", "altogether", "answer", "remain", "remaining", "together"}
        return " ".join([*facts, other_question]) if is_apart and not re.search(r"\d", question) else None

    words = text.split()
    filler = [word for word in other_text.split() if word.isalpha()]
    places = [index for index, word in enumerate(words) if word[-1].isdigit()]
    if len(filler) < 8 or not places:
        return None
    start = rng.choice(places) + 1
    end = start
    while end < min(len(words), start + 6) and not re.search(r"\d", words[end]):
        end += 1
    first = rng.randrange(len(filler) - 5)
    return " ".join([*words[:start], *filler[first : first + 5], *words[end:]]) if end - start > 3 else None


ALTERATIONS: list[Change] = [
    _opposite_word,
    _opposite_word,
    _opposite_event,
    _other_person_asked,
    _other_thing_asked,
    _difference_asked,
    _one_more_event,
    _other_unit,
    _other_phrase,
    _other_phrase,
]
BREAKS: list[Change] = [
    _stranger_in_the_question,
    _stranger_in_a_fact,
    _unanswerable_question,
    _no_question,
    _lost_fact,
]
