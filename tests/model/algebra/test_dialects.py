"""However a system is printed, it has the same solution or is refused."""

import random

import pytest

from model.algebra import EquationError
from model.algebra.extended import read_and_solve
from tests.support.dialects import Latex, Spreadsheet, Textbook, Word, random_system

SYSTEMS = 150


@pytest.mark.parametrize("dialect", [Textbook, Word, Latex, Spreadsheet])
def test_a_printed_system_keeps_its_solution_or_is_refused(dialect):
    rng = random.Random(0)
    refused = []
    for _ in range(SYSTEMS):
        equations, solution = random_system(rng)
        typed = dialect(rng).system(equations, list(solution))
        try:
            solutions = read_and_solve(typed).solutions
        except EquationError:
            refused.append(typed)
            continue
        assert [{name: value.number for name, value in one.items()} for one in solutions] == [solution], typed
    assert len(refused) < SYSTEMS / 10, refused
