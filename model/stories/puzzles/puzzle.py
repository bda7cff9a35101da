"""Any equations as a number puzzle: in a textbook's words where those are clear, and otherwise step by step."""

import re

from ...algebra import Solution, System
from ...algebra.characters import CURRENCY_SIGNS
from ...algebra.dimensions import units_of_unknowns
from ...algebra.exponentials import varying_powers
from ...algebra.expressions import Unknown, walk
from ...algebra.typed_numbers import numbers_with_forms
from ...algebra.units import UNITS, unit_text
from ...algebra.values import Value
from ...text.english import listed
from ...text.number_words import ORDINALS, in_words
from ..keys import in_terms_of_pi, value_text
from .consecutive import Run, find_run
from .operands import numeral
from .statements import StatementWriter

_ORDINAL_NUMBER = re.compile(rf"\b({'|'.join(ORDINALS)}) number")  # "second number"
_DECIMAL = re.compile(r"[0-9]\.[0-9]")
_LEADING_SMALL_NUMBER = re.compile(r"^[0-9]{1,2}(?= [a-z])")  # the 7 of "7 less than", but not of "7 1/2"


def number_puzzle(system: System, solutions: list[Solution]) -> tuple[str, str]:
    """Return a puzzle's text and its answer. It asks for every unknown, in every solution."""
    sentences = _sentences(system, solutions)
    text = " ".join(capitalized(sentence) for sentence in sentences)
    return text, _answer(system, solutions=solutions, text=text)


def _sentences(system: System, solutions: list[Solution]) -> list[str]:
    """Return the sentences, in lower case, of the first kind of puzzle that suits the equations."""
    has_many_solutions = len(solutions) > 1
    if len(system.unknowns) > 1:
        return _about_several_numbers(system, has_many_solutions)

    run = find_run(system, solutions)
    if run is not None and not numbers_with_forms(system) and not varying_powers(system):
        sentences = _about_consecutive_integers(run, has_many_solutions)
        if sentences:
            return sentences
    return _calculation(system) or _about_one_number(system, has_many_solutions)


def capitalized(sentence: str) -> str:
    """Return the sentence with a capital first letter, spelling out a small number that starts it."""
    sentence = _LEADING_SMALL_NUMBER.sub(lambda digits: in_words(int(digits[0])), sentence)
    return sentence if sentence.startswith("π") else sentence[0].upper() + sentence[1:]


def _answer(system: System, solutions: list[Solution], text: str) -> str:
    """Return every solution. Where the text tells the numbers apart by their places, so does the answer."""
    units = units_of_unknowns(system)
    names = _ordinal_names(system.unknowns)
    is_labelled = len(names) > 1 and ORDINALS[0] in text
    between_labels = "; " if len(solutions) == 1 else ", "
    answers = []
    for solution in solutions:
        values = []
        for unknown, name in names.items():
            value = puzzle_value_text(
                solution[unknown.name], unit=units.get(unknown.name, ""), system=system, text=text
            )
            values.append(f"{name.removeprefix('the ')}: {value}" if is_labelled else value)
        if is_labelled:
            answers.append(between_labels.join(values))
        else:
            answers.append(listed(values))
    separator = " or " if len(names) == 1 else "; or "
    return separator.join(answers)


def puzzle_value_text(value: Value, unit: str, system: System, text: str) -> str:
    """A puzzle that is told in bare whole numbers is answered in fractions, and any other in its own forms."""
    currency, _, per_unit = unit.partition("/")
    if "pi" in value.text:
        return in_terms_of_pi(value, unit)
    if not value.is_rational:
        return f"{value.text} {unit}".strip()
    if per_unit and currency in CURRENCY_SIGNS:
        return f"{value_text(value.number, unit=currency, typed=system)} per {UNITS[per_unit].singular}"
    if _DECIMAL.search(text) or numbers_with_forms(system):
        return value_text(value.number, unit=unit_text(unit, plural=True), typed=system)
    return value.text


def _calculation(system: System) -> list[str] | None:
    """Return a question such as "what is three times the sum of 4 and 5?", if the unknown is already isolated."""
    if len(system.equations) > 1:
        return None
    equation = system.equations[0]
    if isinstance(equation.left, Unknown):
        calculation = equation.right
    elif isinstance(equation.right, Unknown):
        calculation = equation.left
    else:
        return None
    if numeral(calculation) or any(isinstance(node, Unknown) for node in walk(calculation)):
        return None

    writer = StatementWriter(names={})
    phrase = writer.short_phrase(calculation)
    if phrase:
        return [f"what is {phrase}?"]
    steps = writer.steps(calculation)
    return [*writer.definitions, f"{steps}.", "what is the result?"]


