"""New numbers in a teacher's own text, where each can be placed without doubt."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction

from ...algebra import System
from ...algebra.expressions import Number, decimal_text
from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import digits_of
from ...problem import Problem
from ...text.agreement import agree_articles
from ...text.readback import find_mismatch
from ..amounts import amount_with_value
from ..editing.keys import with_amounts
from ..editing.remarks import split_key

_NUMBER = re.compile(
    r"""
    (?P<article> \b[Aa]n?[ ] )?
    (?P<currency> [$€£¥₹₩₽₱] )?
    (?<![\w./])
    (?P<digits> (?:[0-9]{1,9}[ ])? [0-9]{1,9}/[1-9][0-9]{0,9} | [0-9]{1,30} (?:,[0-9]{3})* (?:\.[0-9]{1,30})? )
    (?![0-9/])
    (?P<percent> [ ]?% | [ ]percent )?
    """,
    re.VERBOSE,
)
_SPELLED_AFTER = re.compile(r"(?:st|nd|rd|th)\b")  # 2nd can't become 3nd


class Doubt(Exception):
    """The text can't safely take new numbers. The message says why."""


@dataclass(frozen=True)
class OwnWording:
    problem: Problem
    equations: SolvedEquations
    changeable: set[Fraction]  # the numbers that the text states in digits, and no more often than the equations do
    asked: list[tuple[int, str]] | None  # each value's solution and unknown; None where the key is the model's

    @classmethod
    def of(cls, problem: Problem, equations: SolvedEquations, model: Problem) -> "OwnWording":
        """`model` is the system's own problem for the same equations."""
        if problem.own_answer:
            raise Doubt("its answer is your own, and can't be worked out for other numbers")
        mismatch = find_mismatch(problem.text, equations.system)
        if mismatch:
            raise Doubt(mismatch)

        in_equations = Counter(node.value for node in equations.system.nodes() if isinstance(node, Number))
        in_text: Counter[Fraction] = Counter()
        unchangeable = {Fraction(1)}  # its noun is singular
        for mention in _NUMBER.finditer(problem.text):
            value = _value(mention)
            in_text[value] += 1
            if value not in in_equations and value != 1:
                raise Doubt(f"its {mention['digits']} is not one number of the equations")
            if _SPELLED_AFTER.match(problem.text, mention.end()):
                unchangeable.add(value)
        changeable = {value for value, count in in_text.items() if count <= in_equations[value]} - unchangeable
        if not changeable:
            raise Doubt("none of its numbers stands in digits, with only one meaning")
        return cls(problem, equations, changeable=changeable, asked=_asked(problem, equations, model))

    def with_numbers(self, system: System, equations: SolvedEquations, written: Problem) -> Problem | None:
        """Return the text with the system's numbers, or None if they would change what is more and what is less.

        `written` is the system's own problem for the new equations.
        """
        new_numbers = {}
        for old, new in zip(self.equations.system.nodes(), system.nodes(), strict=True):
            if isinstance(old, Number) and isinstance(new, Number):
                new_numbers[old.value] = new
        old_values = [*new_numbers, *_solved_values(self.equations)]
        new_values = [*(number.value for number in new_numbers.values()), *_solved_values(equations)]
        count = len(new_numbers)
        if not _in_same_order(old_values[:count], new_values[:count]):
            return None
        if not _in_same_order(old_values[count:], new_values[count:]):
            return None

        def renumbered(mention: re.Match[str]) -> str:
            value = _value(mention)
            return _restated(mention, new_numbers[value]) if value in self.changeable else mention[0]

        text = _NUMBER.sub(renumbered, self.problem.text)
        if find_mismatch(text, equations.typed):
            return None
        version = replace(
            self.problem,
            text=text,
            equations=written.equations,
            as_typed=written.as_typed,
            solutions=written.solutions,
            solution_set=written.solution_set,
            steps=(),
            choices=(),
        )
        return self._with_key(version, equations, written)

    def _with_key(self, version: Problem, equations: SolvedEquations, written: Problem) -> Problem:
        amounts = []
        if self.asked is None:
            for own, new in zip(self.problem.amounts, written.amounts, strict=True):
                amounts.append(replace(own, value=new.value, decimal=new.decimal))
            keyed = with_amounts(version, amounts, equations.typed)
            return replace(keyed, answer=split_key(written.answer).around(keyed.answer))
        for own, (index, unknown) in zip(self.problem.amounts, self.asked, strict=True):
            amounts.append(amount_with_value(own, equations.solutions[index][unknown]))
        return with_amounts(version, amounts, equations.typed)


def _asked(problem: Problem, equations: SolvedEquations, model: Problem) -> list[tuple[int, str]] | None:
    """Return where each of the key's values comes from, or None if they are the model's, in its order."""
    values = [amount.value for amount in problem.amounts]
    if not values or any("pi" in value for value in values):
        raise Doubt("its answer can't be written again for other numbers")
    if model.checked and values == [amount.value for amount in model.amounts] and len(set(values)) == len(values):
        return None
    asked = []
    for value in values:
        sources = []
        for index, solution in enumerate(equations.solutions):
            sources += [(index, unknown) for unknown in solution if solution[unknown].text == value]
        if len(sources) != 1 or equations.bound:
            raise Doubt("it is not certain which unknown its answer gives")
        asked.append(sources[0])
    return asked


def _value(mention: re.Match[str]) -> Fraction:
    value = sum((Fraction(part) for part in mention["digits"].replace(",", "").split()), start=Fraction(0))
    return value / 100 if mention["percent"] else value


def _restated(mention: re.Match[str], number: Number) -> str:
    """Write the number as the mention writes its own, with the article that then suits it."""
    value = number.value * 100 if mention["percent"] else number.value
    digits = digits_of(value, number.form) if "/" in mention["digits"] else decimal_text(value)
    if mention["currency"] and len(digits.partition(".")[2]) == 1:
        digits += "0"
    if "," in mention["digits"]:
        digits = re.sub(r"^[0-9]+", lambda whole: f"{int(whole[0]):,}", digits)
    text = (mention["currency"] or "") + digits + (mention["percent"] or "")
    if not mention["article"]:
        return text
    return mention["article"][0] + agree_articles(f"a {text}")[1:]


def _solved_values(equations: SolvedEquations) -> list[Fraction]:
    return [value.number for solution in equations.solutions for value in solution.values()]


def _in_same_order(old: list[Fraction], new: list[Fraction]) -> bool:
    return [sorted(old).index(value) for value in old] == [sorted(new).index(value) for value in new]
