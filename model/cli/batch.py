"""Working through the input row by row, so that a row that fails does not stop the others."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..common.console import say
from ..common.errors import UserError
from ..export.listings import Failure

if TYPE_CHECKING:
    from ..inputs import Row

Result = TypeVar("Result")
_CHARACTERS_BEFORE_FAULT = 60
_CHARACTERS_AFTER_FAULT = 20


class Batch:
    """The rows of the input file, or else one row that holds what was typed."""

    def __init__(
        self, input_file: Path | None, equations: str | None, text: str | None = None, need_text: bool = False
    ) -> None:
        from ..inputs import Row, read_rows

        self.input_file = input_file
        self.is_file = input_file is not None
        self._rows_begun = 0
        self.failures = 0
        if input_file is None:
            self._rows = [Row(number=1, equations=equations or "", text=text)]
        else:
            self._rows = read_rows(input_file, need_text=need_text, notify=say)

    @property
    def successes(self) -> int:
        return self._rows_begun - self.failures

    @property
    def exit_status(self) -> int:
        return 1 if self.failures else 0

    def results(self, work: Callable[["Row"], Result]) -> Iterator[tuple["Row", Result | Failure]]:
        """Yield each row with what `work` returns for it, or with its failure, which is reported and counted."""
        rows: Iterable[Row] = self._rows
        if self.is_file:
            from .progress import with_progress

            rows = with_progress(self._rows)
        for row in rows:
            self._rows_begun += 1
            yield row, self.attempt(row, work)

    def attempt(self, row: "Row", work: Callable[["Row"], Result]) -> Result | Failure:
        """Do some work for a row that has not failed yet."""
        try:
            if row.error:
                raise UserError(row.error)
            return work(row)
        except UserError as error:
            self.failures += 1
            failure = Failure(
                row=row.number,
                input=row.equations,
                error=str(error),
                place=row.place,
                notes=row.notes + _notes_of_equations(row),
            )
            _report_error(row, error)
            say_notes(row, failure.notes)
            return failure


def say_notes(row: "Row", notes: Iterable[str]) -> None:
    """Print the readings that were chosen for a row, where the output has no room for them."""
    for note in notes:
        say(f"note on {row.place}: {note}" if row.place else f"note: {note}")


def _notes_of_equations(row: "Row") -> tuple[str, ...]:
    """Return the readings chosen for a failed row's equations, since one of them may be why it failed."""
    from ..algebra import EquationError
    from ..algebra.parser import parse_extended

    try:
        return () if row.error else parse_extended(row.equations)[0].notes
    except EquationError:
        return ()


def _report_error(row: "Row", error: UserError) -> None:
    from ..algebra import EquationError

    say(f"{row.place or 'error'}: {error}")
    if isinstance(error, EquationError) and error.position is not None:
        say(_point_at(row.equations, error.position))


def _point_at(equations: str, position: int) -> str:
    """Return two lines: the equations around `position`, and a caret under that character."""
    start = max(0, position - _CHARACTERS_BEFORE_FAULT)
    excerpt = ""
    for character in equations[start : position + _CHARACTERS_AFTER_FAULT]:
        excerpt += character if character.isprintable() else " "
    indent = " " * (position - start)
    return f"  {excerpt}\n  {indent}^"
