"""Texts that are nearly a given problem, for the reader to learn to turn down."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from model.text.english import SENTENCE_BREAK

_OPPOSITE_PAIRS = """
    more/less more/fewer older/younger longer/shorter taller/shorter faster/slower plus/minus
    increased/decreased increases/decreases rises/falls rose/fell gains/loses gained/lost
    added/subtracted sum/difference ago/later upstream/downstream larger/smaller largest/smallest
    heavier/lighter higher/lower perimeter/area profit/loss longest/shortest greater/less
""".split()

_WORD = re.compile(r"[a-z]+")
_LONG_WORD = re.compile(r"[a-z]{6,}")  # likely to name a thing
_GENERIC_WORDS = {"number", "numbers", "amount", "altogether"}  # long, but at home in any problem
_REPLACEABLE = re.compile(r"[A-Za-z ]{3,30}")
_COMPARING_WORD = re.compile(r"\b(than|times|twice|ratio|outnumber)\b")

_RENAMING_RATE = 0.65  # of the broken texts that could be broken either way
_COMPARING_WORD_REACH = 12  # characters after the second of two compared things
_THAN_REACH = 30  # characters after "more"

Substitutes = Mapping[str, list[str]]  # for each word that a story can vary, the words that could stand in its place
_Mention = re.Match[str]


def _opposites_by_word() -> dict[str, list[str]]:
    opposites: dict[str, list[str]] = defaultdict(list)
    for pair in _OPPOSITE_PAIRS:
        first, second = pair.split("/")
        opposites[first].append(second)
        opposites[second].append(first)
    return dict(opposites)


_OPPOSITES = _opposites_by_word()


def substitutes_of(word_lists: Iterable[list[Any]]) -> Substitutes:
    """Return the substitutes of each word in a frame's or a scene's word lists: the other words of its list."""
    substitutes = {}
    for options in word_lists:
        for words in _words_by_form(options):
            for word in words:
                if _REPLACEABLE.fullmatch(word):
                    substitutes[word] = [other for other in words if other != word]
    return {word: others for word, others in substitutes.items() if others}


def _words_by_form(options: list[Any]) -> list[list[str]]:
    """Return a list of words for each form that the options have, so that a plural is replaced only by a plural."""
    words_by_form = []
    if isinstance(options[0], dict):
        for form in ("name", "one", "many"):
            if form in options[0]:
                words_by_form.append([str(option[form]) for option in options])
    if not words_by_form:
        words_by_form.append([str(option) for option in options])
    return words_by_form


def break_problem(text: str, other_text: str, substitutes: Substitutes, rng: random.Random) -> str | None:
    """Return a text that is no longer a whole problem, or None when the attempt fails.

    Either one mention of a recurring thing names a new thing, or the question is that of `other_text`, another problem.
    """
    recurring_things = [mentions for mentions in _mentions_by_thing(text, substitutes) if len(mentions) > 1]
    if recurring_things and rng.random() < _RENAMING_RATE:
        return _with_one_mention_renamed(text, mentions=rng.choice(recurring_things), substitutes=substitutes, rng=rng)
    return _with_other_question(text, other_text=other_text)


def _with_one_mention_renamed(
    text: str, mentions: list[_Mention], substitutes: Substitutes, rng: random.Random
) -> str | None:
    # The last mention, which tends to be in the question, is twice as likely as each other one.
    mention = rng.choice([*mentions, mentions[-1]])
    new_word = rng.choice(substitutes[mention.group()])
    if new_word in text:
        return None
    return _replaced(text, mention, new_word)


def _with_other_question(text: str, other_text: str) -> str | None:
    """Return the text with the other's question, or None unless that question asks about something new."""
    *facts, question = SENTENCE_BREAK.split(text)
    other_question = SENTENCE_BREAK.split(other_text)[-1]
    if not facts or other_question == question:
        return None
    new_things = set(_LONG_WORD.findall(other_question)) - _GENERIC_WORDS - set(_WORD.findall(text))
    if not new_things:
        return None
    return " ".join([*facts, other_question])


def alter_problem(text: str, substitutes: Substitutes, rng: random.Random) -> str | None:
    """Return a problem that has other equations than the text, or None when the attempt fails.

    Either two things change places in a comparison, or one word becomes its opposite.
    """
    sentences = SENTENCE_BREAK.split(text)
    index = rng.randrange(len(sentences))
    if len(sentences) > 1:
        swapped = _with_compared_things_swapped(sentences[index], substitutes)
        if swapped is not None:
            sentences[index] = swapped
            return " ".join(sentences)
    return _with_one_word_flipped(text, rng)


def _with_compared_things_swapped(sentence: str, substitutes: Substitutes) -> str | None:
    """Return the sentence with two like things exchanged, or None unless it compares exactly one such pair."""
    single_mentions = [mentions[0] for mentions in _mentions_by_thing(sentence, substitutes) if len(mentions) == 1]
    pairs = []
    for first in single_mentions:
        for second in single_mentions:
            if second.group() in substitutes[first.group()] and first.end() < second.start():
                pairs.append((first, second))
    if len(pairs) != 1:
        return None

    first, second = pairs[0]
    if not _COMPARING_WORD.search(sentence[: second.end() + _COMPARING_WORD_REACH]):
        return None
    sentence = _replaced(sentence, second, first.group())  # the later one first, so that the earlier stays in place
    return _replaced(sentence, first, second.group())


def _with_one_word_flipped(text: str, rng: random.Random) -> str | None:
    flippable = []
    for mention in _WORD.finditer(text):
        if mention.group() not in _OPPOSITES:
            continue
        following = text[mention.end() : mention.end() + _THAN_REACH]
        if mention.group() == "more" and " than " not in following:  # "she buys 3 more" compares nothing
            continue
        flippable.append(mention)
    if not flippable:
        return None

    mention = rng.choice(flippable)
    opposite = rng.choice(_OPPOSITES[mention.group()])
    return _replaced(text, mention, opposite)


def _mentions_by_thing(text: str, words: Iterable[str]) -> list[list[_Mention]]:
    """Return a list for each of the words that the text holds: the places where it stands as a whole word."""
    mentions_by_thing = []
    for word in words:
        if word in text:  # far quicker than the search
            mentions_by_thing.append(list(re.finditer(rf"\b{word}\b", text)))
    return mentions_by_thing


def _replaced(text: str, mention: _Mention, new_word: str) -> str:
    return text[: mention.start()] + new_word + text[mention.end() :]
