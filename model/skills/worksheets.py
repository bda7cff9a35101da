"""Filling a sheet with problems that practise some skills, with no story or equations twice."""

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..algebra.solved import SolvedEquations
from ..algebra.units import UNIT_OF_SPELLING
from ..common.errors import UserError
from ..problem import Problem
from ..stories.audience import Audience
from ..systems.base import GenerationOptions
from ..text.number_words import in_words
from .drawing import draw_equations, solved_unless_trivial
from .skill import LEVELS, Pattern, Skill

Write = Callable[[SolvedEquations, GenerationOptions], list[Problem]]

MAX_SHEET_PROBLEMS = 100
_DRAWS_FOR_A_NEW_STORY = 24
_DRAWS_AS_A_LAST_RESORT = 200
_MAX_TITLE_LENGTH = 70
_SMALL_WORD = re.compile(r"\b[a-z]{2,}")
_IGNORED_WORDS = frozenset(
    [*"an he she him his her twice times".split(), *map(in_words, range(100)), *UNIT_OF_SPELLING]
)
_ODD_MEASURE = re.compile(r"/(5|6|7|9|10|12) (cup|quart)|/(3|6|7|9|12) inch")  # no cup or ruler has such marks


@dataclass(frozen=True)
class Worksheet:
    """`problems` holds each problem's versions, from A on. `notes` say where the sheet falls short of the request."""

    title: str
    skills: list[Skill]
    problems: list[list[Problem]]
    notes: list[str]

    def as_record(self) -> dict[str, Any]:
        problems = []
        for versions in self.problems:
            problems.append([version.as_record() for version in versions])
        skills = [skill.as_record() for skill in self.skills]
        return {"title": self.title, "skills": skills, "problems": problems, "notes": self.notes}


def plan_sheet(skills: Sequence[Skill], count: int, level: str | None) -> list[tuple[Skill, str]]:
    """Return each problem's skill and level. The skills take turns, and the levels rise."""
    if count > MAX_SHEET_PROBLEMS:
        raise UserError(f"the limit is {MAX_SHEET_PROBLEMS} problems on a sheet, not {count:,}")
    if level is not None and level not in LEVELS:
        raise UserError(f"the level must be easy, medium or hard, not {level!r}")
    plan = []
    for index in range(count):
        rising_level = LEVELS[(2 * index + 1) * len(LEVELS) // (2 * count)]
        plan.append((skills[index % len(skills)], level or rising_level))
    return sorted(plan, key=lambda place: (LEVELS.index(place[1]), place[0].grade))


def shortfalls(problems: Sequence[Problem], skills: Sequence[Skill], count: int, topic: str | None) -> list[str]:
    """Return a note for each way in which the problems fall short of the request."""
    notes = []
    if len(problems) < count:
        notes.append(f"there are only {len(problems)} different problem(s); another skill or level would give more")
    left_out = [skill.name for skill in skills if all(problem.skill != skill.id for problem in problems)]
    if left_out:
        notes.append(f"the sheet is too short to practise these skills too: {'; '.join(left_out)}")
    off_topic = [str(number) for number, problem in enumerate(problems, start=1) if problem.topic != topic]
    if topic and len(off_topic) == len(problems):
        notes.append(f"no story about {topic} suits these skills, so the problems are on other topics")
    elif topic and off_topic:
        notes.append(f"too few stories about {topic} suit these skills; on other topics: {', '.join(off_topic)}")
    return notes


def title_for(skills: Sequence[Skill]) -> str:
    names = " · ".join(skill.name for skill in skills)
    if len(skills) == 1 or len(names) <= _MAX_TITLE_LENGTH:
        return names
    grades = {skill.grade for skill in skills}
    return f"Grade {grades.pop()} word problems" if len(grades) == 1 else "Mixed word problems"


class SheetWriter:
    """Writes one problem after another, each unlike those before it and those in `avoid`."""

    def __init__(
        self, write: Write, topic: str | None, audience: Audience, avoid: Sequence[Problem], rng: random.Random
    ) -> None:
        self._write = write
        self._topic = topic
        self._audience = audience
        self._rng = rng
        self._problems = list(avoid)
        self._wordings = {_wording(problem.text) for problem in avoid}
        self._pattern_uses: Counter[Pattern] = Counter()
        self._failed_searches: set[tuple[str, str, str | None, bool]] = set()

    def next_problem(self, skill: Skill, level: str) -> Problem | None:
        """Return a problem, or None if the skill's stories are used up.

        A story that the sheet has goes in again only when no other fits, and then in another theme.
        """
        for may_retell in (False, True):
            for topic in dict.fromkeys([self._topic, None]):
                search = (skill.id, level, topic, may_retell)
                if search in self._failed_searches:
                    continue
                problem = self._search(skill, level, topic=topic, may_retell=may_retell)
                if problem:
                    self._problems.append(problem)
                    self._wordings.add(_wording(problem.text))
                    return problem
                self._failed_searches.add(search)
        return None

    def _search(self, skill: Skill, level: str, topic: str | None, may_retell: bool) -> Problem | None:
        patterns = list(skill.patterns[level])
        self._rng.shuffle(patterns)
        patterns.sort(key=lambda pattern: self._pattern_uses[pattern])
        draws = _DRAWS_AS_A_LAST_RESORT if may_retell and not topic else _DRAWS_FOR_A_NEW_STORY
        for draw in range(max(draws, 4 * len(patterns))):
            pattern = patterns[draw // 2 % len(patterns)]
            stories = self._stories_for(pattern, may_retell=may_retell)
            equations = self._new_equations(pattern) if stories else None
            if equations is None:
                continue
            options = GenerationOptions(
                topic=topic,
                seed=self._rng.getrandbits(32),
                fast=True,
                audience=replace(self._audience, grade=self._audience.grade or skill.grade),
                used=[problem.instance for problem in self._problems if problem.instance],
                stories=stories,
            )
            for problem in self._write(equations, options):
                if _wording(problem.text) in self._wordings or _ODD_MEASURE.search(problem.text):
                    continue
                self._pattern_uses[pattern] += 1
                return replace(problem, skill=skill.id, level=level, notes=())
        return None

    def _stories_for(self, pattern: Pattern, may_retell: bool) -> list[str]:
        """Return the pattern's stories, with those first that the sheet has least, and then their situations."""
        uses: Counter[str] = Counter()
        for problem in self._problems:
            story = (problem.instance or "").partition("@")[0]
            uses.update([story, story.partition(".")[0]])
        stories = [story for story in pattern.stories if may_retell or not uses[story]]
        self._rng.shuffle(stories)
        return sorted(stories, key=lambda story: (uses[story], uses[story.partition(".")[0]]))

    def _new_equations(self, pattern: Pattern) -> SolvedEquations | None:
        text = draw_equations(pattern, currency=self._audience.currency, rng=self._rng)
        equations = solved_unless_trivial(text) if text else None
        if equations is None:
            return None
        if any(_signs(problem.equations) == _signs(equations.text) for problem in self._problems):
            return None
        return equations


def _signs(equations: str) -> list[str]:
    """Return what is left of equations when order is ignored, since 6 × 8 repeats 8 × 6."""
    return sorted(equations.replace("*", " * ").split())


def _wording(text: str) -> str:
    """Return what is left of a text without its names, numbers and units."""
    words = _SMALL_WORD.findall(text)
    return " ".join(word.removesuffix("s") for word in words if word not in _IGNORED_WORDS)
