"""The writer rewords some stored stories, and the reader checks each new text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...algebra.solved import SolvedEquations
from ...networks.instance import Instance
from ...problem import Problem
from ...stories.frames.recognising import recognise
from ...stories.index import Match
from ...stories.task import Task
from ...text.agreement import singular, singular_after_fractions
from ...text.tokens import tokenize
from ..answers import unchecked_problem, with_asked_values
from .parts import PlusParts
from .stored_stories import story_problem
from .writer.codec import ANSWER, WriterOutput
from .writer.constraints import Constraints
from .writer.network import Sketches
from .writer.sampling import Sample, sample


class _Preference(NamedTuple):
    """Rewordings are sorted by these fields, in order. Lower is better."""

    story_distance: float  # rounded, so that the matcher decides among stories that suit the numbers about as well
    rank_in_domain: int
    story_index: int
    surprise: float


@dataclass(frozen=True)
class _Rewording:
    output: WriterOutput
    match: Match  # the story that it rewords
    domain: int
    is_copy: bool
    preference: _Preference


def reword(
    parts: PlusParts,
    equations: SolvedEquations,
    task: Task,
    matches: Sequence[Match],
    rng: np.random.Generator,
    with_copies: bool = True,
) -> list[Problem]:
    """Return every distinct text that the writer samples for these stories, the most wanted first.

    A text is `checked` if its story's frame can write it too, and the reader agrees. One that only copies its story has
    the method `renumbered`, or is left out.
    """
    if not matches or not parts.codec.holds(task):
        return []
    rewordings = _draw(parts, task=task, matches=matches, rng=rng)
    rewordings = [rewording for rewording in rewordings if with_copies or not rewording.is_copy]
    rewordings.sort(key=lambda rewording: rewording.preference)
    problems = [_as_problem(rewording, equations=equations, task=task) for rewording in rewordings]

    # The reader is slow, so it sees only what a frame has vouched for.
    vouched = [index for index, problem in enumerate(problems) if problem.checked]
    texts = [rewordings[index].output.text for index in vouched]
    verdicts = parts.checker.check(task.system, texts=texts, threshold=parts.config.plus.write_threshold)
    for index, verdict in zip(vouched, verdicts, strict=True):
        problems[index] = replace(problems[index], checked=verdict.agrees)
    return problems


def sketches_of(parts: PlusParts, task: Task, matches: Sequence[Match]) -> Sketches:
    return parts.writer.sketch(
        equations=[parts.codec.encode_equations(task)] * len(matches),
        instances=[parts.codec.instance(match, task) for match in matches],
        fits=[match.numbers is not None for match in matches],
        edit_level=parts.config.plus.edit_level,
    )


def _draw(parts: PlusParts, task: Task, matches: Sequence[Match], rng: np.random.Generator) -> list[_Rewording]:
    """Run DISK on each story, and keep the distinct samples that keep their people and things straight."""
    settings = parts.config.plus
    sketches = sketches_of(parts, task=task, matches=matches)
    ranks_in_domain = _ranks_in_domain(sketches.domains, sketches.scores)
    phrases = parts.training_phrases.phrases if settings.constraints else None
    constraints = [Constraints(codec=parts.codec, task=task, match=match, phrases=phrases) for match in matches]

    by_text = {}
    for drawn in sample(parts.writer, sketches, constraints=constraints, settings=settings, rngs=[rng] * len(matches)):
        index = drawn.story_index
        if settings.constraints and not _is_coherent(parts, pieces=drawn.pieces, match=matches[index]):
            continue
        output = parts.codec.decode(drawn.pieces, task)
        by_text[output.text] = _Rewording(
            output=output,
            match=matches[index],
            domain=sketches.domains[index],
            is_copy=_is_copy(drawn, parts.codec.instance(matches[index], task)),
            preference=_Preference(
                story_distance=round(matches[index].distance, 1),
                rank_in_domain=ranks_in_domain[index],
                story_index=index,
                surprise=-drawn.log_probability,
            ),
        )
    return list(by_text.values())


def _as_problem(rewording: _Rewording, equations: SolvedEquations, task: Task) -> Problem:
    """Take the answer from the frame where it vouches for the text, and else, unchecked, from the writer."""
    assert task.solution is not None
    output = rewording.output
    match = rewording.match
    text = singular_after_fractions(output.text)
    method = "renumbered" if rewording.is_copy else "model"

    story = recognise(output.text, source=match.renumbered()) if match.numbers is not None else None
    vouched = story and story_problem(story, equations, text=text, instance=match.entry.id)
    if vouched:
        return replace(vouched, method=method, domain=rewording.domain)

    problem = unchecked_problem(
        text=text, equations=equations, method=method, domain=rewording.domain, instance=match.entry.id
    )
    return with_asked_values(
        replace(problem, topic=match.entry.story.topic),
        equations=equations,
        values=[task.solution[unknown] for unknown in output.asks],
        units=_asked_units(output),
    )


def _ranks_in_domain(domains: Sequence[int], matcher_scores: Sequence[float]) -> dict[int, int]:
    """Return each story's rank among those of its domain, so that every domain's best comes before any second."""
    seen: Counter[int] = Counter()
    ranks = {}
    for index in sorted(range(len(domains)), key=lambda index: -matcher_scores[index]):
        ranks[index] = seen[domains[index]]
        seen[domains[index]] += 1
    return ranks


def _is_copy(drawn: Sample, instance: Instance) -> bool:
    text_length = instance.pieces.index(ANSWER) + 1
    return drawn.pieces[:text_length] == instance.pieces[:text_length]


def _is_coherent(parts: PlusParts, pieces: list[int], match: Match) -> bool:
    """Tell whether every sentence follows a pattern of the scenario's training stories."""
    words = [parts.codec.vocabulary[piece] for piece in pieces]
    patterns = list(parts.training_phrases.word_lists.patterns(words, match.entry.story.scenario))
    known = parts.training_phrases.patterns
    nearest_known = known.take(known.searchsorted(patterns), mode="clip")
    return bool((nearest_known == patterns).all())


def _asked_units(output: WriterOutput) -> list[str]:
    """Return the unit of each asked unknown. It counts only if the text holds its words."""
    said = _stems(output.text)
    if "percent" in output.text:
        said.add("%")
    return [unit if _stems(unit) <= said else "" for unit in output.asks.values()]


def _stems(text: str) -> set[str]:
    return {singular(word.lower()) for word in tokenize(text).words}
