"""Situations as their files give them: a pattern of equations, the kinds of its quantities, and stories for it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from .themes import read_library

KINDS = (
    "count money measure fraction speed area volume share percent part multiple number signed integer balance pi"
).split()
ANY_BOUND = "any"  # of a story whose text has <bound>


@dataclass(frozen=True)
class QuantitySpec:
    """`measure 1..12 hour` has a kind, sizes and a unit. `measure tape.amount` takes both from the cast's `tape`."""

    kind: str
    sizes: str = ""
    unit: str = ""

    @classmethod
    def parse(cls, text: str) -> "QuantitySpec":
        kind, _, rest = text.partition(" ")
        sizes, _, unit = rest.partition(" ")
        return cls(kind=kind, sizes=sizes, unit=unit)

    @property
    def cast_member(self) -> str | None:
        """The member of the cast that gives the sizes or the unit, if one does."""
        if not self.sizes or ".." in self.sizes:
            return None
        return self.sizes.partition(".")[0]


@dataclass(frozen=True)
class SituationStory:
    """One story of a situation, with all that it inherits from it."""

    id: str
    situation: str  # the mathematical idea, such as "equal groups"
    topic: str
    patterns: tuple[str, ...]  # equivalent ways to type it
    regrouped: tuple[str, ...]  # those of the patterns that pair its numbers otherwise than its text does
    is_ordered: bool  # whether the numbers must be typed in the order of a pattern
    may_be_one: tuple[str, ...]  # coefficients that are 1 where they are left out
    cast: Mapping[str, str | list[str]]
    quantities: Mapping[str, QuantitySpec]
    derived: Mapping[str, str]
    require: tuple[str, ...]
    unknowns: tuple[str, ...]
    asks: tuple[str, ...]  # each as a slot is written, such as "n:item"
    labels: tuple[str, ...]
    text: str
    example: str
    letters: tuple[str, ...]  # names of the unknown that call for this story, such as A for an area
    typed_as: Mapping[str, list[str]]  # for a formula such as d = rt, the only letters that its unknowns may have
    is_preferred: bool
    is_a_last_resort: bool
    is_seldom_told: bool  # right, but more contrived than the other stories of its pattern
    units: str  # "metric" or "us", for a story that names its own units
    grade: int  # the first that learns it, or 0 for any
    last_grade: int  # the last that it suits, or 0 for any
    named: str  # "people" or "things", for a story about the unknowns' own names
    bound: str  # for an inequality, such as "at most"
    currency: str  # the only one that it can be told in, as for nickels and dimes
    exchange: tuple[list[str], ...]  # the quantities in each of two currencies
    rounding: str
    remainder: tuple[str, ...]  # the dividend and the divisor, for a story that asks what is left over


@cache
def all_stories() -> list[SituationStory]:
    """Return the stories that any equations may get."""
    return _stories_in("situations")


@cache
def practice_stories() -> list[SituationStory]:
    """Return the stories that suit only the numbers of a skill, so that only its worksheets tell them."""
    return _stories_in("practice")


@cache
def stories_by_id() -> dict[str, SituationStory]:
    return {story.id: story for story in all_stories() + practice_stories()}


def _stories_in(folder: str) -> list[SituationStory]:
    stories = []
    for record in read_library(folder):
        for number, story in enumerate(record["stories"], start=1):
            stories.append(story_from(record, story, story_id=f"{record['id']}.{number}"))
    return stories


def story_from(situation: dict[str, Any], story: dict[str, Any], story_id: str) -> SituationStory:
    """A story's own key replaces the situation's, but its cast, quantities and requirements add to them."""
    fields = situation | story
    quantities = situation.get("quantities", {}) | story.get("quantities", {})
    asked = [slot.partition(":")[0] for slot in fields["asks"]]
    return SituationStory(
        id=story_id,
        situation=fields["situation"],
        topic=fields["topic"],
        patterns=_also_without(fields["equations"], coefficients=fields.get("may_be_one", [])),
        regrouped=tuple(fields.get("regrouped", ())),
        is_ordered=fields.get("ordered") == "true",
        may_be_one=tuple(fields.get("may_be_one", ())),
        cast=situation.get("cast", {}) | story.get("cast", {}),
        quantities={name: QuantitySpec.parse(spec) for name, spec in quantities.items()},
        derived=situation.get("derived", {}) | story.get("derived", {}),
        require=(*situation.get("require", ()), *story.get("require", ())),
        unknowns=tuple(fields.get("unknowns", asked)),
        asks=tuple(fields["asks"]),
        labels=tuple(fields.get("labels", ())),
        text=fields["text"],
        example=fields["example"],
        letters=tuple(fields.get("letters", ())),
        typed_as=fields.get("typed_as", {}),
        is_preferred=fields.get("prefer") == "true",
        grade=int(fields.get("grade", 0)),
        last_grade=int(fields.get("last_grade", 0)),
        units=fields.get("units", ""),
        is_a_last_resort=fields.get("prefer") == "false",
        is_seldom_told=fields.get("prefer") == "seldom",
        named=fields.get("named", ""),
        bound=fields.get("bound", ""),
        currency=fields.get("currency", ""),
        exchange=tuple(fields.get("exchange", ())),
        rounding=fields.get("rounding", ""),
        remainder=tuple(fields.get("remainder", ())),
    )


def _also_without(patterns: list[str], coefficients: list[str]) -> tuple[str, ...]:
    """Return the patterns, and each with any of the coefficients left out: `a*x + b` gives `x + b` too."""
    for name in coefficients:
        shorter = [re.sub(rf"\b{name}\*", "", pattern) for pattern in patterns]
        patterns = patterns + shorter
    return tuple(dict.fromkeys(patterns))
