"""The training split's clean pairs. They train both networks and suggest shapes, but never enter the pool."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from model.algebra import EquationError, Solution, System, parse, solve
from model.stories.conditions import Conditions
from model.stories.story import Story
from model.stories.task import Task
from model.systems.plus.writer.codec import HOLE
from pipeline.common.tables import PAIRS, SPLITS, Row

_NUMERAL = re.compile(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?|\.[0-9]+")  # 12, 1,200.50 or .5
_TEMPLATE_CHARACTERS = ("{", "}", HOLE)
_ANSWER_TOLERANCE = 0.011  # a stated answer may be rounded or cut to two places


@dataclass(frozen=True)
class RealPair:
    """A problem of the corpus, with its solved equations."""

    text: str
    system: System
    task: Task
    asks: list[str]  # the unknowns whose values the stated answer holds


def training_rows() -> list[Row]:
    """Return the rows of the training split whose equations give their stated answer."""
    splits = SPLITS.by_id("split")
    rows = []
    for row in PAIRS.read():
        if splits[row["id"]]["split"] == "train" and row["gives_answer"]:
            rows.append(row)
    return rows


def real_pairs_of(rows: Sequence[Row]) -> list[RealPair]:
    """Return a pair for each row that has rational solutions, and whose answer shows which unknowns are asked for."""
    pairs = []
    for row in rows:
        system = parse(row["equations"])
        try:
            solutions = solve(system)
        except EquationError:
            continue
        asks = _asked_unknowns(system, solutions, answer=row["answer"] or "")
        task = Task.of(system, solutions)
        if task is not None and asks:
            pairs.append(RealPair(text=row["text"], system=system, task=task, asks=asks))
    return pairs


def _asked_unknowns(system: System, solutions: list[Solution], answer: str) -> list[str]:
    """Return the only unknown, or else those whose value stands in the answer."""
    if len(system.unknowns) == 1:
        return list(system.unknowns)

    stated_sizes = [float(numeral.replace(",", "")) for numeral in _NUMERAL.findall(answer)]
    asks = []
    for name in system.unknowns:
        if any(_is_stated(solution[name].number, stated_sizes) for solution in solutions):
            asks.append(name)
    return asks


def _is_stated(value: Fraction, stated_sizes: list[float]) -> bool:
    return any(abs(abs(float(value)) - size) < _ANSWER_TOLERANCE for size in stated_sizes)


def as_story(pair: RealPair) -> Story | None:
    """Return the pair as a story, with a slot for each number, and with only the fields that the writer reads.

    Return None unless it has one unknown, and the numbers that its text has in digits are just those of its equations.
    """
    if len(pair.task.unknowns) > 1:
        return None
    if any(character in pair.text for character in _TEMPLATE_CHARACTERS):
        return None
    stated_values = {_value_of(numeral) for numeral in _NUMERAL.findall(pair.text)}
    if stated_values != set(pair.task.slots):
        return None

    def slot_for(numeral: re.Match[str]) -> str:
        index = pair.task.slots.index(_value_of(numeral.group()))
        return f"{{n{index}}}"

    return Story(
        scenario="",
        topic="",
        template=_NUMERAL.sub(slot_for, pair.text),
        pattern="",
        numbers={f"n{index}": value for index, value in enumerate(pair.task.slots)},
        asks=pair.task.unknowns,
        units={},
        meanings={},
        conditions=Conditions(),
    )


def _value_of(numeral: str) -> Fraction:
    return Fraction(numeral.replace(",", ""))
