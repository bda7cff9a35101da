"""Stories are written with a stand-in for each pupil's name, so that no rule of English or markup touches a name."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...problem import Problem

_FIRST_MARK = 0xE000  # private-use characters, which no story holds
_STAND_IN = re.compile("P([\ue000-\uf8ff])")


def stand_ins(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(f"P{chr(_FIRST_MARK + index)}" for index in range(len(names)))


def with_real_names(problem: Problem, names: Sequence[str]) -> Problem:
    def named(text: str) -> str:
        return _STAND_IN.sub(lambda stand_in: names[ord(stand_in[1]) - _FIRST_MARK], text)

    if not names:
        return problem
    amounts = tuple(replace(amount, label=named(amount.label), unit=named(amount.unit)) for amount in problem.amounts)
    return replace(problem, text=named(problem.text), answer=named(problem.answer), amounts=amounts)
