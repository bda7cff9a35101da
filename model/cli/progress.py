"""Progress through a long file, on standard error."""

import io
from collections.abc import Iterable, Sequence

from tqdm import tqdm

from ..common.console import say
from ..inputs import Row

_SECONDS_BETWEEN_REPORTS = 5


def with_progress(rows: Sequence[Row]) -> Iterable[Row]:
    """Return the rows, wrapped so that going through them reports how far it is. A short run reports nothing."""
    return tqdm(
        rows,
        file=_WholeLines(),
        bar_format="{n:,} of {total:,} rows; about {remaining} left",
        delay=_SECONDS_BETWEEN_REPORTS,
        mininterval=_SECONDS_BETWEEN_REPORTS,
        miniters=1,  # look at the clock after every row
        smoothing=0,  # estimate from the whole run
        position=0,
        leave=False,
    )


class _WholeLines(io.StringIO):
    """Prints each report on a line of its own. A bar redrawn in place would run into the results and the errors."""

    def write(self, text: str) -> int:
        if text.strip():
            say(text.strip())
        return len(text)
