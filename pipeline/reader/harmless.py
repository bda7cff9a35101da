"""Changes to a text that leave its equations as they are."""

import random
import re

from model.text.agreement import singular
from model.text.number_words import BELOW_HUNDRED
from pipeline.reader.episodes import word_lists
from pipeline.reader.sentences import names_in, new_name, new_thing, replace_word, sentences_of, things_in

_NUMBER_WORDS = {str(value): word for word, value in BELOW_HUNDRED.items() if value > 1}
_SMALL_NUMERAL = re.compile(r"(?<![\w$/.,:^(-])\d\d?(?= [a-z]{3})")
_SYNONYMS = [
    ["in all", "altogether", "in total", "all together"],
    ["fewer than", "less than"],
    ["bought", "purchased"],
    ["received", "got"],
    ["are left", "remain", "are remaining"],
    ["at first", "initially", "originally", "to start with"],
    ["equally", "evenly"],
    ["needs", "requires"],
    ["Find the", "What is the", "Determine the", "Work out the", "Calculate the"],
    ["Each", "Every"],
]
_SYNONYM = re.compile(r"\b(" + "|".join(phrase for phrases in _SYNONYMS for phrase in phrases) + r")\b")
# A sentence with one of these leans on an earlier one, or has its place in time.
_BOUND_IN_PLACE = re.compile(
    r"\b(he|she|it|they|them|his|her|their|its|this|that|these|those|then|later|after\w*|now|next|left|rest|remain\w*"
    r"|more|another|other|also|first|second|still|if|result|but|gave|gives|lost|sold|ate|used|took|spent)\b",
    re.IGNORECASE,
)
_ASKS_ABOUT_ONE_PERSON = re.compile(r"How many (?:more )?(?P<thing>\w+) (?:does|did|will) (?P<name>\w+) (?!and)")
_IDLE_FACTS = [
    "{name} has {number} {things}.",
    "{name} is {number} years old.",
    "{name} {verb} {number} {things}.",
    "There are {number} {things} nearby.",
    "{name} lives {number} blocks away.",
    "It is {number} degrees outside.",
]
_IDLE_SENTENCES = ["It is a sunny day.", "{name} wants to know.", "Here is a puzzle.", "{name} is helping out."]
_INSTRUCTIONS = ["Show your work.", "Explain your answer.", "Write an equation and solve it.", "Simplify your answer."]


def with_new_words(text: str, rng: random.Random) -> str:
    """Return the text with, by chance, other names, things and phrases."""
    if rng.random() < 0.7:
        for name in names_in(text):
            text = replace_word(text, name, new_name(text, rng))
    for thing in things_in(text):
        if rng.random() < 0.3 and _is_only_itself(thing, text):
            other = new_thing(text, rng)
            text = replace_word(replace_word(text, thing, other), singular(thing), singular(other))
    return _SYNONYM.sub(lambda phrase: _synonym(phrase[0], rng), text)


def _is_only_itself(thing: str, text: str) -> bool:
    """Tell whether the question names the thing. If it doesn't, it may name the thing's kind, as "fruit" for plums."""
    return thing in sentences_of(text)[-1]


def _synonym(phrase: str, rng: random.Random) -> str:
    if rng.random() < 0.6:
        return phrase
    return rng.choice(next(phrases for phrases in _SYNONYMS if phrase in phrases))


def rearranged(text: str, rng: random.Random) -> str:
    """Return the text with, by chance, its sentences in another order or form, idle ones, and numbers in words."""
    *facts, question = sentences_of(text)
    if len(facts) > 1 and rng.random() < 0.3:
        index = rng.randrange(len(facts) - 1)
        if not _BOUND_IN_PLACE.search(f"{facts[index]} {facts[index + 1]}"):
            facts[index], facts[index + 1] = facts[index + 1], facts[index]
    if facts and rng.random() < 0.12:
        facts.insert(rng.choice([0, len(facts)]), _idle_sentence(text, rng))
    elif facts and rng.random() < 0.15:
        facts.insert(rng.randrange(1, len(facts) + 1), _similar_fact(text, question, rng))
        facts = [fact for fact in facts if fact]
    if facts and facts[-1].endswith(".") and question.startswith(("How", "What")) and rng.random() < 0.25:
        question = _with_condition(question, condition=facts.pop().removesuffix("."), rng=rng)
    elif question.startswith("How") and rng.random() < 0.03:
        question = f"{rng.choice(['Find', 'Work out', 'Can you tell'])} {question.removesuffix('?')}."
    if rng.random() < 0.02:
        question += f" {rng.choice(_INSTRUCTIONS)}"

    text = " ".join([*facts, question])
    if rng.random() < 0.3:
        text = _SMALL_NUMERAL.sub(lambda numeral: _perhaps_in_words(numeral[0], rng), text)
    if rng.random() < 0.08:  # some people leave out the stop before the question
        text = re.sub(r"\. (?=How|What)", rng.choice([" ", ", "]), text)
    return text


def _idle_sentence(text: str, rng: random.Random) -> str:
    template = rng.choice(_IDLE_FACTS + _IDLE_SENTENCES[: rng.randrange(len(_IDLE_SENTENCES))])
    if "old" in text or "age" in text or "degree" in text:
        template = _IDLE_FACTS[0]
    verb = rng.choice(word_lists()[rng.choice(["gain", "loss"])])[0]
    return template.format(
        name=new_name(text, rng), number=rng.randrange(31, 99), things=new_thing(text, rng), verb=verb
    )


def _similar_fact(text: str, question: str, rng: random.Random) -> str:
    """Return a fact about the asked person's other things, or about a stranger's things of the asked kind."""
    asked = _ASKS_ABOUT_ONE_PERSON.match(question)
    if not asked or asked["thing"] not in things_in(text) or asked["name"] not in names_in(text):
        return ""
    verb = rng.choice([rng.choice(word_lists()[rng.choice(["gain", "loss"])])[0], "has", "had"])
    number = rng.randrange(31, 99)
    if rng.random() < 0.6 or re.search(r"\b(he|she|him|her|his)\b", text, re.IGNORECASE):
        return f"{asked['name']} {rng.choice(['also ', ''])}{verb} {number} {new_thing(text, rng)}."
    return f"{new_name(text, rng)} {verb} {number} {asked['thing']}."


def _with_condition(question: str, condition: str, rng: random.Random) -> str:
    if re.match(r"If|Then|Later|Now|After", condition) or " if " in question:
        return f"{condition}, {question}"
    if rng.random() < 0.7:
        return f"If {condition}, {question}"
    return f"{question.removesuffix('?')} if {condition}?"


def _perhaps_in_words(numeral: str, rng: random.Random) -> str:
    return _NUMBER_WORDS.get(numeral, numeral) if rng.random() < 0.5 else numeral
