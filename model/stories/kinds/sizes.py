"""Which of the themes' things can have a given size. A set of things is held as the bits of a number."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache

from ..situations.themes import Entry, Theme, all_themes, parse_range

ANY_THING = -1


@cache
def _entries(role: str) -> list[tuple[str, Entry]]:
    """Return every entry of the role, after its theme's id."""
    entries = []
    for theme in all_themes():
        for entry in theme.roles.get(role, ()):
            entries.append((theme.id, entry))
    return entries


@cache
def _ranges(role: str, field: str) -> list[tuple[float, float]]:
    return [parse_range(entry[field]) for _, entry in _entries(role)]


@lru_cache(maxsize=10_000)
def things_of_size(role: str, field: str, value: Fraction) -> int:
    size = float(value)
    things = 0
    for place, (low, high) in enumerate(_ranges(role, field)):
        if low <= size <= high:
            things |= 1 << place
    return things


@cache
def _things_of_themes(role: str) -> dict[str, int]:
    things: dict[str, int] = {}
    for place, (theme_id, _) in enumerate(_entries(role)):
        things[theme_id] = things.get(theme_id, 0) | 1 << place
    return things


def can_be_cast(theme: Theme, roles: Mapping[str, str], things: Mapping[str, int]) -> bool:
    """Tell whether the theme has a different thing for each member, from among those that `things` allows it."""
    choices = []
    for member, role in roles.items():
        choices.append((role, _things_of_themes(role).get(theme.id, 0) & things.get(member, ANY_THING)))
    choices.sort(key=lambda choice: choice[1].bit_count())
    taken: dict[str, int] = {}
    for role, allowed in choices:
        free = allowed & ~taken.get(role, 0)
        if not free:
            return False
        taken[role] = taken.get(role, 0) | (free & -free)  # its lowest bit
    return True
