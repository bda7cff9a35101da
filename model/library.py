"""The library's interface: a loaded model that turns equations into problems."""

from .algebra import parse, solve
from .algebra.solving import describe, solution_texts
from .config import SearchSettings
from .errors import UserError
from .problem import Problem
from .writer import Writer


class ProblemGenerator:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._pool = writer.encode_pool()

    def generate(self, equations: str, n: int = 1) -> list[Problem]:
        """The likeliest `n` different problems; fewer when the model's domains do not give that many."""
        if n < 1:
            raise UserError(f"n must be at least 1, not {n}")
        system = parse(equations)
        solutions = solve(system)
        texts, answer = solution_texts(solutions), describe(solutions)
        problems: dict[str, Problem] = {}
        for found in self._writer.write([system], SearchSettings(), self._pool)[0]:
            problem = Problem(found.text, str(system), texts, answer, "model", False, found.domain, found.instance)
            problems.setdefault(found.text, problem)
        return list(problems.values())[:n]
