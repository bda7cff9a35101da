"""The steps that are only words: what the unknowns stand for, and the answer."""

import re

from ..algebra.characters import CURRENCY_SIGNS
from ..algebra.solved import SolvedEquations
from ..algebra.units import UNITS
from ..problem import Amount, Problem, Step
from ..systems.editing.remarks import split_key
from ..text.english import listed
from .asked import Asked
from .meanings import meaning_of_the_question
from .plurals import in_the_plural
from .questions import Reading, asks_for_an_extreme, read_question

_LABEL_BY_SIZE = re.compile(r"\banswer\b")
_SINGULAR_LABEL = re.compile(
    r"(?:(?:first|second|third|fourth|smaller|larger|smallest|largest) )?"
    r"(?:number|price|cost|length|width|height|age|speed|amount|angle|weight|time|distance|integer)\b"
)


def meaning_steps(problem: Problem, equations: SolvedEquations, asked: Asked) -> list[Step]:
    """Say what the asked unknowns stand for. An unknown whose value another shares can't be told from it."""
    if not problem.checked or asked.kind in ("other", "remainder") or len(asked.solutions) > 1:
        return []
    values = [value.text for value in asked.solutions[0].values()]
    meanings = []
    for name, amount in zip(asked.names, problem.amounts, strict=True):
        meaning = _meaning(problem, amount, asked, is_bounded=bool(equations.bound))
        is_its_own_name = meaning.startswith(f"the value of {name}") and len(meaning.split()[3]) == len(name)
        if meaning and not is_its_own_name and values.count(asked.solutions[0][name].text) == 1:
            meanings.append(f"{name} be {meaning}")
    return [Step(f"Let {listed(meanings)}.")] if meanings else []


def _meaning(problem: Problem, amount: Amount, asked: Asked, is_bounded: bool) -> str:
    unit = amount.unit
    is_a_word = bool(unit) and unit not in CURRENCY_SIGNS + "%"
    if is_bounded or asked.kind in ("down", "up"):
        # The question asks for the most or the fewest, which the unknown itself is not.
        is_counted = is_a_word and re.search(rf"(many|number of)( \w+)? {re.escape(unit)}\b", problem.text)
        if is_counted or (is_a_word and is_bounded):
            return f"the number of {in_the_plural(unit, problem.text)}"
        if is_bounded and unit and unit in CURRENCY_SIGNS:
            return "the amount of money"
        return "the number" if is_bounded and not unit else ""

    if len(problem.amounts) > 1:
        return _by_its_label(amount, problem)
    meaning = _reading(problem).meaning or meaning_of_the_question(problem.text, unit=unit)
    if not meaning:
        return _by_its_unit(unit, problem.text, is_percent=asked.kind == "percent")
    return f"{meaning}, as a decimal" if asked.kind == "percent" else _with_its_unit(meaning, unit, problem.text)


def _by_its_label(amount: Amount, problem: Problem) -> str:
    """Say what one of several values is, in the words that tell it from the others in the answer."""
    unit = in_the_plural(amount.unit, problem.text)
    label = amount.label.removeprefix("the ")
    if amount.label == amount.unit or (label == "number" and unit.isalpha()):
        return f"the number of {unit}"
    if _LABEL_BY_SIZE.search(label) or ": " not in problem.answer:
        return ""
    if _SINGULAR_LABEL.match(label):
        return _with_its_unit(f"the {label}", unit, problem.text)
    if unit and label.startswith(f"{unit} "):
        return f"the number of {label}"
    quantity = "the value"
    if unit and unit != "%":
        quantity = "the amount" if unit in CURRENCY_SIGNS else f"the number of {unit}"
    if label.startswith(("at ", "in ", "on ")):
        return f"{quantity} {label}"
    return f"{quantity} for {label}" if label.istitle() else f'{quantity} for "{label}"'


def _with_its_unit(meaning: str, unit: str, text: str) -> str:
    is_a_word = bool(unit) and unit not in CURRENCY_SIGNS + "%"
    if not is_a_word or unit in meaning or "number of" in meaning:
        return meaning
    return f"{meaning} (in {in_the_plural(unit, text)})"


def _by_its_unit(unit: str, text: str, is_percent: bool) -> str:
    if unit == "%":
        return "the percent asked for" + (", as a decimal" if is_percent else "")
    if unit and unit in CURRENCY_SIGNS:
        return "the amount of money asked for"
    if unit in UNITS:
        unit = UNITS[unit].plural
    return f"the number of {in_the_plural(unit, text)} asked for" if unit else "the number asked for"


def answer_step(problem: Problem) -> Step:
    statement = _reading(problem).statement if problem.checked and len(problem.amounts) == 1 else ""
    if statement:
        return Step(statement)
    key = split_key(problem.answer)
    answer = key.prefix + key.values
    if len(problem.amounts) == 1 and re.fullmatch(r"[a-z]+: [0-9]+", answer):
        answer = answer.replace(":", "")  # row 15
    if len(problem.amounts) > 1 and ": " in answer and " or " not in answer:
        return Step(_labelled_statement(answer))
    return Step(f"The answer is {answer}.")


def _labelled_statement(answer: str) -> str:
    """Turn `length: 9 m; width: 4 m` into a sentence."""
    pairs = [part.rpartition(": ")[::2] for part in answer.split("; ")]
    if not all(label for label, _ in pairs):
        return f"The answer is {answer}."
    if all(_SINGULAR_LABEL.match(label) and label != "number" for label, _ in pairs):
        return "T" + listed([f"the {label} is {value}" for label, value in pairs])[1:] + "."
    return f"The answers are {listed([f'{value} ({label})' for label, value in pairs])}."


def _reading(problem: Problem) -> Reading:
    key = split_key(problem.answer)
    if " = " in key.values:
        return Reading()
    prefix = "" if key.prefix in ("at most ", "at least ") and asks_for_an_extreme(problem.text) else key.prefix
    return read_question(problem.text, answer=prefix + key.values, unit=problem.amounts[0].unit)
