"""The equations that are judged. Each set has a development part, for tuning, and a final one."""

import hashlib
from collections.abc import Collection
from pathlib import Path

from model.algebra import EquationError, parse, solve
from pipeline.common.tables import PAIRS, SPLITS, Row
from pipeline.synthesis.stories.equations import is_held_out

FOLDER = Path(__file__).parents[3] / "data/evaluation"
PARTS = ("development", "final")
_UNSEEN, _UNSEEN_LARGE = 100, 20


def equation_sets(part: str, pool_shapes: Collection[str]) -> dict[str, list[Row]]:
    """Rows of `id` and `equations`. The second and third sets come from the workspace's corpus."""
    lines = (FOLDER / f"classroom.{part}.txt").read_text().splitlines()
    splits = SPLITS.by_id("split")
    pairs = sorted(PAIRS.read("id", "equations", "shape", "n_unknowns"), key=lambda pair: _hash(pair["id"]))
    split, size = ("test", 200) if part == "final" else ("validation", 100)
    return {
        "classroom": [{"id": str(number), "equations": line} for number, line in enumerate(lines, 1)],
        "real": [pair for pair in pairs if splits[pair["id"]]["split"] == split][:size],
        "unseen": _unseen([pair for pair in pairs if pair["shape"] not in pool_shapes], part),
    }


def _unseen(pairs: list[Row], part: str) -> list[Row]:
    """Solvable equations of held-out shapes, a fifth with three or more unknowns. No shape repeats until it must."""
    turns: dict[str, int] = {}
    ranked = []
    for pair in pairs:
        shape = pair["shape"]
        if is_held_out(shape) and PARTS[_hash(shape)[-1] % 2] == part and _solves(pair["equations"]):
            turns[shape] = turns.get(shape, 0) + 1
            ranked.append((turns[shape], pair))
    ordered = [pair for _, pair in sorted(ranked, key=lambda found: found[0])]
    large = [pair for pair in ordered if pair["n_unknowns"] >= 3][:_UNSEEN_LARGE]
    return [pair for pair in ordered if pair["n_unknowns"] < 3][: _UNSEEN - len(large)] + large


def _solves(equations: str) -> bool:
    try:
        return bool(solve(parse(equations)))
    except EquationError:
        return False


def _hash(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
