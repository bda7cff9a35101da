"""Why equations could not be read or solved."""

from typing import Any, Literal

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
    """Raised when equations can't be read or solved.

    `cause` is for programs. `position` is an offset into the input, from 0; the message counts from 1.
    """

    def __init__(self, cause: Cause, message: str, position: int | None = None) -> None:
        if position is not None:
            message = f"position {position + 1}: {message}"
        super().__init__(message)
        self.cause = cause
        self.position = position

    def __reduce__(self) -> tuple[Any, ...]:
        """Let the error pass between processes. Its message already holds the position."""
        return type(self), (self.cause, str(self)), self.__dict__


def out_of_time(seconds: float) -> EquationError:
    return EquationError("limit", f"solving took longer than the limit of {seconds:g} s")
