"""A generated problem."""

from dataclasses import dataclass
from string import ascii_uppercase

VERSIONS = ascii_uppercase  # the names of a problem's versions


@dataclass(frozen=True)
class Amount:
    """One value that a problem asks for. `value` is exact, such as 9/2; `label` tells it from the others."""

    label: str
    value: str
    decimal: str
    unit: str = ""


@dataclass(frozen=True)
class Problem:
    """`solutions` and `answer` come from the equations. `checked` says whether the text is known to match them."""

    text: str
    equations: str
    solutions: list[dict[str, str]]
    answer: str
    method: str
    checked: bool
    domain: int | None
    instance: str | None
    topic: str | None = None
    amounts: tuple[Amount, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """`confidence` is the probability that the reader gives to readings that agree with the equations."""

    agrees: bool
    reason: str
    confidence: float = 0.0
    asks: tuple[str, ...] = ()
