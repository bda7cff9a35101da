"""The key of an edited problem. It keeps the words that are still true, and otherwise labels its values by size."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ...algebra import Solution, System
from ...algebra.characters import CURRENCY_SIGNS
from ...algebra.expressions import Sum, Unknown, walk
from ...algebra.solved import SolvedEquations
from ...algebra.units import CURRENCY_WORDS
from ...algebra.values import Value
from ...common.errors import UserError
from ...problem import Amount, Problem
from ...stories.keys import key_text, units_tell_apart
from ...text.english import listed
from ..amounts import amounts_by_size, solution_amounts
from .remarks import split_key
from .words import FUNCTION_WORDS, KIND_OF, is_mathematical, stems_of, words_of

_FILLERS = FUNCTION_WORDS | {"number", "amount"}
_SIGN_OF_WORD = {**CURRENCY_WORDS, "percent": "%"}
_NUMBER = re.compile(r"[0-9]+(?:[.,/][0-9]+)*")
_RATIONAL = re.compile(r"-?[0-9]{1,2000}(/[1-9][0-9]{0,2000})?")  # 9/2, but not sqrt(2)


def asked_unknowns(problem: Problem, solutions: list[Solution]) -> list[str]:
    """Return the unknowns whose values the answer gives."""
    unmatched = _answer_values(problem)
    names = []
    for name, value in _meant_solutions(problem, solutions)[0].items():
        if unmatched[value.text] > 0:
            names.append(name)
            unmatched[value.text] -= 1
    return names


def without_letters(problem: Problem, equations: SolvedEquations) -> Problem:
    """Return the problem with no `x = 30` in its key, unless its text speaks of x."""
    values = split_key(problem.answer).values
    letters = {name for name in equations.system.unknowns if f"{name} = " in values}
    in_text = {word.text for word in words_of(problem.text)} - {"a", "A", "I"}
    if problem.own_answer or letters <= in_text:
        return problem
    names = asked_unknowns(problem, equations.solutions) or equations.system.unknowns
    return _keyed_by_size(problem, equations, names=names, unit="")


def with_same_values(problem: Problem, text: str, typed: System) -> Problem:
    """Return the problem with a new text, and its old values in words that suit that text."""
    edited = replace(problem, text=text)
    key = split_key(problem.answer)
    has_several_solutions = " or " in key.values
    if problem.own_answer or not problem.amounts or has_several_solutions:
        return edited
    amounts = []
    for amount in problem.amounts:
        keeps_unit = not _lost_words(amount.unit, old_text=problem.text, new_text=text)
        amounts.append(amount if keeps_unit else replace(amount, unit=""))

    if len(amounts) > 1 and _labels_still_fit(problem, text):
        amounts = _in_order_of_question(amounts, text)
    elif len(amounts) > 1:
        values = [Value(amount.value, Fraction(amount.decimal)) for amount in amounts]
        unit = _shared_unit(amounts)
        amounts = list(amounts_by_size(values, [unit] * len(values)))

    label_stems = set(stems_of(" ".join(amount.label for amount in amounts))) - _FILLERS
    is_labelled = len(amounts) == 1 or label_stems <= set(stems_of(problem.answer))
    if tuple(amounts) == problem.amounts and is_labelled:
        return edited
    if len(amounts) == 1 and not _RATIONAL.fullmatch(amounts[0].value):
        values_text = key.values.replace(f" {problem.amounts[0].unit}", "", 1)  # keeps "9π (about 28.27)"
    else:
        values_text = with_amounts(edited, amounts, typed).answer
    return replace(edited, answer=key.around(values_text), amounts=tuple(amounts))


def with_asked_unknowns(problem: Problem, text: str, equations: SolvedEquations, asks: Sequence[str]) -> Problem:
    """Return the problem with a new text, and a key that gives these unknowns."""
    asked_before = [] if problem.own_answer else asked_unknowns(problem, equations.solutions)
    # A rounded value, a count within a bound and a remainder are the story's way of giving its only unknown.
    is_qualified = split_key(problem.answer).is_qualified or "π" in problem.answer
    if len(equations.system.unknowns) == 1 and not problem.own_answer and is_qualified:
        return with_same_values(problem, text, equations.typed)
    if equations.bound:
        raise UserError("an inequality gives its unknown no one value; confirm the answer, or give your own")
    # Ticks vouch for values, and not for which label each has. So labels stay only while the facts do.
    if len(asks) > 1 and set(asks) == set(asked_before) and _facts(problem.text) == _facts(text):
        return with_same_values(problem, text, equations.typed)

    unit = ""
    if asked_before and _are_alike(equations.system, {*asks, *asked_before}):
        unit = _shared_unit(problem.amounts)
    if len(asks) == 1 and asks[0] in asked_before:
        value = _meant_solutions(problem, equations.solutions)[0][asks[0]].text
        unit = _shared_unit([amount for amount in problem.amounts if amount.value == value])
    if len(asks) > 1 and not all(is_mathematical(word) for word in unit.split()):
        unit = unit.split()[-1] if " " in unit else ""  # "adult tickets" can't be the unit of both
    unit = _unit_for_question(unit, old_text=problem.text, new_text=text)
    return _keyed_by_size(replace(problem, text=text, own_answer=False), equations, names=asks, unit=unit)


def _answer_values(problem: Problem) -> Counter[str]:
    return Counter(amount.value for amount in problem.amounts)


def _meant_solutions(problem: Problem, solutions: list[Solution]) -> list[Solution]:
    """Return the one solution that a story admits, or all of them for a number puzzle."""
    for solution in solutions:
        if _answer_values(problem) <= Counter(value.text for value in solution.values()):
            return [solution]
    return solutions


def _are_alike(system: System, names: set[str]) -> bool:
    """Tell whether the unknowns have one unit, as those that are added to each other must."""
    for equation in system.equations:
        for node in [*walk(equation.left), *walk(equation.right)]:
            if isinstance(node, Sum) and names <= {term.name for _, term in node.terms if isinstance(term, Unknown)}:
                return True
    return False


def _shared_unit(amounts: Sequence[Amount]) -> str:
    units = {amount.unit for amount in amounts}
    return units.pop() if len(units) == 1 else ""


def _unit_for_question(unit: str, old_text: str, new_text: str) -> str:
    """Drop the things that the question does not name: "adult tickets" is "tickets" when it asks about seniors."""
    question = _question_stems(new_text)
    if _lost_words(unit, old_text=old_text, new_text=new_text):
        return ""
    if all(is_mathematical(word) for word in unit.split()) or not stems_of(unit):
        return unit
    if stems_of(unit)[-1] not in question:
        return "" if set(question) & KIND_OF.keys() else unit
    return unit if set(stems_of(unit)) <= set(question) else unit.split()[-1]


def _lost_words(key_words: str, old_text: str, new_text: str) -> set[str]:
    return (_words_and_signs(key_words) & _words_and_signs(old_text)) - _words_and_signs(new_text) - _FILLERS


def _words_and_signs(text: str) -> set[str]:
    """Return the text's stems and signs. "5 dollars" and "$5" give the same."""
    words = {_SIGN_OF_WORD.get(stem, stem) for stem in stems_of(text)}
    return words | (set(text) & set(CURRENCY_SIGNS + "%"))


