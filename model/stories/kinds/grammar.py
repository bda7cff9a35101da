"""The composer's sentences as their files give them: settings, their kinds of quantity, and the rules for each kind."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from ...algebra.expressions import Equation, Expression
from ...algebra.parser import parse_expression
from ..situations.themes import read_library

EQUATION = "Equation"  # the kind of a whole equation


@dataclass(frozen=True)
class Rule:
    """One way to tell a node. In its patterns, a capitalised name is a part of that kind, and any other a number."""

    id: str
    patterns: tuple[Expression | Equation, ...]
    text: str
    asks: Mapping[str, str]  # for each number that may be the unknown, the question
    without: Mapping[str, str]  # for some of those, the text that leaves it out
    words: Mapping[str, Mapping[str, str]]  # for each part, what its <placeholders> say
    others: tuple[str, ...]  # the parts that are about a second person
    opening: str  # a sentence that the story has to start with
    claims: tuple[str, ...]  # `box` is for one rule of a story, `own box` one for each person, `box=full` any number
    derived: Mapping[str, Expression]  # quantities that the text implies, named after their vocabulary
    counts: Mapping[str, str]  # a number that must be how many terms a part has, as in a mean
    increasing: tuple[str, ...]  # numbers that must be in rising order
    limit: str  # for an inequality, whether its right side is an `upper` or a `lower` limit
    may_repeat: bool  # whether one unknown may be in two of its parts
    cost: float  # in words, for a rule that should be a last resort

    @property
    def has_words(self) -> bool:
        return " " in self.text


@dataclass(frozen=True)
class Kind:
    """A kind of quantity, such as a bill, with the rules that tell a node as one."""

    size: str  # as a situation's quantity is written, such as `count item.count`
    is_phrase: bool  # a phrase's rules may be used many times in a story, and a sentence's only once
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Setting:
    id: str
    topic: str
    cast: Mapping[str, str | list[str]]
    fresh: Mapping[str, str | list[str]]  # members of whom each use of a rule gets a new one
    numbers: Mapping[str, str]  # the vocabulary: the kind and sizes of each name for a number
    kinds: Mapping[str, Kind]
    linked: Mapping[str, Any]  # for a setting that tells systems, what their unknowns stand for
    cost: float

    def sizes_of(self, slot: str) -> str:
        return self.numbers.get(slot) or self.numbers[word_of(slot)]


def word_of(slot: str) -> str:
    """Return the name of the vocabulary that a slot uses: `price` for `price2`."""
    return slot.rstrip("0123456789")


@cache
def all_settings() -> list[Setting]:
    settings = []
    for record in read_library("kinds"):
        for number, changes in enumerate(record.get("recast", [{}])):
            settings.append(_setting(record, cast=record.get("cast", {}) | changes, number=number))
    return settings


def _setting(record: dict[str, Any], cast: Mapping[str, str | list[str]], number: int) -> Setting:
    kinds = {}
    for name, kind in record["kinds"].items():
        rules = []
        for place, rule in enumerate(kind["rules"]):
            rules.append(_rule(rule, rule_id=f"{name}{number}.{place}"))
        kinds[name] = Kind(size=kind.get("size", ""), is_phrase=kind.get("phrase") == "true", rules=tuple(rules))
    return Setting(
        id=record["id"],
        topic=record["topic"],
        cast=cast,
        fresh=record.get("fresh", {}),
        numbers=record["numbers"],
        kinds=kinds,
        linked=record.get("linked", {}),
        cost=float(record.get("cost", 0)),
    )


def _rule(record: dict[str, Any], rule_id: str) -> Rule:
    patterns = [record["is"]] if isinstance(record["is"], str) else record["is"]
    return Rule(
        id=rule_id,
        patterns=tuple(_pattern(pattern) for pattern in patterns),
        text=record.get("text", f"<{patterns[0]}>"),
        asks=record.get("asks", {}),
        without=record.get("without", {}),
        words=record.get("words", {}),
        others=tuple(record.get("others", ())),
        opening=record.get("opening", ""),
        claims=tuple(record.get("claims", ())),
        derived={name: parse_expression(text) for name, text in record.get("derived", {}).items()},
        counts=record.get("counts", {}),
        increasing=tuple(record.get("increasing", ())),
        limit=record.get("limit", ""),
        may_repeat=record.get("may_repeat") == "true",
        cost=float(record.get("cost", 0)),
    )


@cache
def _pattern(text: str) -> Expression | Equation:
    left, is_equation, right = text.partition("=")
    if is_equation:
        return Equation(parse_expression(left), parse_expression(right))
    return parse_expression(text)
