"""A part of a story in the making, and how two of them join."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ..situations.quantities import Quantity
from .sizes import ANY_THING

_WHO = re.compile(r"\{who\b")
_DRAFTS_KEPT = 8  # for one node and kind


@dataclass(frozen=True)
class Question:
    text: str
    is_shared: bool  # whether the unknown may also stand elsewhere, with the same question


@dataclass(frozen=True)
class Draft:
    text: str = ""  # with the fields of a situation's text
    cost: float = 0  # about its length in words
    rules: tuple[str, ...] = ()
    quantities: Mapping[str, tuple[str, Quantity]] = field(default_factory=dict)  # each after its kind and sizes
    cast: Mapping[str, str | list[str]] = field(default_factory=dict)
    things: Mapping[str, int] = field(default_factory=dict)  # for a member, the things that suit its sizes
    claims: Mapping[str, str] = field(default_factory=dict)  # a claim without a value is exclusive
    question: Question | None = None
    openings: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()  # in a linked story, the unknowns that the text names

    def joined_with(self, other: "Draft", text: str) -> "Draft | None":
        """Return the two as one draft with this text, or None if they can't be in one story."""
        for claim, value in other.claims.items():
            if claim in self.claims and (not value or self.claims[claim] != value):
                return None
        if self.question and other.question and (self.question != other.question or not self.question.is_shared):
            return None
        things = dict(self.things)
        for member, allowed in other.things.items():
            things[member] = things.get(member, ANY_THING) & allowed
            if not things[member]:
                return None
        return Draft(
            text=text,
            cost=self.cost + other.cost,
            rules=self.rules + other.rules,
            quantities={**self.quantities, **other.quantities},
            cast={**self.cast, **other.cast},
            things=things,
            claims={**self.claims, **other.claims},
            question=self.question or other.question,
            openings=tuple(dict.fromkeys(self.openings + other.openings)),
            subjects=self.subjects + other.subjects,
        )

    def worded(self, words: Mapping[str, str]) -> "Draft":
        """Fill its placeholders, such as the <verb> of a phrase's question."""
        draft = self
        for placeholder, word in words.items():
            draft = draft._rewritten(re.compile(f"<{placeholder}>"), word)
        return draft

    def about_the_other_person(self) -> "Draft":
        claims = {}
        for claim, value in self.claims.items():
            claims[f"other's {claim}" if claim.startswith("own ") else claim] = value
        return replace(self._rewritten(_WHO, "{other"), claims=claims)

    def _rewritten(self, old: re.Pattern[str], new: str) -> "Draft":
        question = self.question
        if question:
            question = replace(question, text=old.sub(new, question.text))
        return replace(self, text=old.sub(new, self.text), question=question)


def cheapest(drafts: Iterable[Draft]) -> list[Draft]:
    """Return the few shortest drafts, without those that say the same in another order."""
    kept: dict[tuple[str, ...], Draft] = {}
    for draft in sorted(drafts, key=lambda draft: draft.cost):
        counts = sorted(f"{name} {sizes.split()[0]}" for name, (sizes, _) in draft.quantities.items() if name[0] != "v")
        kept.setdefault((*sorted(draft.rules), *counts, str(sorted(draft.things.values()))), draft)
        if len(kept) == _DRAFTS_KEPT:
            break
    return list(kept.values())
