"""Families of model-written problems that differ by a few words. data/families/README.md has the format."""

import re
from dataclasses import dataclass
from pathlib import Path

from model.algebra import EquationError, parse
from model.common.errors import UserError

FAMILIES = Path("data/families")
_NO_EQUATIONS = "none"
_BEFORE_THE_LAST_SENTENCE = re.compile(r".*(?<!Mr\.)(?<!Ms\.)(?<!Dr\.)(?<!Mrs\.)(?<!\.m\.)(?<=[.?!]) ")


@dataclass(frozen=True)
class Member:
    place: str  # the file and the line
    text: str
    equations: str  # empty for a text that can't be answered
    asks: tuple[str, ...]


Family = list[Member]  # the first is written out, and the others are changes to it


def all_families(folder: Path = FAMILIES) -> list[Family]:
    families = []
    for path in sorted(folder.glob("*.txt")):
        families.extend(read_families(path))
    if not families:
        raise UserError(f"{folder} holds no families of problems; they come with a clone of the repository")
    return families


def read_families(path: Path) -> list[Family]:
    families: list[Family] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        place = f"{path.name}:{number}"
        if not line.strip():
            continue
        if not line.startswith(" "):
            families.append([read_member(line, first_text=None, place=place)])
        elif families:
            families[-1].append(read_member(line, first_text=families[-1][0].text, place=place))
        else:
            raise UserError(f"{place}: a change needs a problem above it")
    return families


def read_member(line: str, first_text: str | None, place: str) -> Member:
    words, arrow, meaning = line.strip().rpartition(" => ")
    if not arrow:
        raise UserError(f"{place}: the line lacks ' => ' and its equations")
    text = words if first_text is None else _changed(first_text, changes=words, place=place)
    if meaning == _NO_EQUATIONS:
        return Member(place, text=text, equations="", asks=())

    equations, _, asked = meaning.partition("?")
    if "=" not in equations:
        equations = f"x = {equations}"
    asks = tuple(asked.split() or ["x"])
    try:
        unknowns = parse(equations).unknowns
    except EquationError as error:
        raise UserError(f"{place}: {error}") from None
    if not set(asks) <= set(unknowns):
        raise UserError(f"{place}: it asks for an unknown that its equations lack")
    return Member(place, text=text, equations=equations.strip(), asks=asks)


def _changed(text: str, changes: str, place: str) -> str:
    for change in changes.split(" && "):
        if change.startswith("? "):
            facts = _BEFORE_THE_LAST_SENTENCE.match(text)
            if facts is None:
                raise UserError(f"{place}: the problem is one sentence, so '?' would replace it all")
            text = facts[0] + change.removeprefix("? ")
            continue
        old, arrow, new = change.partition(" -> ")
        whole_words = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
        matches = list(whole_words.finditer(text))
        if not arrow or len(matches) != 1:
            raise UserError(f"{place}: a change is 'old -> new', with old words that the problem has once: {old!r}")
        text = text[: matches[0].start()] + new + text[matches[0].end() :]
    return text
