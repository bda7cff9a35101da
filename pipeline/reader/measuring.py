"""Running the English reader over held-out cases, choosing its thresholds, and counting its verdicts."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations
from pathlib import Path

import torch

from model import PACKAGED_MODEL
from model.algebra import parse
from model.problem import Verdict
from model.systems.checkpoint import load_system_as
from model.systems.plus.checker.verdicts import NO_QUESTION, asks_a_question
from model.systems.plus.english.checker import OVERLOOKED_PHRASE, Candidate, Thresholds, verdict_of
from model.systems.plus.english.notation import write_reading
from model.systems.plus.english.reader_text import ReaderText
from model.systems.plus.parts import PlusParts
from model.systems.plus.system import DiskPlus
from pipeline.common.processes import worker_pool
from pipeline.reader.cases import Case
from pipeline.reader.folders import load_checker

# On validation data.
_MOST_MISSES_CONFIRMED = 0.015
_MOST_RIGHT_DISAGREED = 0.035
_LEVELS = tuple(permille / 1000 for permille in range(300, 1000, 2))


@dataclass(frozen=True)
class Evidence:
    case: Case
    has_question: bool
    candidates: list[Candidate]
    fit_of_the_given: float  # the reader's score for the given equations, when it does not write any itself
    small_reader: Verdict


def gather_evidence(folder: Path, cases: Sequence[Case], workers: int) -> list[Evidence]:
    if workers <= 1:
        return [_evidence(folder, case) for case in cases]
    with worker_pool(workers) as pool:
        return list(pool.map(partial(_evidence_in_a_worker, folder), cases, chunksize=16))


_checker_in = cache(load_checker)


def _evidence_in_a_worker(folder: Path, case: Case) -> Evidence:
    torch.set_num_threads(1)
    return _evidence(folder, case)


def _evidence(folder: Path, case: Case) -> Evidence:
    checker = _checker_in(folder)
    text = ReaderText.of(case.text)
    system = parse(case.equations)
    has_question = asks_a_question(text.words)
    small_reader = _small_reader_verdict(case)
    memory = checker.encode(text)
    if memory is None or not has_question or OVERLOOKED_PHRASE.search(case.text):
        return Evidence(case, has_question=has_question, candidates=[], fit_of_the_given=0.0, small_reader=small_reader)

    given = []
    for count in range(1, len(system.unknowns) + 1):
        for asks in combinations(system.unknowns, count):
            symbols = write_reading(text, system, asks)
            if symbols is not None:
                given.append(symbols)
    fit = max(checker.fits(memory, given), default=0.0)
    candidates = checker.candidates(memory, text, system)
    return Evidence(case, has_question=True, candidates=candidates, fit_of_the_given=fit, small_reader=small_reader)


@cache
def _packaged_parts() -> PlusParts:
    return load_system_as(DiskPlus, PACKAGED_MODEL, "cpu").parts


def _small_reader_verdict(case: Case) -> Verdict:
    parts = _packaged_parts()
    (verdict,) = parts.checker.check(parse(case.equations), [case.text], threshold=parts.config.plus.check_threshold)
    return verdict


def verdict_for(evidence: Evidence, thresholds: Thresholds) -> Verdict:
    if not evidence.has_question:
        return Verdict(agrees=False, reason=NO_QUESTION)
    return verdict_of(evidence.candidates, thresholds, second_opinion=evidence.small_reader.confidence)


def _by_reading(evidence: Evidence) -> float:
    unscored = [replace(candidate, fit=1.0) for candidate in evidence.candidates]
    return verdict_of(unscored, Thresholds()).confidence


# The ways to get a confidence that a text agrees. The checker uses the last.
METHODS: dict[str, Callable[[Evidence], float]] = {
    "reading": _by_reading,
    "scoring": lambda evidence: evidence.fit_of_the_given,
    "both": lambda evidence: verdict_of(evidence.candidates, Thresholds()).confidence,
    "small reader": lambda evidence: evidence.small_reader.confidence,
    "all three": lambda evidence: verdict_for(evidence, Thresholds()).confidence,
}


def lowest_safe_level(all_evidence: Sequence[Evidence], method: str) -> float:
    """Return the lowest threshold at which the method confirms few enough of the wrong texts."""
    confidences = [METHODS[method](evidence) for evidence in all_evidence if not evidence.case.is_right]
    for level in _LEVELS:
        if sum(confidence >= level for confidence in confidences) <= _MOST_MISSES_CONFIRMED * len(confidences):
            return level
    return _LEVELS[-1]


def choose_thresholds(all_evidence: Sequence[Evidence]) -> Thresholds:
    agrees = lowest_safe_level(all_evidence, "all three")
    right = [evidence for evidence in all_evidence if evidence.case.group == "real problems"]
    for level in _LEVELS[::5]:
        thresholds = Thresholds(agrees=agrees, disagrees=level)
        if sum(verdict_for(evidence, thresholds).disagrees for evidence in right) <= _MOST_RIGHT_DISAGREED * len(right):
            break
    return thresholds


def count_verdicts(cases: Sequence[Case], verdicts: Sequence[Verdict]) -> dict[str, dict[str, int]]:
    """Return the number of each verdict, for each group of cases and for each kind within it."""
    counts: dict[str, Counter[str]] = {}
    for case, verdict in zip(cases, verdicts, strict=True):
        for name in (case.group, f"{case.group}: {case.kind}"):
            counts.setdefault(name, Counter({"texts": 0, "agrees": 0, "disagrees": 0, "can't tell": 0}))
            counts[name].update(["texts", verdict.verdict])
    return {name: dict(counts[name]) for name in sorted(counts)}


def compare_methods(all_evidence: Sequence[Evidence]) -> dict[str, dict[str, float]]:
    """Return each method's safe threshold, and how many texts of each group it confirms there."""
    figures = {}
    for method, confidence_of in METHODS.items():
        level = lowest_safe_level(all_evidence, method)
        confirmed = dict.fromkeys((evidence.case.group for evidence in all_evidence), 0)
        for evidence in all_evidence:
            confirmed[evidence.case.group] += confidence_of(evidence) >= level
        figures[method] = {"threshold": level, **confirmed}
    return figures
