"""Comparing a judge's answers with the equations' solutions."""

import math
from collections.abc import Sequence
from fractions import Fraction

from model.stories.index import PUZZLE
from pipeline.common.tables import Row
from pipeline.evaluation.judging.subjects import BARE_NUMBERS, FORMULAS, SUBJECTS, THINGS, subject_of

_LARGEST_ANSWER = Fraction(10**300)  # a float holds little more


def is_right(output: Row, label: Row) -> bool:
    """Tell whether the judge finds the problem sensible, and answers it with the solver's values.

    Where the output has an answer key, the answers must be exactly its values, in its order.
    """
    answers = [_as_float(answer) for answer in label["answers"]]
    if not answers or not label["sensible"]:
        return False

    key = output["key"]
    if key:
        return len(key) == len(answers) and all(_equal(*pair) for pair in zip(answers, key, strict=True))

    solved_values = []
    for solution in output["solutions"]:
        solved_values += solution
    return all(any(_equal(answer, value) for value in solved_values) for answer in answers)


def summaries(judged: Sequence[Row]) -> dict[str, dict[str, Row]]:
    """Return the summary of each system on each set, by set and then by system."""
    groups: dict[tuple[str, str], list[Row]] = {}
    for output in judged:
        groups.setdefault((output["set"], output["system"]), []).append(output)

    figures: dict[str, dict[str, Row]] = {}
    for (set_name, system), outputs in groups.items():
        figures.setdefault(set_name, {})[system] = summary(outputs)
    return figures


def summary(judged: Sequence[Row]) -> Row:
    """Count the outputs of each kind, and the right ones among them.

    `stories` are all but the literal puzzles, and `puzzles` the composed ones among them that are about bare numbers.
    Each written output is also counted under exactly one of `SUBJECTS`.
    """
    kinds: dict[str, list[Row]] = {"written": [], "checked": [], "stories": [], "puzzles": []}
    for subject in SUBJECTS:
        kinds[subject] = []
    for output in judged:
        method = output["method"]
        if not method:
            continue
        kinds["written"].append(output)
        if output["checked"]:
            kinds["checked"].append(output)
        if method != "literal":
            kinds["stories"].append(output)
        if output["setting"] == PUZZLE:
            kinds["puzzles"].append(output)
        kinds[subject_of(method, output["setting"])].append(output)
        kinds.setdefault(method, []).append(output)

    counts: Row = {"n": len(judged)}
    for kind, outputs in kinds.items():
        counts[kind] = {"n": len(outputs), "right": sum(output["right"] for output in outputs)}
    return counts


def headlines(figures: dict[str, dict[str, Row]]) -> list[str]:
    """Return a line for each set, on how many of its equations get a story from disk-plus."""
    lines = []
    for set_name, systems in figures.items():
        if "disk-plus" in systems:
            counts = systems["disk-plus"]
            stories = counts[THINGS]
            lines.append(
                f"{set_name}: {stories['n']} of {counts['n']} get a story about things, and {stories['right']} a right"
                f" one; {counts[FORMULAS]['n']} get formulas, and {counts[BARE_NUMBERS]['n']} bare numbers"
            )
    return lines


def _as_float(answer: str) -> float:
    clamped = max(-_LARGEST_ANSWER, min(Fraction(answer), _LARGEST_ANSWER))
    return float(clamped)


def _equal(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=1e-6, abs_tol=1e-5)
