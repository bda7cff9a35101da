"""Finding skills by a standard's code or by plain words."""

import difflib
import re
from collections.abc import Sequence

from ..common.errors import UserError
from ..stories.audience import Audience
from .skill import Skill, all_skills

_CODE = re.compile(r"(ccss\.)?(math\.)?(content\.)?(?P<code>([0-9]+|k|hs[a-z]|[a-z])[.-][a-z]{1,3}([.-][a-z0-9.]*)?)")
_GRADE_IN_WORDS = re.compile(r"\bgrade ([0-9])\b|\b([0-9])(?:th|rd)[ -]grade\b")
_FILLERS = frozenset("a an and by for in math of on or practice problem problems the to with word worksheet".split())
_SAME_WORDS = {
    "add": "adding addition sum sums plus",
    "subtract": "subtracting subtraction minus",
    "multiply": "multiplying multiplication multiplicative product products",
    "divide": "dividing division quotient quotients",
    "percent": "percentage percentages",
    "compare": "comparing comparison comparisons",
    "convert": "converting conversion conversions",
    "solve": "solving",
    "proportion": "proportional",
    "measure": "measuring measurement measurements",
    "one": "1",
    "two": "2",
    "multistep": "multi",
}
_STEMS = {word: stem for stem, words in _SAME_WORDS.items() for word in words.split()}
_MOST_SUGGESTIONS = 4
_SEE_THE_LIST = "`disk-mwp skills` lists them all"


def search_skills(query: str = "", grade: int | None = None) -> list[Skill]:
    """Return the skills that have this id, this code or all of these words. With `grade`, only that grade's."""
    Audience(grade=grade)  # refuses a grade that we lack
    return [skill for skill in _matches(query) if grade in (None, skill.grade)]


def skills_named(queries: Sequence[str | Skill], grade: int | None = None) -> list[Skill]:
    """Return the skills that a worksheet takes for these queries. Among matches by words, the nearest grade wins."""
    if not queries or any(isinstance(query, str) and not query.strip() for query in queries):
        raise UserError(f"name a skill, such as 7.EE.B.4 or 'adding fractions'; {_SEE_THE_LIST}")
    skills = []
    for query in queries:
        matches = [query] if isinstance(query, Skill) else _best_matches(query, grade)
        skills += [skill for skill in matches if skill not in skills]
    return skills


def is_a_code(query: str) -> bool:
    return _CODE.fullmatch(query.strip().lower()) is not None


def no_match_message(query: str, grade: int | None = None) -> str:
    where = "" if grade is None else f" of grade {grade}"
    nearest = "; ".join(f"{skill.code} {skill.name}" for skill in _nearest(query)[:_MOST_SUGGESTIONS])
    advice = f"The nearest are: {nearest}. " if nearest else ""
    return f"no skill{where} matches {query[:80]!r}. {advice}{_SEE_THE_LIST}"


def _matches(query: str) -> list[Skill]:
    query = query.strip().lower()
    skills = all_skills()
    by_id = [skill for skill in skills if skill.id == query and "-" in query]
    if by_id:
        return by_id
    if is_a_code(query):
        by_own_code = [skill for skill in skills if _is_within(skill.code, query)]
        return by_own_code or [skill for skill in skills if any(_is_within(code, query) for code in skill.other_codes)]
    grade = _GRADE_IN_WORDS.search(query)
    if grade:
        skills = tuple(skill for skill in skills if str(skill.grade) in grade.groups())
    return [skill for skill in skills if _stems(query) <= _stems_of(skill)]


def _best_matches(query: str, grade: int | None) -> list[Skill]:
    """Keep the nearest grade, and then the skills whose names hold the most of the words."""
    matches = _matches(query)
    if not matches or not (_stems(query) or _GRADE_IN_WORDS.search(query.lower())):
        raise UserError(no_match_message(query))
    if is_a_code(query):
        return matches
    if grade is not None:
        nearest = min(matches, key=lambda skill: (abs(skill.grade - grade), skill.grade)).grade
        matches = [skill for skill in matches if skill.grade == nearest]
    exact = [skill for skill in matches if skill.name.lower() == query.strip().lower()]
    most = max(len(_stems(query) & _stems(skill.name)) for skill in matches)
    return exact or [skill for skill in matches if len(_stems(query) & _stems(skill.name)) == most]


def _parts_of_code(code: str) -> tuple[list[str], str]:
    """Split `7.EE.B.4a` into `7 ee 4 a` and the cluster's `b`, which people often leave out."""
    written = _CODE.fullmatch(code.strip().lower())
    parts = re.findall("[0-9]+|[a-z]+", written["code"] if written else "")
    parts[0] = parts[0].removeprefix("hs")
    cluster = parts.pop(2) if len(parts) > 2 and parts[2].isalpha() else ""
    return parts, cluster


def _is_within(code: str, query: str) -> bool:
    parts, cluster = _parts_of_code(code)
    wanted_parts, wanted_cluster = _parts_of_code(query)
    if wanted_cluster not in ("", cluster):
        return False
    return parts[: len(wanted_parts)] == wanted_parts or (len(wanted_parts) == 4 and parts == wanted_parts[:3])


def _stems(text: str) -> set[str]:
    stems = set()
    for word in re.findall(r"\w+", _GRADE_IN_WORDS.sub("", text.lower())):
        if word not in _FILLERS:
            stems.add(_STEMS.get(word) or re.sub("ies$", "y", word).removesuffix("s"))
    return stems


def _stems_of(skill: Skill) -> set[str]:
    return _stems(" ".join([skill.name, *skill.words]))


def _nearest(query: str) -> list[Skill]:
    """Return the skills of the code's domain or grade, or those with the most words that are spelled alike."""
    scores = {}
    for skill in all_skills():
        if is_a_code(query):
            parts, wanted = _parts_of_code(skill.code)[0], _parts_of_code(query)[0]
            scores[skill] = 2 * (parts[0] == wanted[0]) + (parts[1] == wanted[1])
        else:
            known = [*_stems_of(skill), *skill.name.lower().split()]
            scores[skill] = sum(bool(difflib.get_close_matches(stem, known, cutoff=0.8)) for stem in _stems(query))
    best = max(scores.values())
    return [skill for skill, score in scores.items() if score == best > 0]
