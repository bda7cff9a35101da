"""GSM8K and MathCAMPS. Each gives a problem's steps, which are joined here into equations."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction

from model.algebra import EquationError, parse, solve
from model.algebra.expressions import decimal_text
from model.systems.plus.english.reader_text import ReaderText
from model.text.tokens import normalize
from pipeline.common.downloads import pinned_files, read_pinned
from pipeline.reader.word_problem import WordProblem

_CALCULATION = re.compile(r"<<([-+*/(). 0-9]+)=([0-9]*\.?[0-9]+)>>")  # <<48/2=24>>
_NUMERAL = re.compile(r"[0-9]*\.?[0-9]+")
_STEP = re.compile(r"\[\[var (.+?) = (.+?)\]\]")  # [[var k = (5840 - 1699)]]
_QUESTION = re.compile(r"\[\[question \w+ = \[(.+?)\]\]\]")
_LETTER = re.compile(r"[a-z]")
_ANSWER_TOLERANCE = Fraction(1, 10**6)


def read_gsm8k() -> Iterator[WordProblem]:
    for number, line in enumerate(read_pinned("gsm8k/train.jsonl").splitlines()):
        record = json.loads(line)
        text = normalize(record["question"])
        expression = joined_calculations(record["answer"], stated=ReaderText.of(text).values)
        answer = record["answer"].rpartition("####")[2].replace(",", "")
        if expression and _gives(f"x = {expression}", unknown="x", answer=answer):
            yield WordProblem(id=f"gsm8k.{number}", text=text, equations=f"x = {expression}", asks=("x",))


def joined_calculations(solution: str, stated: list[Fraction]) -> str | None:
    """Return the last calculation, with the earlier ones in place of their results.

    Return None if one is left over, or if a number may be either a result or one that the text states.
    """
    calculations: dict[Fraction, str] = {}
    unused: set[Fraction] = set()
    joined = None
    for calculation, result in _CALCULATION.findall(solution):
        if _NUMERAL.fullmatch(calculation.strip()):
            continue
        values = {Fraction(numeral) for numeral in _NUMERAL.findall(calculation)}
        if values & calculations.keys() & set(stated):
            return None
        joined = _NUMERAL.sub(lambda numeral: calculations.get(Fraction(numeral[0]), numeral[0]), calculation)
        unused -= values
        unused.add(Fraction(result))
        calculations[Fraction(result)] = f"({joined})"
    return joined if len(unused) == 1 else None


def read_mathcamps() -> Iterator[WordProblem]:
    """Yield the first problem of each series. The others follow up on it, and can't be read alone."""
    for name in pinned_files():
        if not name.startswith("mathcamps/"):
            continue
        for record, *_ in json.loads(read_pinned(name)):
            problem = mathcamps_problem(record)
            if problem is not None:
                yield problem


def mathcamps_problem(record: dict[str, str]) -> WordProblem | None:
    """Return the problem if its steps give its answer, and its text states all of their numbers."""
    steps = record["symbolic-struct"]
    question = _QUESTION.search(steps)
    asked = _LETTER.findall(question[1]) if question else []
    if len(asked) != 1 or "%" in steps or "//" in steps:  # equations have no remainders
        return None

    definitions: dict[str, str] = {}
    equations = []
    for left, right in _STEP.findall(steps):
        right = _LETTER.sub(lambda letter: definitions.get(letter[0], letter[0]), right.replace("**", "^"))
        if _LETTER.fullmatch(left):
            definitions[left] = f"({right})"
        else:
            equations.append(f"{right} = {left}")
    if asked[0] in definitions:
        equations.append(f"{asked[0]} = {definitions[asked[0]]}")
    if len(equations) != 1:
        return None

    equation = _LETTER.sub("x", equations[0])
    text = normalize(record["statement"])
    stated = {decimal_text(value) for value in ReaderText.of(text).values}
    needed = {decimal_text(Fraction(numeral)) for numeral in _NUMERAL.findall(equation)}
    is_a_figure = "perimeter" in text or "^" in equation  # these imply a 2, a 3 or a 4
    if not needed <= stated | ({"2", "3", "4"} if is_a_figure else set()):
        return None
    if not _gives(equation, unknown="x", answer=record["answer"]):
        return None
    return WordProblem(id=f"mathcamps.{record['id']}", text=text, equations=str(parse(equation)), asks=("x",))


def _gives(equations: str, unknown: str, answer: str) -> bool:
    try:
        stated = Fraction(answer.strip())
        solutions = solve(parse(equations))
    except (EquationError, ValueError):
        return False
    return any(abs(solution[unknown].number - stated) < _ANSWER_TOLERANCE for solution in solutions)
