"""The training split's clean pairs. They train both networks and suggest shapes, but never enter the pool."""

import re
from dataclasses import dataclass
from fractions import Fraction

from model.algebra import EquationError, System, parse, solve
from model.stories.conditions import Conditions
from model.stories.story import Story
from model.stories.task import Task
from pipeline.common.tables import PAIRS, SPLITS, Row

_NUMERAL = re.compile(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?|\.[0-9]+")


@dataclass(frozen=True)
class RealPair:
    text: str
    system: System
    task: Task
    asks: list[str]  # the unknowns whose values the stated answer holds


def training_rows() -> list[Row]:
    splits = SPLITS.by_id("split")
    rows = PAIRS.read()
    return [row for row in rows if splits[row["id"]]["split"] == "train" and row["gives_answer"]]


def real_pair(row: Row) -> RealPair | None:
    """None unless the stated answer shows which unknowns are asked for."""
    system = parse(row["equations"])
    try:
        solutions = solve(system)
    except EquationError:
        return None
    stated = [float(number.replace(",", "")) for number in _NUMERAL.findall(row["answer"] or "")]
    asks = [
        name
        for name in system.unknowns
        if len(system.unknowns) == 1
        or any(abs(abs(float(it[name].number)) - value) < 0.011 for it in solutions for value in stated)
    ]
    task = Task.of(system, solutions)
    return RealPair(row["text"], system, task, asks) if task and asks else None


def as_story(pair: RealPair) -> Story | None:
    """For a pair with one unknown whose numbers all stand in digits, in the text and the equations alike."""
    numbers = {f"n{at}": value for at, value in enumerate(pair.task.slots)}
    names = {value: name for name, value in numbers.items()}
    said = [Fraction(number.replace(",", "")) for number in _NUMERAL.findall(pair.text)]
    if len(pair.task.unknowns) > 1 or set(said) != set(names) or re.search("[{}§]", pair.text):
        return None
    template = _NUMERAL.sub(lambda found: f"{{{names[Fraction(found[0].replace(',', ''))]}}}", pair.text)
    return Story("", "", template, "", numbers, pair.task.unknowns, {}, {}, Conditions())
