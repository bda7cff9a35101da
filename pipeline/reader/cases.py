"""The texts on which the English reader is tuned and tested, none of which any network here has trained on."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.reader.real_problems import public_rows
from pipeline.reader.sources import real_problems

_FOLDER = Path("data/evaluation")
_WRITTEN_CHECKS = {"validation": "checks.development.jsonl", "test": "checks.final.jsonl"}


@dataclass(frozen=True)
class Case:
    group: str
    kind: str  # the source of a right text, or what is wrong with another
    equations: str
    text: str
    is_right: bool


def cases_of(split: str) -> list[Case]:
    problems = {problem.id: problem for problem in real_problems(split)}
    cases = []
    for problem in problems.values():
        cases.append(Case("real problems", problem.source, problem.equations, problem.text, is_right=True))

    # A near miss is stored as its edits, so that the repository holds no text of a corpus.
    for miss in _records(_FOLDER / f"misses.{split}.jsonl"):
        problem = problems[miss["id"]]
        text = problem.text
        for start, end, words in sorted(miss["edits"], reverse=True):
            text = text[:start] + words + text[end:]
        cases.append(Case("their near misses", miss["kind"], problem.equations, text, is_right=False))

    for check in _records(_FOLDER / _WRITTEN_CHECKS[split]):
        cases.append(Case("written problems", "written", check["equations"], check["text"], is_right=True))
        cases.append(Case("written near misses", check["kind"], check["equations"], check["miss"], is_right=False))

    if split == "test":
        equations = {row["id"]: row["equations"] for row in public_rows("test")}
        for output in _records(_FOLDER / "disk_outputs.test.jsonl"):
            cases.append(Case("wrong outputs of disk", "disk", equations[output["id"]], output["text"], is_right=False))
    return cases


def _records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
