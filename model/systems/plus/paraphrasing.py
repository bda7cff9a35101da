"""The writer says a situation's story in other words. The rules of stories/paraphrases.py vouch for each text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...problem import Problem
from ...stories.audience import suits_the_grade
from ...stories.paraphrases import can_be_paraphrased
from ...stories.task import Task
from ...text.readback import find_mismatch
from ...text.tokens import tokenize
from ..base import Draft
from .parts import PlusParts
from .situation_problems import is_situation
from .writer.paraphrase import Paraphrases, text_instance
from .writer.repeats import fingerprint


@dataclass(frozen=True)
class _Job:
    draft: Draft
    task: Task
    problem: Problem
    rng: np.random.Generator  # its own, so that its text does not depend on the rest of the batch


def paraphrased(parts: PlusParts, drafts: Sequence[Draft]) -> list[list[Problem]]:
    """Return each draft's problems. Those that the writer can reword are reworded, all in one batch."""
    jobs = []
    for draft in drafts:
        jobs += _jobs_of(parts, draft)
    reworded = {}
    if jobs:
        for job, problem in zip(jobs, _reword(parts, jobs), strict=True):
            reworded[id(job.problem)] = problem

    finished = []
    for draft in drafts:
        problems = [reworded.get(id(problem), problem) for problem in draft.problems]
        are_distinct = len({problem.text for problem in problems}) == len(problems)
        finished.append(problems if are_distinct else draft.problems)
    return finished


def _jobs_of(parts: PlusParts, draft: Draft) -> list[_Job]:
    options = draft.options
    settings = parts.config.plus
    # No rule of English may touch a pupil's name. A version and a skill's problem keep the words that were asked for.
    if options.fast or options.audience.names or options.like or options.stories:
        return []
    if not settings.paraphrases or draft.equations.extension:
        return []
    task = Task.of(draft.equations.system, draft.equations.solutions)
    if task is None or not parts.codec.holds(task):
        return []

    jobs = []
    rngs = np.random.default_rng(options.seed).spawn(len(draft.problems))
    for problem, rng in zip(draft.problems, rngs, strict=True):
        is_short_enough = len(tokenize(problem.text)) <= settings.max_tokens
        if is_situation(problem) and is_short_enough and can_be_paraphrased(problem.text):
            jobs.append(_Job(draft=draft, task=task, problem=problem, rng=rng))
    return jobs


def _reword(parts: PlusParts, jobs: Sequence[_Job]) -> list[Problem]:
    """Return each job's problem with a new text, or as it was if the writer gave none that will do."""
    from .writer.sampling import sample  # it imports torch

    settings = parts.config.plus
    sketches = parts.writer.sketch(
        equations=[parts.codec.encode_equations(job.task) for job in jobs],
        instances=[text_instance(job.problem.text, job.task, parts.codec) for job in jobs],
        fits=[True] * len(jobs),
        edit_level=settings.edit_level,
    )
    allowed = [Paraphrases(job.problem.text, job.task, parts.codec, guides=settings.constraints) for job in jobs]
    texts: list[list[str]] = [[] for _ in jobs]
    rngs = [job.rng for job in jobs]
    for drawn in sample(parts.writer, sketches, constraints=allowed, settings=settings, rngs=rngs):
        index = drawn.story_index
        text = allowed[index].text_of(drawn.pieces)
        if text and _will_do(text, jobs[index]):
            texts[index].append(text)

    problems = []
    for job, its_texts, domain in zip(jobs, texts, sketches.domains, strict=True):
        if its_texts:
            newest = min(its_texts, key=lambda text: repeats_a_training_story(parts, text))
            problems.append(replace(job.problem, text=newest, method="model", domain=domain))
        else:
            problems.append(job.problem)
    return problems


def _will_do(text: str, job: _Job) -> bool:
    if text == job.problem.text or not suits_the_grade(text, job.draft.options.audience.grade):
        return False
    return find_mismatch(text, job.draft.equations.typed) is None


def repeats_a_training_story(parts: PlusParts, text: str) -> bool:
    """Tell whether the writer was trained on this text, up to names and numbers."""
    return fingerprint(tokenize(text).words, parts.codec) in parts.training_phrases.fingerprints
