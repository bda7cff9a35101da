"""The real problems that train, tune and test the English reader. No held-out one has a twin in another part."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from model.algebra import parse
from model.algebra.expressions import Number
from model.common.errors import UserError
from model.systems.plus.english.normal_form import normal_form
from model.systems.plus.english.reader_text import ReaderText
from model.text.tokens import tokenize
from pipeline.common.tables import PAIRS, SPLITS, Row
from pipeline.corpora.similarity import outlines, similar_pairs
from pipeline.reader.word_problem import WordProblem
from pipeline.reader.worked_corpora import read_gsm8k, read_mathcamps
from pipeline.synthesis.real_pairs import real_pairs_of

_TWIN_SIMILARITY = 0.5  # stricter than `split.twin_similarity`
_HELD_OUT_PERCENT = 7  # of MathCAMPS, for validation and again for the test
_PLAIN_CONSTANTS = frozenset({0, 1, 100})
# Words that explain a number which the equations hold and the text does not.
_IMPLIES_NUMBERS = re.compile(
    r"consecutive|perimeter|triangle|average|mean\b|angle|dime|nickel|quarter|penn|minute|week|month|inch|legs|digit",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class RealProblems:
    train: list[WordProblem]
    validation: list[WordProblem]
    test: list[WordProblem]


def public_rows(split: str) -> list[Row]:
    splits = SPLITS.by_id("split", "group")
    rows = [row | splits[row["id"]] for row in PAIRS.read()]
    if not any(row["source"] == "mawps" for row in rows):
        raise UserError("the reader needs the public corpus; run `dvc exp run -S crawl.corpus=public split`")
    return [row for row in rows if row["split"] == split]


@cache
def gather_real_problems() -> RealProblems:
    parts: dict[str, list[WordProblem]] = {}
    for split in ("train", "validation", "test"):
        parts[split] = list(_clean_pairs(public_rows(split), is_held_out=split != "train"))
    parts["train"].extend(read_gsm8k())
    for problem in read_mathcamps():
        parts[_split_of(problem.id)].append(problem)

    seen = [problem.text for problem in parts["train"]]
    seen.extend(row["text"] for row in public_rows("train"))  # the other networks train on these as well
    validation = without_twins(parts["validation"], others=seen)
    test = without_twins(parts["test"], others=seen + [problem.text for problem in validation])
    return RealProblems(train=parts["train"], validation=validation, test=test)


def _clean_pairs(rows: Sequence[Row], is_held_out: bool) -> Iterator[WordProblem]:
    """Yield the pairs whose equations give their stated answer, with numbers that the text states or implies."""
    for row in rows:
        if not row["gives_answer"] or (is_held_out and row["unmentioned_numbers"]):
            continue
        if not _IMPLIES_NUMBERS.search(row["text"]) and _has_unstated_numbers(row):
            continue
        for pair in real_pairs_of([row]):
            yield WordProblem(id=row["id"], text=row["text"], equations=row["equations"], asks=tuple(pair.asks))


def _has_unstated_numbers(row: Row) -> bool:
    if not row["unmentioned_numbers"]:
        return False
    text = ReaderText.of(row["text"])
    for symbol in normal_form(parse(row["equations"]), text).symbols():
        if isinstance(symbol, Number) and symbol.value not in {*text.values, *_PLAIN_CONSTANTS, 2}:
            return True
    return False


def _split_of(problem_id: str) -> str:
    percentile = int(hashlib.sha256(problem_id.encode()).hexdigest(), base=16) % 100
    if percentile < _HELD_OUT_PERCENT:
        return "test"
    return "validation" if percentile < 2 * _HELD_OUT_PERCENT else "train"


def without_twins(problems: Sequence[WordProblem], others: Sequence[str]) -> list[WordProblem]:
    """Return the problems that resemble neither one of the other texts nor an earlier problem."""
    texts = [tokenize(text).words for text in [*others, *(problem.text for problem in problems)]]
    twins = set()
    for pair in similar_pairs(outlines(texts), _TWIN_SIMILARITY):
        twins.add(pair.second - len(others))
    return [problem for index, problem in enumerate(problems) if index not in twins]
