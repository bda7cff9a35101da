"""Telling equations as situations, in order of preference."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...algebra.expressions import Number
from ...algebra.solved import SolvedEquations
from ...algebra.units import UNITS
from ...text.readback import find_mismatch
from ..audience import Audience, suits_the_grade
from .answering import Answer, answer_of, rounding_sentence
from .asked_units import is_in_the_asked_unit, is_measured, keeps_the_typed_words
from .casting import choose_cast
from .degrees import ignores_the_degrees, keeps_the_degrees
from .matching import Fit, Matcher
from .quantities import MONEY_KINDS
from .situation import SituationStory, all_stories
from .themes import NO_THEME, Theme, all_themes
from .wording import Wording

_RANK_PER_GRADE = 0.1  # with no grade given, the simpler story goes first
_RANK_IF_SELDOM_TOLD = 7  # as if the sheet had told it twice
_HEAD_START_OF_A_REMAINDER = 1  # its few stories would be lost among the many that divide exactly
_UNITS_IN_WORDS = frozenset(unit.plural for unit in UNITS.values())  # an unknown such as `inches` asks for its unit
_METRIC_SHARE = 0.25  # of stories, when nothing says which units to use


@dataclass(frozen=True)
class Telling:
    """A story in a theme, finished."""

    id: str  # `story id@theme`
    topic: str
    text: str
    answer: Answer


class _Rank(NamedTuple):
    """Tellings are tried in the order of these fields. Lower is better."""

    is_unlike_the_wanted: int
    ignores_the_asked_unit: bool
    adds_a_unit: bool
    ignores_the_degrees: bool
    is_above_the_grade: bool
    is_off_topic: bool
    uses_of_the_telling: int
    ignores_the_names: bool
    loses_a_negative: bool
    is_below_the_grade: bool
    ignores_the_word_of: bool
    ignores_the_letter: bool
    is_not_the_textbooks: bool
    is_inexact: bool
    is_a_last_resort: bool
    regroups: bool
    ignores_a_price: bool
    recent_uses: float


class SituationSearch:
    """`used` holds the ids of the tellings that are already on the sheet. It grows as this search yields more."""

    def __init__(self, equations: SolvedEquations, audience: Audience, used: Sequence[str], rng: random.Random) -> None:
        self.equations = equations
        self.matcher = Matcher(equations)
        self.audience = audience
        self.rng = rng
        self.uses: Counter[str] = Counter()
        for telling_id in used:
            self._count(telling_id)
        currencies = [node.form.currency for node in equations.typed.nodes() if isinstance(node, Number)]
        self.currency = max(currencies, default="") or audience.currency or "$"
        self.has_a_price = any(isinstance(node, Number) and node.is_like_a_price for node in equations.typed.nodes())

    def _count(self, telling_id: str) -> None:
        story_id, _, theme_id = telling_id.partition("@")
        self.uses.update([telling_id, f"story {story_id}", f"kind {story_id.partition('.')[0]}"])
        if theme_id:  # stories without a theme have nothing in common
            self.uses[f"theme {theme_id}"] += 1

    def tellings(
        self, topic: str | None = None, like: str = "", stories: Sequence[SituationStory] | None = None
    ) -> Iterator[Telling]:
        candidates = self.candidates(self.equations, all_stories() if stories is None else stories)
        yield from self.tellings_of(candidates, topic=topic, like=like)

    def tellings_of(self, candidates: Sequence["Candidate"], topic: str | None, like: str) -> Iterator[Telling]:
        """Yield the best telling that is left, each time. Those too hard to read for the grade come last."""
        waiting = list(candidates)
        too_hard = []
        about_other_things = []
        while waiting:
            waiting.sort(key=lambda candidate: self._rank(candidate, topic=topic, like=like), reverse=True)
            while waiting:
                candidate = waiting.pop()
                telling = self._tell(candidate, topic)
                if telling and not keeps_the_typed_words(telling.text, telling.answer, self.equations.system):
                    about_other_things.append(telling)
                    continue
                if telling and suits_the_grade(telling.text, self.audience.grade):
                    self._count(telling.id)
                    yield telling
                    break
                if telling:
                    too_hard.append(telling)
        for telling in sorted(about_other_things, key=lambda telling: is_measured(telling.answer)):
            if suits_the_grade(telling.text, self.audience.grade):
                self._count(telling.id)
                yield telling
            else:
                too_hard.append(telling)
        yield from sorted(too_hard, key=lambda telling: len(telling.text))

    def tellings_in_order(self, stories: Sequence[SituationStory], topic: str | None) -> Iterator[Telling]:
        """Yield a telling of each story that has one on the topic and not on the sheet. Long ones come last."""
        too_hard = []
        for story in stories:
            candidates = self.candidates(self.equations, [story])
            candidates.sort(key=lambda candidate: self.uses[f"theme {candidate.theme.id}"] + candidate.noise)
            for candidate in candidates:
                if self.uses[candidate.id] or (topic and not _is_on_topic(candidate, topic)):
                    continue
                telling = self._tell(candidate, topic)
                if telling and suits_the_grade(telling.text, self.audience.grade):
                    yield telling
                    break
                if telling:
                    too_hard.append(telling)
                    break
        yield from too_hard

    def candidates(self, equations: SolvedEquations, stories: Sequence[SituationStory]) -> list["Candidate"]:
        """`equations` are the search's own, or a rearrangement of them."""
        matcher = self.matcher if equations is self.equations else Matcher(equations)
        candidates = []
        for story in stories:
            if story.units and self.audience.units not in (None, story.units):
                continue
            if story.currency not in ("", self.currency):
                continue
            fits = list(matcher.fits(story))
            if not fits:
                continue
            fits.sort(key=lambda fit: (not fit.has_negatives, fit.regroups, not fit.keeps_the_order))
            story_noise = self.rng.random()
            for theme in _themes_for(story):
                candidates.append(Candidate(fits=fits, theme=theme, noise=story_noise + self.rng.random() / 2))
        return candidates

    def _rank(self, candidate: "Candidate", topic: str | None, like: str) -> _Rank:
        fit = candidate.fits[0]
        story = fit.story
        typed_names = set(fit.typed_names.values())
        recent_uses = (
            2 * self.uses[f"story {story.id}"]
            + self.uses[f"kind {story.id.partition('.')[0]}"]
            + self.uses[f"theme {candidate.theme.id}"]
            + (_RANK_IF_SELDOM_TOLD if story.is_seldom_told else 0)
            - (_HEAD_START_OF_A_REMAINDER if story.remainder else 0)
        )
        return _Rank(
            is_unlike_the_wanted=(like.partition("@")[0] != story.id) + (like != candidate.id),
            ignores_the_asked_unit=(typed_names & _UNITS_IN_WORDS).isdisjoint(story.letters),
            adds_a_unit=_adds_a_unit(fit),
            is_above_the_grade=self.audience.grade is not None and self.audience.grade < story.grade,
            ignores_the_degrees=ignores_the_degrees(fit, self.equations.typed),
            is_off_topic=topic is not None and not _is_on_topic(candidate, topic),
            uses_of_the_telling=self.uses[candidate.id],
            ignores_the_names=not story.named,
            loses_a_negative=not fit.has_negatives,
            is_below_the_grade=0 < story.last_grade < (self.audience.grade or 0),
            ignores_the_word_of=self.equations.says_of and not _takes_a_part(story),
            ignores_the_letter=typed_names.isdisjoint(story.letters),
            is_not_the_textbooks=not story.is_preferred,
            is_inexact=bool(rounding_sentence(fit, self.currency)),
            is_a_last_resort=story.is_a_last_resort,
            regroups=fit.regroups,
            ignores_a_price=self.has_a_price and not _is_about_money(story),
            recent_uses=recent_uses
            + candidate.noise
            + (story.grade * _RANK_PER_GRADE if not self.audience.grade else 0),
        )

    def _tell(self, candidate: "Candidate", topic: str | None) -> Telling | None:
        for metric in self._systems_of_units(candidate):
            for fit in candidate.fits:
                if not keeps_the_degrees(fit, self.equations.typed):
                    continue
                cast = choose_cast(fit, candidate.theme, names=self.audience.names, metric=metric, rng=self.rng)
                if cast is None:
                    continue
                wording = Wording(fit, cast, currency=self.currency)
                text = f"{wording.text(self.rng)} {rounding_sentence(fit, self.currency)}".strip()
                if find_mismatch(text, self.equations.typed) is not None:
                    continue
                answer = answer_of(wording, self.equations)
                if not is_in_the_asked_unit([asked.unit for asked in answer.asked], self.equations.system):
                    continue
                own_topic = candidate.theme.id or fit.story.topic
                return Telling(
                    id=candidate.id,
                    topic=topic if topic and _is_on_topic(candidate, topic) else own_topic,
                    text=text,
                    answer=answer,
                )
        return None

    def _systems_of_units(self, candidate: "Candidate") -> list[bool]:
        """Return whether to use metric units, for each try."""
        fit = candidate.fits[0]
        units = fit.story.units or self.audience.units
        if units:
            return [units == "metric"]
        # People say 5/6 pound, but not 5/6 kilogram. A story that has themes can do without metric units.
        if self.currency == "$" and any(quantity.form.denominator for quantity in fit.quantities.values()):
            return [False] if candidate.theme.id else [False, True]
        if _has_a_decimal_measure(fit):
            return [True] if candidate.theme.id else [True, False]
        prefers_metric = self.currency != "$" or self.rng.random() < _METRIC_SHARE
        return [prefers_metric, not prefers_metric]


