"""Skills as the files in `catalog/` give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ..stories.situations.situation import stories_by_id

LEVELS = ("easy", "medium", "hard")
_CATALOG = Path(__file__).parent / "catalog"
_KEYS_OF_A_PATTERN = ("equations", "situations", "except", "require", "whole")


@dataclass(frozen=True, eq=False)
class Pattern:
    """Equations with gaps, the numbers that may fill them, and the stories that may tell them."""

    equations: str  # such as "{a}x + {b} = {a*x + b}"
    numbers: Mapping[str, str]  # how each is drawn, in order
    require: tuple[str, ...]
    whole: tuple[str, ...]
    situations: tuple[str, ...]  # ids of situations, or of single stories
    excepted: tuple[str, ...]  # likewise

    @property
    def stories(self) -> tuple[str, ...]:
        return _story_ids(self.situations, self.excepted)


@dataclass(frozen=True)
class Skill:
    id: str
    name: str
    code: str  # of the Common Core standard
    grade: int
    description: str
    words: tuple[str, ...]  # that find it, besides those of its name
    other_codes: tuple[str, ...]  # of further standards that it serves
    patterns: Mapping[str, tuple[Pattern, ...]] = field(repr=False, compare=False)  # for each level

    def as_record(self) -> dict[str, Any]:
        """Return the fields that listings and the server's replies hold."""
        return {
            "id": self.id,
            "name": self.name,
            "code": self.code,
            "grade": self.grade,
            "description": self.description,
            "words": list(self.words),
            "other_codes": list(self.other_codes),
        }


@cache
def all_skills() -> tuple[Skill, ...]:
    """Return every skill, by grade and then in the order of teaching."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    skills = []
    for path in sorted(_CATALOG.glob("grade*.yaml")):
        for record in yaml.load(path.read_bytes(), loader):
            skills.append(_skill_from(record, grade=int(path.stem.removeprefix("grade"))))
    return tuple(skills)


def _skill_from(record: dict[str, Any], grade: int) -> Skill:
    patterns = {}
    for level in LEVELS:
        groups = record[level] if isinstance(record[level], list) else [record[level]]
        patterns[level] = tuple(pattern for group in groups for pattern in _patterns_from(record, group))
    return Skill(
        id=record["id"],
        name=record["name"],
        code=record["code"],
        grade=grade,
        description=record["description"],
        words=tuple(record["words"].split()),
        other_codes=tuple(record.get("other_codes", ())),
        patterns=patterns,
    )


def _patterns_from(skill: dict[str, Any], group: dict[str, Any]) -> list[Pattern]:
    """A level's equations and situations replace the skill's. Its other keys add to the skill's."""
    numbers = {name: rule for name, rule in group.items() if name not in _KEYS_OF_A_PATTERN}
    for name, rule in skill.get("numbers", {}).items():
        numbers.setdefault(name, rule)
    fields = skill | group
    patterns = []
    for equations in fields["equations"]:
        pattern = Pattern(
            equations=equations,
            numbers=numbers,
            require=(*skill.get("require", ()), *group.get("require", ())),
            whole=(*skill.get("whole", ()), *group.get("whole", ())),
            situations=tuple(fields["situations"]),
            excepted=(*skill.get("except", ()), *group.get("except", ())),
        )
        patterns.append(pattern)
    return patterns


@cache
def _story_ids(situations: tuple[str, ...], excepted: tuple[str, ...]) -> tuple[str, ...]:
    story_ids = []
    for story in stories_by_id().values():
        names = {story.id, story.id.partition(".")[0]}
        if not names.isdisjoint(situations) and names.isdisjoint(excepted):
            story_ids.append(story.id)
    return tuple(story_ids)
