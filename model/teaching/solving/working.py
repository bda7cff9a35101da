"""The steps that have been written so far."""

from ...problem import Step
from ..notation import Notation
from ..trees import Statement


class NotCoveredError(Exception):
    """No method here suits these equations."""


class Working:
    def __init__(self, notation: Notation, given: str = "") -> None:
        self.notation = notation
        self.steps: list[Step] = []
        self._last_line = given

    def write(self, words: str, *statements: Statement) -> None:
        self.write_line(words, self.notation.line(*statements))

    def write_cases(self, words: str, cases: list[Statement]) -> None:
        self.write_line(words, " or ".join(self.notation.line(case) for case in cases))

    def write_line(self, words: str, line: str) -> None:
        """Add a step, unless it looks the same as the one before."""
        if line != self._last_line:
            self.steps.append(Step(words, line))
            self._last_line = line
