"""The figures that need no judge: `check` on labelled texts, variety, and speed."""

import json
import resource
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from model.algebra import parse, solve
from model.api import ProblemGenerator
from model.systems.plus.parts import PlusParts
from model.systems.plus.selection import offers
from model.text.tokens import tokenize
from pipeline.common.tables import Row
from pipeline.evaluation.judging.sets import FOLDER
from pipeline.synthesis.repeats import fingerprint

_PROBLEMS = 5


def check_figures(parts: PlusParts, part: str) -> Row:
    generator = ProblemGenerator(parts)
    cases = [json.loads(line) for line in (FOLDER / f"checks.{part}.jsonl").read_text().splitlines()]
    misses = Counter(case["kind"] for case in cases if generator.check(case["equations"], case["miss"]).agrees)
    accepted = sum(generator.check(case["equations"], case["text"]).agrees for case in cases)
    return {"n": len(cases), "right_accepted": accepted, "misses_accepted": misses.total(), "by_kind": dict(misses)}


def variety_figures(parts: PlusParts, items: Sequence[Row]) -> Row:
    spans, repeats = [], []
    for seed, item in enumerate(items):
        system = parse(item["equations"])
        found = offers(parts, system, solve(system), _PROBLEMS, None, seed)
        written = [tokenize(offer.text).words for offer in found if offer.method == "model"]
        repeats += [fingerprint(words, parts.codec) in parts.training_phrases.fingerprints for words in written]
        spans.append((len(found), len({offer.scenario for offer in found if offer.scenario})))
    return {
        "n": len(items),
        "five_problems": sum(count == _PROBLEMS for count, _ in spans),
        "by_the_model": len(repeats),
        "of_those_repeats": sum(repeats),
        "three_settings": sum(settings >= 3 for _, settings in spans),
    }


def speed_figures(parts: PlusParts, folder: Path, items: Sequence[Row]) -> Row:
    """The first problem is timed in a new process, from its start."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "model", "generate", "--model", str(folder)]
    subprocess.run([*command, "x + y = 40; 5x + 3y = 180"], check=True, capture_output=True)
    first, generator, seconds = time.perf_counter() - started, ProblemGenerator(parts), []
    subprocess.run(
        [*command, "--input", "-"],
        input="\n".join(it["equations"] for it in items).encode(),
        check=True,
        capture_output=True,
    )
    for seed, item in enumerate(items):
        started = time.perf_counter()
        generator.generate(item["equations"], seed=seed)
        seconds.append(time.perf_counter() - started)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return {
        "first_seconds": round(first, 1),
        "median_seconds": round(statistics.median(seconds), 2),
        "megabytes": round(peak),
    }
