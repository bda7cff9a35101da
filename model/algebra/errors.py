"""Why equations could not be read or solved."""

from typing import Literal

from ..common.errors import UserError

Cause = Literal[
    "empty",
    "syntax",
    "ambiguous",
    "character",
    "inequality",
    "function",
    "limit",
    "unsupported",
    "no_unknown",
    "underdetermined",
    "no_solution",
    "no_real_solution",
    "division_by_zero",
]


class EquationError(UserError):
    """`cause` is for programs. `position` is a 0-based offset into the input; messages count from 1."""

    def __init__(self, cause: Cause, message: str, position: int | None = None) -> None:
        super().__init__(message if position is None else f"position {position + 1}: {message}")
        self.cause = cause
        self.position = position
