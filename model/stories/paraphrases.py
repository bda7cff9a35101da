"""The other ways to say each sentence of a story, by rules that leave its mathematics alone."""

import re
from dataclasses import dataclass
from functools import cache

from ..text.english import SENTENCE_BREAK
from .situations.casting import usual_names
from .situations.themes import read_library

_MOST_PER_SENTENCE = 24
_ANYTHING = ""
_NOTHING = "(?!)"
_NUMBER = r"(?<![0-9.,/])[0-9]++(?:[,./][0-9]++| [0-9]+/[0-9]++)*+"  # all of 1,250.50 or 2 1/2, and never a part
_LENGTH_UNIT = r"(?:inch|inches|foot|feet|yards?|miles?|(?:milli|centi|kilo)?meters?|[mck]?m)"


@dataclass(frozen=True)
class Rule:
    says: re.Pattern[str]
    instead: tuple[str, ...]
    only_if: re.Pattern[str]  # what else the sentence must hold
    unless_later: re.Pattern[str]  # such as an "it" that would point to something else


def _parts() -> dict[str, str]:
    """Return the pattern that each <part> of a rule stands for."""
    names = "|".join(usual_names())
    return {
        "name": names,
        "person": f"{names}|she|he",
        "number": _NUMBER,
        "money": f"[$£€]{_NUMBER}",
        "length": f"{_NUMBER} {_LENGTH_UNIT}",
        "measure": f"{_NUMBER} (?:square |cubic )?{_LENGTH_UNIT}",
        "size": "area|perimeter|volume|radius|diameter|circumference|length|width|height",
        "period": "minute|hour|day|week|month|year",
        "weekday": "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
    }


@cache
def all_rules() -> list[Rule]:
    parts = _parts()

    def compiled(pattern: str) -> re.Pattern[str]:
        return re.compile(re.sub(r"<([a-z]+)>", lambda part: f"(?:{parts[part[1]]})", pattern))

    rules = []
    for record in read_library("paraphrases"):
        rule = Rule(
            says=compiled(record["says"]),
            instead=tuple(record["instead"]),
            only_if=compiled(record.get("only_if", _ANYTHING)),
            unless_later=compiled(record.get("unless_later", _NOTHING)),
        )
        rules.append(rule)
    return rules


def paraphrases(text: str) -> list[list[str]]:
    """Return the ways to say each of the text's sentences, with its own first. Any choice of them tells the story."""
    sentences = SENTENCE_BREAK.split(text)
    ways = []
    for index, sentence in enumerate(sentences):
        ways.append(_ways_to_say(sentence, later=" ".join(sentences[index + 1 :])))
    return ways


def can_be_paraphrased(text: str) -> bool:
    return any(len(ways) > 1 for ways in paraphrases(text))


def _ways_to_say(sentence: str, later: str) -> list[str]:
    """Apply each rule, or not, to what the rules before it gave."""
    starts_with_a_name = re.split(r"\W", sentence)[0] in usual_names()
    ways = [sentence if starts_with_a_name else sentence[0].lower() + sentence[1:]]
    for rule in all_rules():
        for way in ways[:_MOST_PER_SENTENCE]:
            if rule.says.search(way) and rule.only_if.search(way) and not rule.unless_later.search(later):
                ways += [rule.says.sub(replacement, way) for replacement in rule.instead]
    capitalised = [way[0].upper() + way[1:] for way in ways[1:]]
    return list(dict.fromkeys([sentence, *capitalised]))[:_MOST_PER_SENTENCE]
