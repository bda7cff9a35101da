"""Algebra problems from a grammar that writes words and equations side by side: library/algebra.yaml.

Each symbol has rules of the form `words => formula`, and one is drawn for it. In a rule:

    [n], [n2]           are two different numbers, each the same in the words and in the formula
    [side], [side2]     are two expansions of the symbol `side`
    [side/the width=y]  is an expansion whose subject has the words "the width" and the formula y
    [it]                is the subject, which a symbol otherwise takes from the rule that names it

`<a|b>` and `{thing}` are as in episodes.py. A whole problem's formula is its equations, a `?`, and what it asks for.
"""

import random
import re
from functools import cache
from typing import NamedTuple

import yaml

from pipeline.reader.episodes import GRAMMAR_FILE, LIBRARY, distinct_numbers, with_choices_made, worded
from pipeline.reader.word_problem import WordProblem

_FIELD = re.compile(r"\[(?P<name>(?P<symbol>[a-z_]+)\d?)(?:/(?P<words>[^=\]]+)=(?P<formula>[^\]]+))?\]")
_MOST_NUMBERS = 20


class Phrase(NamedTuple):
    words: str
    formula: str


@cache
def _rules() -> dict[str, list[str]]:
    return yaml.safe_load((LIBRARY / GRAMMAR_FILE).read_bytes())


def draw_algebra_problem(rng: random.Random) -> WordProblem:
    numbers = distinct_numbers(_MOST_NUMBERS, rng)
    problem = _expanded("problem", subject=Phrase("the number", "x"), numbers=numbers, rng=rng)
    words = with_choices_made(problem.words, rng)
    if " a number" not in words.lower():
        words = re.sub(r"\bthe number\b(?! of| that|[.?]$)", "a number", words, count=1)
    equations, _, asks = problem.formula.partition("?")
    text = worded(re.split(r"(?<=[.?]) ", words), rng)
    return WordProblem(id="algebra", text=text, equations=equations.strip(), asks=tuple(asks.split()))


def _expanded(symbol: str, subject: Phrase, numbers: list[str], rng: random.Random) -> Phrase:
    if symbol == "it":
        return subject
    if symbol == "n":
        number = numbers.pop()
        return Phrase(number, number)

    words, _, formula = rng.choice(_rules()[symbol]).partition(" => ")
    parts: dict[str, Phrase] = {}
    for field in _FIELD.finditer(words):
        if field["name"] not in parts:
            own_subject = Phrase(field["words"], field["formula"]) if field["words"] else subject
            parts[field["name"]] = _expanded(field["symbol"], subject=own_subject, numbers=numbers, rng=rng)
    if not formula:  # the rule only names another symbol, or only gives words
        formula = "".join(part.formula for part in parts.values())
    return Phrase(
        words=_FIELD.sub(lambda field: parts[field["name"]].words, words),
        formula=_FIELD.sub(lambda field: parts[field["name"]].formula, formula),
    )
