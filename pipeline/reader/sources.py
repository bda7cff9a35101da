"""All the problems that the English reader learns from. Each slow step keeps its result, so a killed run resumes."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path

import torch

from model.algebra import parse, shape
from model.common.atomic import atomic_path
from model.common.console import say
from pipeline.corpora.unseen_families import families_unlike
from pipeline.reader import own_stories
from pipeline.reader.real_problems import gather_real_problems, public_rows
from pipeline.reader.word_problem import WordProblem
from pipeline.synthesis.families import Family, all_families

FOLDER = Path("data/reader")
_PROBLEMS = FOLDER / "problems"
_OWN_LISTS = ("gsm8k", "mathcamps", "mawps")  # the rest of the public corpus is one list
_EQUATIONS_PER_PUZZLE = 3
_EQUATIONS_PER_TOLD = 12
_LEAST_OF_A_SHAPE = 25
_ASKS_FOR_A_LATER_ONE = re.compile(r"(?i)(find|what is) the (large|great|bigg|high|middle|second|third|last)")
_ASKS_FOR_SEVERAL = re.compile(
    r"(?i)\b(how|what|find|determine)\b[^.?]*\b(each|both|and|are they|them|numbers|integers|dimensions|ages|angles)\b"
    r"|\?.*\?"
)


def real_problems(split: str) -> list[WordProblem]:
    return _kept(split, lambda: getattr(gather_real_problems(), split))


def training_sources(device: torch.device) -> dict[str, list[WordProblem]]:
    """Return a list of problems for each source that `examples.SHARES` names, but for the episodes."""
    sources: dict[str, list[WordProblem]] = {name: [] for name in (*_OWN_LISTS, "public")}
    for problem in real_problems("train"):
        sources[problem.source if problem.source in _OWN_LISTS else "public"].append(problem)
    public = sources["public"] + sources["mawps"]

    def garbled() -> list[WordProblem]:
        from pipeline.reader.garbled import garbled_problems  # it loads the whole training stage

        return garbled_problems(public_rows("train"), public, folder=FOLDER / "garbler", device=device)

    sources["frames"] = _kept("frames", own_stories.frame_problems)
    sources["composed"] = _kept("composed", own_stories.composed_problems)
    sources["situations"] = _kept("situations", own_stories.situation_problems)
    sources["told"] = _kept("told", lambda: own_stories.told_problems(real_problems("train")[::_EQUATIONS_PER_TOLD]))
    sources["puzzles"] = _kept("puzzles", lambda: own_stories.puzzle_problems(public[::_EQUATIONS_PER_PUZZLE]))
    sources["garbled"] = _kept("garbled", garbled)
    for name in ("public", "mawps"):
        sources[name] = [problem for problem in sources[name] if _solves_for_what_it_asks(problem)]
    say(", ".join(f"{len(problems):,} {name}" for name, problems in sources.items()))
    return sources


def training_families() -> list[Family]:
    """Return the families, less those that resemble a held-out problem by chance."""
    held_out = [problem.text for problem in real_problems("validation") + real_problems("test")]
    families = with_common_shapes(families_unlike(all_families(), held_out=held_out))
    say(f"{len(families):,} families of {sum(len(family) for family in families):,} problems")
    return families


def with_common_shapes(families: list[Family]) -> list[Family]:
    """Leave out the members of rare shapes. The reader can't learn those, and their large losses drown the others'."""
    shapes = {}
    for family in families:
        for member in family:
            shapes[member] = shape(parse(member.equations)).text if member.equations else ""
    counts = Counter(shapes.values())
    kept = []
    for family in families:
        members = [member for member in family if counts[shapes[member]] >= _LEAST_OF_A_SHAPE]
        if any(member.equations for member in members):
            kept.append(members)
    return kept


def _solves_for_what_it_asks(problem: WordProblem) -> bool:
    """Tell whether the unknowns of the stated answer are those of the question.

    Some corpora answer with every unknown, whichever is asked for. Some write consecutive numbers as 2k and 2k + 2,
    or take x for the first or the middle one, whichever is asked for.
    """
    if len(problem.asks) > 1 and not _ASKS_FOR_SEVERAL.search(problem.text):
        return False
    if "consecutive" not in problem.text.lower():
        return True
    if "x - " in problem.equations and "x + " in problem.equations and "middle" not in problem.text.lower():
        return False
    counts_up = "x" in problem.equations and ";" not in problem.equations and "x - " not in problem.equations
    return "2*k" not in problem.equations and not (counts_up and _ASKS_FOR_A_LATER_ONE.search(problem.text))


def _kept(name: str, make: Callable[[], Iterable[WordProblem]]) -> list[WordProblem]:
    path = _PROBLEMS / f"{name}.json"
    if not path.exists():
        records = [asdict(problem) for problem in make()]
        with atomic_path(path) as scratch:
            scratch.write_text(json.dumps(records), encoding="utf-8")
    return [WordProblem(**record | {"asks": tuple(record["asks"])}) for record in json.loads(path.read_bytes())]


def kept_files() -> list[Path]:
    return sorted(_PROBLEMS.glob("*.json"))