@dataclass(frozen=True)
class Candidate:
    fits: list[Fit]  # of one story
    theme: Theme
    noise: float

    @property
    def id(self) -> str:
        return f"{self.fits[0].story.id}@{self.theme.id}"


def _themes_for(story: SituationStory) -> list[Theme]:
    roles = set()
    for role in story.cast.values():
        if isinstance(role, str) and role != "person" and not role.startswith("unknown "):
            roles.add(role)
    if not roles:
        return [NO_THEME]
    return [theme for theme in all_themes() if roles <= theme.roles.keys()]


def _adds_a_unit(fit: Fit) -> bool:
    """Tell whether a bare number is told like one that has a unit, as when `36 L ÷ 4` fills jugs of 4 liters."""
    kinds_with_a_unit = set()
    bare_kinds = set()
    for name, quantity in fit.quantities.items():
        if name in fit.story.unknowns or name in fit.story.derived:
            continue
        kind = fit.story.quantities[name].kind
        if quantity.form.unit or quantity.form.currency:
            kinds_with_a_unit.add(kind)
        else:
            bare_kinds.add(kind)
    return not kinds_with_a_unit.isdisjoint(bare_kinds)


def _has_a_decimal_measure(fit: Fit) -> bool:
    """People say 0.35 meters, but not 0.35 yards."""
    for name, quantity in fit.quantities.items():
        is_given = name not in fit.story.unknowns and name not in fit.story.derived
        is_bare = not quantity.form.unit and not quantity.form.denominator
        if is_given and is_bare and fit.story.quantities[name].kind == "measure" and 4 % quantity.value.denominator:
            return True
    return False


def _takes_a_part(story: SituationStory) -> bool:
    return any(spec.kind in ("share", "part", "percent") for spec in story.quantities.values())


def _is_about_money(story: SituationStory) -> bool:
    return any(spec.kind in MONEY_KINDS for spec in story.quantities.values())


def _is_on_topic(candidate: Candidate, topic: str) -> bool:
    return candidate.theme.answers_to(topic) or candidate.fits[0].story.topic == topic