def _facts(text: str) -> list[str]:
    return [word.gap + word.stem for word in words_of(text) if not word.is_in_question]


def _question_stems(text: str) -> list[str]:
    return [word.stem for word in words_of(text) if word.is_in_question]


def _labels_still_fit(problem: Problem, text: str) -> bool:
    """Tell whether the labels' words are still there, and in the same places among the numbers of the facts."""
    labels = " ".join(amount.label for amount in problem.amounts)
    label_stems = set(stems_of(labels)) - _FILLERS

    def landmarks(wording: str) -> list[str]:
        marks = []
        for word in words_of(wording):
            if word.is_in_question:
                break
            marks += _NUMBER.findall(word.gap)
            if word.stem in label_stems:
                marks.append(word.stem)
        return marks

    return landmarks(problem.text) == landmarks(text) and not _lost_words(labels, old_text=problem.text, new_text=text)


def _in_order_of_question(amounts: list[Amount], text: str) -> list[Amount]:
    """Sort the values by where the question names each. They stay as they are unless it names them all."""
    question = _question_stems(text)
    stem_counts = Counter(stem for amount in amounts for stem in set(stems_of(amount.label)))
    places = {}
    for amount in amounts:
        own_stems = {stem for stem in stems_of(amount.label) if stem_counts[stem] == 1} - _FILLERS
        mentions = [index for index, stem in enumerate(question) if stem in own_stems]
        if not mentions:
            return amounts
        places[amount] = mentions[0]
    return sorted(amounts, key=lambda amount: places[amount])


def _keyed_by_size(problem: Problem, equations: SolvedEquations, names: Sequence[str], unit: str) -> Problem:
    """Return the problem with a key that gives these unknowns' values, but not their letters."""
    asked_solutions: list[Solution] = []
    for solution in _meant_solutions(problem, equations.solutions):
        asked = {name: value for name, value in solution.items() if name in names}
        if asked not in asked_solutions:
            asked_solutions.append(asked)
    if len(asked_solutions) == 1:
        values = list(asked_solutions[0].values())
        return with_amounts(problem, amounts_by_size(values, [unit] * len(values)), equations.typed)

    answers = []
    for asked in asked_solutions:
        answers.append(listed([value.text for value in asked.values()]))
    separator = " or " if len(asked_solutions[0]) == 1 else "; or "
    return replace(problem, answer=separator.join(answers), amounts=solution_amounts(asked_solutions, by_name=False))


def with_amounts(problem: Problem, amounts: Sequence[Amount], typed: System) -> Problem:
    """Return the problem with these amounts, and an answer that is written from them."""
    units = [amount.unit for amount in amounts]
    labels = [] if units_tell_apart(units) else [amount.label for amount in amounts]
    if all(_RATIONAL.fullmatch(amount.value) for amount in amounts):
        values = [Fraction(amount.value) for amount in amounts]
        answer = key_text(values=values, units=units, labels=labels, typed=typed)
    elif labels:
        answer = "; ".join(f"{amount.label}: {amount.value} {amount.unit}".strip() for amount in amounts)
    else:
        answer = listed([f"{amount.value} {amount.unit}".strip() for amount in amounts])
    return replace(problem, answer=answer, amounts=tuple(amounts))
