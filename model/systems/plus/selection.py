"""Choosing what to hand out: the writer's checked stories first, then the fallbacks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import chain, islice

import numpy as np

from ...algebra import Solution, System
from ...algebra.solving import describe
from ...stories.index import PUZZLE, Match
from ...stories.puzzles.puzzle import number_puzzle
from ...stories.task import Task
from ...text.number_words import ORDINALS
from .corpus_problems import CorpusProblems
from .drafting import Draft, draft
from .parts import PlusParts

_SKETCHES = 8  # decoded in one batch
_NEAR_SHORTLIST, _NEAR_BATCHES = 60, 4


@dataclass(frozen=True)
class Offer:
    text: str
    answer: str
    method: str
    checked: bool
    domain: int | None = None
    instance: str | None = None
    scenario: str | None = None
    topic: str | None = None
    values: tuple[Fraction, ...] = ()  # of what a story asks for
    units: tuple[str, ...] = ()
    meanings: tuple[str, ...] = ()


@dataclass(frozen=True)
class GenerationOptions:
    scenario: str | None = None  # its stories come first
    fast: bool = False  # the networks are not run


_NO_WISHES = GenerationOptions()


def offers(
    parts: PlusParts,
    system: System,
    solutions: list[Solution],
    count: int,
    topic: str | None,
    seed: int | None,
    options: GenerationOptions = _NO_WISHES,
) -> list[Offer]:
    """Up to `count` different problems, from as many settings as there are."""
    chosen: dict[str, Offer] = {}
    repeats: dict[str, Offer] = {}
    task = Task.of(system, solutions)
    literal = [Offer(*number_puzzle(system, solutions), "literal", True)] if parts.config.plus.fallbacks else []
    stories = _stories(parts, task, topic, options, np.random.default_rng(seed)) if task else ()
    stream: Iterator[Offer] = (literal[0] if literal and _is_a_recipe(it) else it for it in stories)
    if parts.precedents and topic is None:
        precedents = CorpusProblems(parts.precedents, system)
        retold = _retold(parts, precedents, system, solutions, options)
        stream = chain(retold, _typical_first(precedents, stream, literal))
    for offer in stream:
        is_repeat = any(offer.scenario == other.scenario for other in chosen.values())
        (repeats if is_repeat else chosen).setdefault(offer.text, offer)
        if len(chosen) == count:
            break
    for offer in (*repeats.values(), *literal):
        chosen.setdefault(offer.text, offer)
    return [*chosen.values()][:count]


def fit(parts: PlusParts, system: System, solutions: list[Solution], scenario: str) -> int:
    """0 when a stored story of that setting takes these numbers, 1 when another does, and 2 when none does."""
    task = Task.of(system, solutions)
    return min(
        (int(it.entry.story.scenario != scenario) for it in (parts.story_index.exact(task) if task else ())), default=2
    )


def shortlists(parts: PlusParts, task: Task, rng: np.random.Generator) -> tuple[list[Match], Iterable[Match]]:
    """Stories of the task's shape, the written frames before the composed ones; and stories of the nearest shapes."""
    if not parts.config.plus.retrieval:
        entries = parts.story_index.entries
        return [], [Match(entries[at], {}, None, 1.0) for at in rng.permutation(len(entries))[:_NEAR_SHORTLIST]]
    exact = parts.story_index.exact(task)
    exact.sort(key=lambda it: it.distance + 0.3 * bool(it.entry.number_kind) + 0.4 * rng.random())
    return exact, islice(parts.story_index.nearest(task), _NEAR_SHORTLIST)


def varied(matches: Iterable[Match]) -> list[Match]:
    """One batch of sketches: each setting's best before any setting's second."""
    turns: dict[str, int] = {}
    ranked = []
    for match in matches:
        turns[match.entry.story.scenario] = turn = turns.get(match.entry.story.scenario, -1) + 1
        ranked.append((turn, match))
    return [match for _, match in sorted(ranked, key=lambda found: found[0])[:_SKETCHES]]