def _about_one_number(system: System, has_many_solutions: bool) -> list[str]:
    writer = StatementWriter({Unknown(system.unknowns[0]): "the number"})
    sentences = []
    for equation in system.equations:
        sentences.extend(writer.sentences(equation))
    question = "find all such numbers." if has_many_solutions else "what is the number?"
    return [*introducing_the_number(sentences), question]


def introducing_the_number(sentences: list[str]) -> list[str]:
    """Return the sentences with "a number" for the first "the number"."""
    introduced = list(sentences)
    for index, sentence in enumerate(sentences):
        if "the number" in sentence:
            introduced[index] = sentence.replace("the number", "a number", 1)
            break
    return introduced


def _about_several_numbers(system: System, has_many_solutions: bool) -> list[str]:
    names = _ordinal_names(system.unknowns)
    unknowns = list(names)
    writer = StatementWriter(names)
    counted_numbers = f"{in_words(len(unknowns))} numbers"

    # A sentence about all the numbers goes first, since it also says how many there are.
    sentences = []
    opening_equation = None
    for equation in system.equations:
        opening = writer.about_all(equation, members=unknowns, subject=counted_numbers)
        if opening:
            sentences.append(opening)
            opening_equation = equation
            break

    for equation in system.equations:
        if equation == opening_equation:
            continue
        about_all = writer.about_all(equation, members=unknowns, subject="the numbers")
        statements = [about_all] if about_all else writer.sentences(equation)
        for statement in statements:
            sentences.append(_shortened(statement))

    asked = f"the {counted_numbers}" if opening_equation is None else "the numbers"
    sentences.append(f"find every possibility for {asked}." if has_many_solutions else f"what are {asked}?")
    return sentences


def _ordinal_names(unknowns: list[str]) -> dict[Unknown, str]:
    names = {}
    for index, name in enumerate(unknowns):
        if index < len(ORDINALS):
            names[Unknown(name)] = f"the {ORDINALS[index]} number"
        else:
            names[Unknown(name)] = f"the number in place {index + 1}"
    return names


def _shortened(sentence: str) -> str:
    """Drop the word "number" from all names but the first: after "the first number", "the second" is enough."""
    first_name = _ORDINAL_NUMBER.search(sentence)
    if first_name is None:
        return sentence
    end = first_name.end()
    return sentence[:end] + _ORDINAL_NUMBER.sub(r"\1", sentence[end:])


def _about_consecutive_integers(run: Run, has_many_solutions: bool) -> list[str] | None:
    """Return a statement and a question, or None when the equation doesn't fit in one clause."""
    ranks = _ranks(len(run.offsets))
    names = {}
    for member, rank in zip(run.members, ranks, strict=True):
        names[member] = f"the {rank}"
    writer = StatementWriter(names)

    integers = f"{run.parity} integers" if run.parity else "integers"
    subject = f"{in_words(len(ranks))} consecutive {integers}"
    statement = writer.about_all(run.equation, members=run.members, subject=subject)
    if not statement:
        clause = writer.clause(run.equation)
        if not clause:
            return None
        statement = f"there are {subject} such that {clause}."

    find = "find every possible value of" if has_many_solutions else "find"
    if run.scale == 1 and 0 in run.offsets:
        rank_of_unknown = ranks[run.offsets.index(0)]
        return [statement, f"{find} the {rank_of_unknown} integer."]
    return [statement, f"if the {ranks[0]} is {_first_integer_formula(run)}, {find} k."]


def _ranks(count: int) -> list[str]:
    """Return the words that tell so many consecutive integers apart, from the lowest up."""
    if count == 2:
        return ["smaller", "larger"]
    return ["smallest", *ORDINALS[1 : count - 1], "largest"]


def _first_integer_formula(run: Run) -> str:
    """Return the run's lowest integer in terms of k, as in "2k + 1"."""
    multiple = "2k" if run.scale == 2 else "k"
    offset = run.offsets[0]
    if offset > 0:
        return f"{multiple} + {offset}"
    if offset < 0:
        return f"{multiple} - {-offset}"
    return multiple
