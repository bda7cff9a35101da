"""A problem's worked solution."""

from ..algebra.solved import SolvedEquations
from ..problem import Problem, Step


def worked_solution(problem: Problem, equations: SolvedEquations, grade: int | None) -> tuple[Step, ...]:
    steps = [Step("Write the equation.", problem.as_typed or problem.equations)]
    for solution in equations.solutions:
        steps.append(Step("Solve it.", "; ".join(f"{name} = {value.text}" for name, value in solution.items())))
    steps.append(Step(f"The answer is {problem.answer}."))
    return tuple(steps)
