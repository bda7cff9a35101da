"""The figures that need no judge: speed, the checker's verdicts on labelled texts, and variety."""

import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from model.api import ProblemGenerator, solve_equations
from model.problem import Problem
from model.systems.base import GenerationOptions
from model.systems.checkpoint import load_system_as
from model.systems.plus.paraphrasing import repeats_a_training_story
from model.systems.plus.system import DiskPlus
from pipeline.common.tables import Row
from pipeline.evaluation.judging.json_lines import read_lines
from pipeline.evaluation.judging.records import scenario_or_source
from pipeline.evaluation.judging.sets import FOLDER, classroom_set
from pipeline.evaluation.judging.subjects import THINGS, subject_of

_ITEM_STRIDE = 5  # only every fifth item is used, since many problems for a rare shape take a while
_PROBLEMS_PER_ITEM = 5
_ENOUGH_SCENARIOS = 3
_FIRST_EQUATIONS = "x + y = 40; 5x + 3y = 180"
_MAXRSS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # macOS counts bytes, and Linux kilobytes


def measure(part: str, plus_folder: Path) -> Row:
    """Return all these figures for a disk-plus checkpoint."""
    plus = load_system_as(DiskPlus, plus_folder)
    generator = ProblemGenerator(plus)
    all_equations = [item["equations"] for item in classroom_set(part)]
    equations = all_equations[::_ITEM_STRIDE]
    return {
        "speed": speed_figures(generator, folder=plus_folder, equations=equations),
        "check": check_figures(generator, part),
        "variety": variety_figures(plus, equations),
        "writer": writer_figures(plus, all_equations),
    }


def check_figures(generator: ProblemGenerator, part: str) -> Row:
    """Count the right texts that the checker accepts, and the near misses that it wrongly accepts too."""
    cases = read_lines(FOLDER / f"checks.{part}.jsonl")
    right_accepted = 0
    misses_accepted: Counter[str] = Counter()
    for case in cases:
        if generator.check(case["equations"], case["text"]).agrees:
            right_accepted += 1
        if generator.check(case["equations"], case["miss"]).agrees:
            misses_accepted[case["kind"]] += 1
    return {
        "n": len(cases),
        "right_accepted": right_accepted,
        "misses_accepted": misses_accepted.total(),
        "by_kind": dict(misses_accepted),
    }


def variety_figures(plus: DiskPlus, equations: Sequence[str]) -> Row:
    """Ask for five problems for each system of equations, and count how varied and how new they are."""
    counts = {"n": len(equations), "five_problems": 0, "by_the_model": 0, "of_those_repeats": 0, "three_settings": 0}
    counts["three_stories"] = 0  # where one story in two themes counts once
    for seed, typed in enumerate(equations):
        problems = plus.write(solve_equations(typed), GenerationOptions(count=_PROBLEMS_PER_ITEM, seed=seed))
        if len(problems) == _PROBLEMS_PER_ITEM:
            counts["five_problems"] += 1

        scenarios = _scenarios_about_things(problems)
        if len(scenarios) >= _ENOUGH_SCENARIOS:
            counts["three_settings"] += 1
        if len({scenario.partition("@")[0] for scenario in scenarios}) >= _ENOUGH_SCENARIOS:
            counts["three_stories"] += 1

        for problem in problems:
            if problem.method == "model":
                counts["by_the_model"] += 1
                if repeats_a_training_story(plus.parts, problem.text):
                    counts["of_those_repeats"] += 1
    return counts


def _scenarios_about_things(problems: Sequence[Problem]) -> set[str]:
    scenarios = set()
    for problem in problems:
        scenario = scenario_or_source(problem)
        if scenario and subject_of(problem.method, scenario) == THINGS:
            scenarios.add(scenario)
    return scenarios


def writer_figures(plus: DiskPlus, equations: Sequence[str]) -> Row:
    """Ask for one problem for each system of equations, and count those that the writer wrote."""
    counts = {"n": len(equations), "by_the_model": 0, "of_those_repeats": 0}
    for seed, typed in enumerate(equations):
        (problem,) = plus.write(solve_equations(typed), GenerationOptions(seed=seed))
        if problem.method == "model":
            counts["by_the_model"] += 1
            counts["of_those_repeats"] += repeats_a_training_story(plus.parts, problem.text)
    return counts


def speed_figures(generator: ProblemGenerator, folder: Path, equations: Sequence[str]) -> Row:
    """Time the first problem in a new process, from its start, and later ones in this process.

    The memory is the peak of a command that writes a problem for each system of equations.
    """
    command = [sys.executable, "-m", "model", "generate", "--model", str(folder)]
    started = time.perf_counter()
    subprocess.run([*command, _FIRST_EQUATIONS], check=True, capture_output=True)
    first_seconds = time.perf_counter() - started

    subprocess.run([*command, "--input", "-"], input="\n".join(equations).encode(), check=True, capture_output=True)
    megabytes = _peak_megabytes_of_children()

    seconds = []
    for seed, typed in enumerate(equations):
        started = time.perf_counter()
        generator.generate(typed, seed=seed)
        seconds.append(time.perf_counter() - started)
    return {
        "first_seconds": round(first_seconds, 1),
        "median_seconds": round(statistics.median(seconds), 2),
        "megabytes": megabytes,
    }


def _peak_megabytes_of_children() -> int | None:
    """Return the most memory that a finished child process held. Windows keeps no such record."""
    if sys.platform == "win32":
        return None
    import resource

    return round(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / _MAXRSS_PER_MEGABYTE)
