"""Our own stories for disk-edit to pretrain on. Each is an edit of another, with its cause in the equations."""

import random
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from model.algebra import EquationError, Solution, System, parse
from model.algebra.linear import linear_solution
from model.algebra.sizes import is_small
from model.algebra.values import Value
from model.stories.puzzles.puzzle import number_puzzle
from model.text.equation_pieces import MAX_SYMBOLS
from model.text.slots import MAX_SLOTS, slots_of, to_pieces
from model.text.tokens import tokenize
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row
from pipeline.synthesis.families import Family

_MOST_PIECES = 60
_PUZZLES_PER_PAIR = 6  # one for a training pair's own equations, and the others for changed ones
_NUMBER = re.compile(r"(?<![\w^.])\d+(?:\.\d+)?(?![\d.^])")
_OPERATOR = re.compile(r" [-+] |[*/](?=\d)")
_OPPOSITES = {" + ": " - ", " - ": " + ", "*": "/", "/": "*"}
_GROWN_NUMBERS = ("{} + {}", "{} - {}", "({} + {})", "({} - {})", "{}*{}", "{}/{}", "({}/{})")
_NEW_NUMBER_RATE = 0.5
_NEW_NUMBERS = (*range(2, 13), *range(2, 100), 100, 120, 250, 360, 1500, 0.2, 0.35, 0.5, 1.5, 2.75, 12.4)


def family_stories(families: Sequence[Family]) -> Iterator[Row]:
    """Yield each family's first problem, and then the others as edits of it."""
    for first, *others in families:
        original = _story(first.place, first.text, first.equations, original=None)
        if original is None:
            continue
        yield original
        for member in others:
            story = _story(member.place, member.text, member.equations, original=first.place)
            if story is not None and not has_an_idle_number(story):
                yield story


def puzzle_stories(problems: Sequence[Row]) -> Iterator[Row]:
    """Yield number puzzles for the problems' equations, and for changes to those. No problem's text is read."""
    for problem in problems:
        rng = random.Random(problem["id"])
        for index in range(_PUZZLES_PER_PAIR):
            equations = changed_equations(problem["equations"], rng) if index else problem["equations"]
            try:
                system = parse(equations)
                text, _ = number_puzzle(system, [_solution_or_stand_in(system)])
            except EquationError:
                continue
            story = _story(f"puzzle.{problem['id']}.{index}", text, str(system), original=problem["id"])
            if story is not None:
                yield story


def _solution_or_stand_in(system: System) -> Solution:
    """Other equations than linear ones are slow to solve, and a puzzle's words hardly depend on their solutions."""
    solution = linear_solution(system) if is_small(system) else None
    return solution or dict.fromkeys(system.unknowns, Value("1/2", Fraction(1, 2)))


def changed_equations(equations: str, rng: random.Random) -> str:
    """Return the equations with some new numbers, and with one operator turned round or one more."""

    def perhaps_new(number: re.Match[str]) -> str:
        return str(rng.choice(_NEW_NUMBERS)) if rng.random() < _NEW_NUMBER_RATE else number[0]

    equations = _NUMBER.sub(perhaps_new, equations)
    places = [*_OPERATOR.finditer(equations), *_NUMBER.finditer(equations)]
    if not places:
        return equations
    place = rng.choice(places)
    if place[0] in _OPPOSITES:
        new = _OPPOSITES[place[0]]
    else:
        new = rng.choice(_GROWN_NUMBERS).format(place[0], rng.choice(_NEW_NUMBERS))
    return equations[: place.start()] + new + equations[place.end() :]


def _story(story_id: str, text: str, equations: str, original: str | None) -> Row | None:
    """Return a row of the own_stories table, or None for a story that the network can't take."""
    if not equations:
        return None
    system = parse(equations)
    tokens = tokenize(text)
    if not _is_readable(system) or len(tokens) > _MOST_PIECES:
        return None
    return {
        "id": story_id,
        "original": original,
        "equations": str(system),
        "text": text,
        "tokens": list(tokens.words),
        "space_after": list(tokens.space_after),
    }


def _is_readable(system: System) -> bool:
    return len(slots_of(system)) <= MAX_SLOTS and len(list(system.symbols())) <= MAX_SYMBOLS


def has_an_idle_number(problem: Row) -> bool:
    """Tell whether the text has a number in digits that its equations lack. A network would have to invent it."""
    system, tokens = as_pair(problem)
    pieces = to_pieces(tokens, slots_of(system))
    return any(piece[0].isdigit() for token_pieces in pieces for piece in token_pieces)
