"""The equations that are judged. Each set has a development part, for tuning, and a final one."""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from model.algebra import EquationError, parse, solve
from pipeline.common.tables import PAIRS, SPLITS, Row
from pipeline.synthesis.equations import is_held_out

FOLDER = Path(__file__).parents[3] / "data/evaluation"
PARTS = ("development", "final")

_REAL_SPLIT = {"development": "validation", "final": "test"}
_REAL_ITEMS = {"development": 100, "final": 200}
_UNSEEN_ITEMS = 100
_UNSEEN_LARGE_ITEMS = 20
_LARGE_UNKNOWNS = 3  # a system of equations with at least this many is large


def equation_sets(part: str, pool_shapes: Collection[str]) -> dict[str, list[Row]]:
    """Return each set's items, which have `id` and `equations`. `real` and `unseen` come from the workspace's corpus.

    `pool_shapes` are the shapes of the model's stored stories.
    """
    splits = SPLITS.by_id("split")
    shuffled = sorted(PAIRS.read("id", "equations", "shape", "n_unknowns"), key=lambda pair: _hash(pair["id"]))
    real = [pair for pair in shuffled if splits[pair["id"]]["split"] == _REAL_SPLIT[part]]
    return {
        "classroom": classroom_set(part),
        "real": real[: _REAL_ITEMS[part]],
        "unseen": _unseen_set(shuffled, part=part, pool_shapes=pool_shapes),
    }


def classroom_set(part: str) -> list[Row]:
    """Return the items that ship with the project, whose ids are their line numbers."""
    lines = (FOLDER / f"classroom.{part}.txt").read_text(encoding="utf-8").splitlines()
    return [{"id": str(number), "equations": line} for number, line in enumerate(lines, start=1)]


def _unseen_set(pairs: Sequence[Row], part: str, pool_shapes: Collection[str]) -> list[Row]:
    """Return solvable equations of shapes that the model never saw, a fifth of them large."""
    eligible = []
    for pair in pairs:
        shape = pair["shape"]
        is_unseen = shape not in pool_shapes and is_held_out(shape)
        if is_unseen and _part_of(shape) == part and _is_solvable(pair["equations"]):
            eligible.append(pair)

    small = []
    large = []
    for pair in _shapes_in_turn(eligible):
        if pair["n_unknowns"] >= _LARGE_UNKNOWNS:
            large.append(pair)
        else:
            small.append(pair)
    large = large[:_UNSEEN_LARGE_ITEMS]
    return small[: _UNSEEN_ITEMS - len(large)] + large


def _shapes_in_turn(pairs: Sequence[Row]) -> list[Row]:
    """Put every shape's first pair before any shape's second, so that no shape repeats until it must."""
    seen: Counter[str] = Counter()
    turn_of = {}
    for pair in pairs:
        turn_of[pair["id"]] = seen[pair["shape"]]
        seen[pair["shape"]] += 1
    return sorted(pairs, key=lambda pair: turn_of[pair["id"]])


def _part_of(shape: str) -> str:
    return PARTS[_hash(shape)[-1] % len(PARTS)]


def _is_solvable(equations: str) -> bool:
    try:
        return bool(solve(parse(equations)))
    except EquationError:
        return False


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
