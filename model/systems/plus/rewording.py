"""The writer rewords some stored stories, and the reader checks each new text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from ...algebra.solved import SolvedEquations
from ...networks.instance import Instance
from ...problem import Problem
from ...stories.index import Match
from ...stories.story import answer_text
from ...stories.task import Task
from ...text.agreement import singular
from ...text.tokens import tokenize
from ..answers import unchecked_problem, with_asked_values
from .parts import PlusParts
from .writer.codec import ANSWER, WriterOutput
from .writer.constraints import Constraints
from .writer.sampling import Sample, sample


@torch.inference_mode()
def reword(
    parts: PlusParts, equations: SolvedEquations, task: Task, matches: Sequence[Match], rng: np.random.Generator
) -> list[Problem]:
    """Return every distinct text that the writer samples for these stories, the most wanted first.

    A text is `checked` if it passed the reader. One that only copies its story has the method `renumbered`.
    """
    if not matches or not parts.codec.holds(task):
        return []
    settings = parts.config.plus
    instances = [parts.codec.instance(match, task) for match in matches]
    context, sources, domains, matcher_scores = parts.writer.sketch(parts.codec.encode_equations(task), instances)
    phrases = parts.training_phrases.phrases if settings.constraints else None
    constraints = [Constraints(codec=parts.codec, task=task, match=match, phrases=phrases) for match in matches]

    by_text: dict[str, tuple[WriterOutput, Sample]] = {}
    for drawn in sample(parts.writer, context, sources, constraints=constraints, settings=settings, rng=rng):
        if not settings.constraints or _is_coherent(parts, pieces=drawn.pieces, match=matches[drawn.sketch]):
            output = parts.codec.decode(drawn.pieces, task)
            by_text[output.text] = (output, drawn)
    verdicts = parts.checker.check(task.system, texts=list(by_text), threshold=settings.write_threshold)

    ranks_in_domain = _ranks_in_domain(domains, matcher_scores)
    ranked = []
    for (output, drawn), verdict in zip(by_text.values(), verdicts, strict=True):
        match = matches[drawn.sketch]
        problem = unchecked_problem(
            text=output.text,
            equations=equations,
            method="renumbered" if _is_copy(drawn, instances[drawn.sketch]) else "model",
            domain=domains[drawn.sketch],
            instance=match.entry.id,
        )
        # The two networks must agree on what is asked, or the answer could be another unknown's.
        passed = verdict.agrees and verdict.asks == tuple(output.asks)
        problem = _with_answer(replace(problem, checked=passed, topic=match.entry.story.topic), output, task)
        rank = (round(match.distance, 1), ranks_in_domain[drawn.sketch], drawn.sketch, -drawn.log_probability)
        ranked.append((rank, problem))
    ranked.sort(key=lambda pair: pair[0])
    return [problem for _, problem in ranked]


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


def _with_answer(problem: Problem, output: WriterOutput, task: Task) -> Problem:
    """Answer for the unknowns that the writer says it asks for. A unit counts only if the text holds its words."""
    assert task.solution is not None
    said = _stems(output.text)
    if "percent" in output.text:
        said.add("%")
    values = []
    units = []
    for unknown, unit in output.asks.items():
        values.append(task.solution[unknown])
        units.append(unit if _stems(unit) <= said else "")
    answer = answer_text(list(zip(values, units, strict=True))) if values else ""
    return with_asked_values(problem, answer=answer, values=values, units=units)


def _stems(text: str) -> set[str]:
    return {singular(word.lower()) for word in tokenize(text).words}