def _is_a_recipe(offer: Offer) -> bool:
    """A composed puzzle that is told step by step. The literal one says it better."""
    return offer.scenario == PUZZLE and ", then " in offer.text


def _retold(
    parts: PlusParts, precedents: CorpusProblems, system: System, solutions: list[Solution], options: GenerationOptions
) -> Iterator[Offer]:
    """They count as checked only when the reader agrees, and it knows other people's wording poorly."""
    task, threshold = Task.of(system, solutions), parts.config.plus.write_threshold
    for text, name in precedents.retold(solutions):
        offer = Offer(text, describe(solutions), "renumbered", False, None, name, name)
        if not options.fast and task and task.solution:
            (verdict,) = parts.checker.check(system, [text], threshold)
            if verdict.agrees:
                meant = solutions[task.solutions.index(dict(task.solution))]
                asked = {unknown: meant[unknown] for unknown in verdict.asks}
                values = tuple(value.number for value in asked.values())
                offer = replace(offer, answer=describe([asked]), checked=True, values=values, units=("",) * len(values))
        yield offer


def _typical_first(precedents: CorpusProblems, stories: Iterator[Offer], literal: list[Offer]) -> Iterator[Offer]:
    """The literal puzzle goes ahead of our best story where it is more like the corpus's problems."""
    yield from sorted([*islice(stories, 1), *literal], key=lambda it: -precedents.typicality(it.text))
    yield from stories


def _stories(
    parts: PlusParts, task: Task, topic: str | None, options: GenerationOptions, rng: np.random.Generator
) -> Iterator[Offer]:
    """Lazily, in tiers: the topic's stories, other stories, then puzzles about bare numbers."""

    def tier(match: Match) -> int:
        story = match.entry.story
        return 0 if story.topic == topic or story.scenario == options.scenario else 2 if story.scenario == PUZZLE else 1

    exact, unread = shortlists(parts, task, rng)
    near = cache(lambda: list(unread))  # slow to find, and seldom needed
    for wanted in range(3):
        same = [match for match in exact if tier(match) == wanted]
        if not options.fast:
            yield from _written(parts, task, varied(same), rng)
        if parts.config.plus.fallbacks or options.fast:
            yield from map(renumbered, same)
        # An edit across shapes is the riskiest kind, and a puzzle so made adds nothing to the literal one.
        if not options.fast and (wanted == 1 or (wanted == 0 and topic)):
            waiting = [match for match in near() if tier(match) == wanted]
            for _ in range(_NEAR_BATCHES):
                batch = varied(waiting)
                waiting = [match for match in waiting if all(match is not tried for tried in batch)]
                yield from _written(parts, task, batch, rng)


def _written(parts: PlusParts, task: Task, matches: Sequence[Match], rng: np.random.Generator) -> Iterator[Offer]:
    if matches and parts.codec.holds(task):
        checks = parts.config.plus.checker
        for found in draft(parts, task, matches, rng):
            if not found.is_copy and (found.passed or not checks):
                yield written(found, checks)


def written(found: Draft, checked: bool) -> Offer:
    entry, method = found.match.entry, "renumbered" if found.is_copy else "model"
    return Offer(
        found.text,
        found.answer,
        method,
        checked,
        found.domain,
        entry.id,
        entry.story.scenario,
        entry.story.topic,
        found.values,
        found.units,
    )


def renumbered(match: Match) -> Offer:
    story = match.renumbered()
    values = tuple(story.numbers[name] for name in story.asks)
    units, meanings = (tuple(known.get(name, "") for name in story.asks) for known in (story.units, story.meanings))
    if any(word in ORDINALS and word not in story.text for it in meanings for word in it.split()):
        meanings = ()  # "the first friend" is the frame's own order, which a wording may not follow
    origin = match.entry.id, story.scenario, story.topic
    return Offer(story.text, story.answer, "renumbered", True, None, *origin, values, units, meanings)
