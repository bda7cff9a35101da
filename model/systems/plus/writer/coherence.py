"""Whether a text keeps its people and things straight. The reader alone misses some such slips.

A text is reduced to *patterns*. Each number becomes "#", and each person or thing becomes its role: its word list, and
the order in which it came up among that list's entries. So with people in list 0 and things in list 1,

    omar has {n0} stamps . he gives liam {n1} stamps

becomes "@0.0 has # @1.0" and "@subject gives @0.1 # @1.0". A text is coherent when the training stories of its scenario
hold all of its patterns.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

_SUBJECT_PRONOUNS = {"he": "he", "his": "he", "him": "he", "she": "she", "her": "she"}
_NUMBER = "#"
_SLOT_OR_UNKNOWN = re.compile(r"\{\w+\}|<x[0-9]>")  # "{n0}" or "<x0>"
_SENTENCE_END = re.compile(r" [.?] ")
_IGNORED = re.compile(
    r"<(?:times|words|cents|end)> ?"  # a number's form, or the end mark
    r"|\b(?:then|later|an?) "  # words that change no fact
)


@dataclass(frozen=True)
class WordLists:
    """The people and things that stories choose among."""

    # `lists[i][j]` holds the forms of one person or thing: ["stamp", "stamps"], or ["omar", "he"] with a pronoun last.
    lists: list[list[list[str]]]
    of_scenario: dict[str, list[int]]  # the indices of the lists that each scenario uses

    def __hash__(self) -> int:
        return id(self)  # lists can't be hashed, and `_lexicon` is cached

    def patterns(self, pieces: Sequence[str], scenario: str) -> Iterator[int]:
        """Yield the hash of each of a story's patterns: each fact alone, and some together with the question."""
        text, _, units = self._with_roles(" ".join(pieces), scenario).partition("<answer>")
        sentences = []
        for sentence in _SENTENCE_END.split(text):
            if sentence.strip():
                sentences.append(sentence.strip())
        *facts, question = sentences

        patterns = list(facts)
        for index, fact in enumerate(facts):
            # A fact with no number is where an unknown comes up, so that is what the question must fit.
            if index == 0 or _NUMBER not in fact:
                patterns.append(f"{fact} | {question}")
        patterns.append(f"{units.strip()} | {question}")
        for pattern in patterns:
            yield zlib.crc32(f"{scenario} {pattern}".encode())

    def _with_roles(self, text: str, scenario: str) -> str:
        """Return the text with "#" for each number, and a role for each person, thing and pronoun."""
        lexicon = _lexicon(self, scenario)
        text = _SLOT_OR_UNKNOWN.sub(_NUMBER, text)
        text = lexicon.finder.sub(_Roles(lexicon).role_of, text)
        return _IGNORED.sub("", text + " ")


class _Entity(NamedTuple):
    """One person or thing of the word lists."""

    list_index: int
    entry_index: int
    pronoun: str | None  # None for a thing


@dataclass(frozen=True)
class _Lexicon:
    """The words that name the people and things of one scenario."""

    entities: dict[str, _Entity]
    finder: re.Pattern[str]  # matches those words, and pronouns


@lru_cache(maxsize=1000)
def _lexicon(word_lists: WordLists, scenario: str) -> _Lexicon:
    entities = {}
    for list_index in word_lists.of_scenario.get(scenario, ()):
        for entry_index, forms in enumerate(word_lists.lists[list_index]):
            pronoun = forms[-1] if forms[-1] in _SUBJECT_PRONOUNS else None
            entity = _Entity(list_index=list_index, entry_index=entry_index, pronoun=pronoun)
            for form in forms:
                if form not in _SUBJECT_PRONOUNS:
                    entities[form] = entity

    longest_first = sorted([*entities, *_SUBJECT_PRONOUNS], key=len, reverse=True)
    alternatives = "|".join(re.escape(word) for word in longest_first)
    return _Lexicon(entities=entities, finder=re.compile(rf"\b(?:{alternatives})\b"))


class _Roles:
    """Gives roles to the people, things and pronouns of one text, from left to right."""

    def __init__(self, lexicon: _Lexicon) -> None:
        self.entities = lexicon.entities
        self.seen: dict[int, list[_Entity]] = {}  # for each word list, its entries in the order that they came up
        self.seen_pronouns: set[str] = set()
        # The subject is the first person in the latest sentence that names one.
        self.subject_sentence: int | None = None
        self.subject_pronoun: str | None = None

    def role_of(self, match: re.Match[str]) -> str:
        word = match[0]
        if word not in self.entities:
            return self._role_of_pronoun(word)

        entity = self.entities[word]
        if entity.pronoun is not None:
            self.seen_pronouns.add(entity.pronoun)
            sentence = match.string.count(" . ", 0, match.start())
            if sentence != self.subject_sentence:
                self.subject_sentence = sentence
                self.subject_pronoun = entity.pronoun

        seen = self.seen.setdefault(entity.list_index, [])
        if entity not in seen:
            seen.append(entity)
        return f"@{entity.list_index}.{seen.index(entity)}"

    def _role_of_pronoun(self, word: str) -> str:
        """Return "@subject" or "@other" for the person whom the pronoun fits, or the word itself if it fits nobody."""
        pronoun = _SUBJECT_PRONOUNS[word]
        if pronoun == self.subject_pronoun:
            return "@subject"
        if pronoun in self.seen_pronouns:
            return "@other"
        return word
