"""The writer's candidates for some retrieved stories, each with the reader's verdict."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import torch

from ...stories.index import Match
from ...stories.story import answer_text
from ...stories.task import Task
from ...text.agreement import singular
from ...text.tokens import tokenize
from .parts import PlusParts
from .writer.codec import ANSWER, WriterOutput
from .writer.constraints import Constraints
from .writer.sampling import sample


@dataclass(frozen=True)
class Draft:
    text: str
    answer: str
    values: tuple[Fraction, ...]
    units: tuple[str, ...]
    match: Match
    domain: int
    is_copy: bool  # of its instance, up to the numbers
    passed: bool
    log_probability: float


@torch.inference_mode()
def draft(parts: PlusParts, task: Task, matches: Sequence[Match], rng: np.random.Generator) -> list[Draft]:
    """In the order of preference: by the matches' distance, then each domain's best match, then its second best."""
    settings, codec = parts.config.plus, parts.codec
    instances = [codec.instance(match, task) for match in matches]
    context, sources, domains, scores = parts.editor.sketch(codec.encode_equations(task), instances)
    constraints = [
        Constraints(codec, task, it, parts.training_phrases.phrases if settings.constraints else None) for it in matches
    ]
    samples = sample(parts.editor, context, sources, constraints, settings, rng)
    if settings.constraints:
        samples = [it for it in samples if _is_coherent(parts, it.pieces, matches[it.sketch])]
    scripts = {script.text: (script, it) for it in samples for script in [codec.decode(it.pieces, task)]}
    verdicts = parts.checker.check(task.system, list(scripts), settings.write_threshold)
    drafts = []
    for (script, drawn), verdict in zip(scripts.values(), verdicts, strict=True):
        sketch = instances[drawn.sketch].pieces
        is_copy = drawn.pieces[: sketch.index(ANSWER) + 1] == sketch[: sketch.index(ANSWER) + 1]
        # The two networks must agree on what is asked, or the answer key could be another unknown's.
        passed = verdict.agrees and verdict.asks == tuple(script.asks)
        match, domain = matches[drawn.sketch], domains[drawn.sketch]
        amounts = _amounts(script, task)
        answer, values = answer_text(amounts) if amounts else "", tuple(value for value, _ in amounts)
        units = tuple(unit for _, unit in amounts)
        drafts.append(Draft(script.text, answer, values, units, match, domain, is_copy, passed, drawn.log_probability))
    seen: Counter[int] = Counter()
    turns = {}
    for at in sorted(range(len(matches)), key=lambda at: -scores[at]):
        turns[id(matches[at])] = seen[domains[at]], at
        seen[domains[at]] += 1
    return sorted(drafts, key=lambda it: (round(it.match.distance, 1), turns[id(it.match)], -it.log_probability))


def _is_coherent(parts: PlusParts, pieces: list[int], match: Match) -> bool:
    known, words = parts.training_phrases.patterns, [parts.codec.vocabulary[piece] for piece in pieces]
    found = list(parts.training_phrases.word_lists.patterns(words, match.entry.story.scenario))
    return bool((known.take(known.searchsorted(found), mode="clip") == found).all())


def _amounts(script: WriterOutput, task: Task) -> list[tuple[Fraction, str]]:
    """A unit counts as known only when the text holds its words."""
    assert task.solution is not None
    said = _stems(script.text) | ({"%"} if "percent" in script.text else set())
    return [(task.solution[name], unit if _stems(unit) <= said else "") for name, unit in script.asks.items()]


def _stems(text: str) -> set[str]:
    return {singular(word.lower()) for word in tokenize(text).words}
