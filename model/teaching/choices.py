"""The options of a multiple-choice question."""

import random
from fractions import Fraction

from ..algebra.solved import SolvedEquations
from ..common.errors import UserError
from ..problem import Choice, Problem
from ..stories.keys import key_text, units_tell_apart

CHOICE_COUNTS = range(2, 7)


def choices_for(problem: Problem, equations: SolvedEquations, count: int, rng: random.Random) -> tuple[Choice, ...]:
    if not problem.amounts:
        raise UserError("this problem can't be multiple choice, since its answer is not plain numbers")
    units = [amount.unit for amount in problem.amounts]
    labels = [] if units_tell_apart(units) else [amount.label for amount in problem.amounts]
    choices = []
    for slip in range(count):
        values = [Fraction(amount.decimal) + slip for amount in problem.amounts]
        text = key_text(values=values, units=units, labels=labels, typed=equations.typed)
        choices.append(Choice(text, is_right=not slip, mistake=f"Counted {slip} too many." if slip else ""))
    rng.shuffle(choices)
    return tuple(choices)
