"""Themes: the things that a story can be about, with their believable sizes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ...text.agreement import singular

LIBRARY = Path(__file__).parents[1] / "library"

# One thing of a theme, such as {"name": "cone/cones", "count": "2..200"}.
Entry = Mapping[str, str]


@dataclass(frozen=True)
class Theme:
    id: str
    words: tuple[str, ...]  # its synonyms
    broader: tuple[str, ...]  # such as "sports", which several themes share
    roles: Mapping[str, list[Entry]]

    def answers_to(self, topic: str) -> bool:
        """Tell whether the word names this theme, in the singular or the plural."""
        names = [singular(name) for name in (self.id, *self.words, *self.broader)]
        return singular(topic) in names


NO_THEME = Theme(id="", words=(), broader=(), roles={})


def read_library(folder: str) -> list[dict[str, Any]]:
    """Return the records of every file in a folder of the library. All values are text."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    records = []
    for path in sorted((LIBRARY / folder).glob("*.yaml")):
        records += yaml.load(path.read_bytes(), loader)
    return records


@cache
def all_themes() -> list[Theme]:
    themes = []
    for record in read_library("themes"):
        theme_id = record.pop("id")
        words = tuple(record.pop("words", ()))
        broader = tuple(record.pop("broader", ()))
        themes.append(Theme(id=theme_id, words=words, broader=broader, roles=record))
    return themes


def theme_topics() -> list[str]:
    """Return the main words that find themes. Their synonyms do too."""
    topics = set()
    for theme in all_themes():
        topics.update([theme.id, *theme.broader])
    return sorted(topics)


def parse_range(text: str) -> tuple[float, float]:
    low, high = text.split("..")
    return float(low), float(high)
