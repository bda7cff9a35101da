"""Stage `generate`: a candidate for each test equation and domain. It never reads a reference text."""

import math
from collections.abc import Sequence

from tqdm import tqdm

from model.algebra import EquationError, System, parse, solve
from model.common.console import say
from model.networks.settings import SearchSettings
from model.systems.neural import Candidate, NeuralWriter
from model.systems.plus.parts import PlusParts
from model.systems.plus.selection import Offer, offers
from model.systems.registry import load_system
from pipeline.common.stage import read_params, run
from pipeline.common.tables import CANDIDATES, CHECKPOINT, PAIRS, SPLITS
from pipeline.evaluation.metrics.settings import EvaluateSettings


def plus_candidates(parts: PlusParts, system: System) -> list[Candidate]:
    """disk-plus hands out one problem, and has no score for it. Equations that it can't solve get an empty text."""
    try:
        found = offers(parts, system, solve(system), 1, None, seed=0)
    except EquationError:
        found = []
    return [
        Candidate(it.text, math.nan, math.nan, it.domain, it.instance) for it in found or [Offer("", "", "", False)]
    ]


def candidates(systems: Sequence[System], search: SearchSettings) -> list[list[Candidate]]:
    model = load_system(CHECKPOINT)
    if isinstance(model, NeuralWriter):
        with tqdm(desc="generate", total=len(systems), disable=None) as progress:
            return model.write(systems, search, progress=progress.update)
    shown = tqdm(systems, "generate", disable=None)
    if isinstance(model, PlusParts):
        return [plus_candidates(model, system) for system in shown]
    return [
        [Candidate(it.text, -it.distance, math.nan, None, it.corpus_problem.id)] for it in map(model.nearest, shown)
    ]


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
