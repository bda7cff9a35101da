"""Stage `generate`: a candidate for each test equation and domain. It never reads a reference text."""

import math
from collections.abc import Sequence

from tqdm import tqdm

from model.algebra import EquationError, System, parse, solve
from model.config import SearchSettings
from model.console import say
from model.loading import load_system
from model.plus.author import Offer, offers
from model.plus.bundle import Bundle
from model.writer import Candidate, Writer
from pipeline.metrics.settings import EvaluateSettings
from pipeline.stage import read_params, run
from pipeline.tables import CANDIDATES, CHECKPOINT, PAIRS, SPLITS


def plus_candidates(bundle: Bundle, system: System) -> list[Candidate]:
    """disk-plus hands out one problem, and has no score for it. Equations that it can't solve get an empty text."""
    try:
        found = offers(bundle, system, solve(system), 1, None, seed=0)
    except EquationError:
        found = []
    return [
        Candidate(it.text, math.nan, math.nan, it.domain, it.instance) for it in found or [Offer("", "", "", False)]
    ]


def candidates(systems: Sequence[System], search: SearchSettings) -> list[list[Candidate]]:
    model = load_system(CHECKPOINT)
    if isinstance(model, Writer):
        with tqdm(desc="generate", total=len(systems), disable=None) as progress:
            return model.write(systems, search, progress=progress.update)
    shown = tqdm(systems, "generate", disable=None)
    if isinstance(model, Bundle):
        return [plus_candidates(model, system) for system in shown]
    return [[Candidate(it.text, -it.distance, math.nan, None, it.precedent.id)] for it in map(model.nearest, shown)]


def main() -> None:
    search, split = read_params("generate", SearchSettings), read_params("evaluate", EvaluateSettings).split
    splits = SPLITS.by_id("split")
    items = [pair for pair in PAIRS.read("id", "equations") if splits[pair["id"]]["split"] == split]
    written = candidates([parse(item["equations"]) for item in items], search)
    CANDIDATES.write(
        {**item, **vars(candidate), "chosen": rank == 0}
        for item, found in zip(items, written, strict=True)
        for rank, candidate in enumerate(found)
    )
    say(f"{sum(map(len, written)):,} candidates for {len(items):,} {split} equations")


if __name__ == "__main__":
    run(main)
