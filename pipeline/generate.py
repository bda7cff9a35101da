"""Stage `generate`: a candidate for each test equation and domain. It never reads a reference text."""

import math

from tqdm import tqdm

from model.algebra import EquationError, parse, solve
from model.checkpoint import is_disk_plus, load_checkpoint
from model.config import SearchSettings
from model.console import say
from model.devices import pick_device
from model.plus.author import Offer, offers
from model.plus.bundle import Bundle, load_bundle
from model.writer import Candidate
from pipeline.stage import read_params, run
from pipeline.tables import CANDIDATES, CHECKPOINT, PAIRS, SPLITS


def plus_candidates(bundle: Bundle, equations: str) -> list[Candidate]:
    """disk-plus hands out one problem, and has no score for it. Equations that it can't solve get an empty text."""
    system = parse(equations)
    try:
        found = offers(bundle, system, solve(system), 1, None, seed=0)
    except EquationError:
        found = []
    return [
        Candidate(it.text, math.nan, math.nan, it.domain, it.instance) for it in found or [Offer("", "", "", False)]
    ]


def main() -> None:
    search = read_params("generate", SearchSettings)
    splits = SPLITS.by_id("split")
    items = [pair for pair in PAIRS.read("id", "equations") if splits[pair["id"]]["split"] == "test"]
    if is_disk_plus(CHECKPOINT):
        bundle = load_bundle(CHECKPOINT, pick_device())
        written = [plus_candidates(bundle, item["equations"]) for item in tqdm(items, "generate", disable=None)]
    else:
        writer = load_checkpoint(CHECKPOINT, pick_device())
        with tqdm(desc="generate", total=len(items), disable=None) as progress:
            written = writer.write([parse(item["equations"]) for item in items], search, progress=progress.update)
    CANDIDATES.write(
        {**item, **vars(candidate), "chosen": rank == 0}
        for item, candidates in zip(items, written, strict=True)
        for rank, candidate in enumerate(candidates)
    )
    say(f"{sum(map(len, written)):,} candidates for {len(items):,} test equations")


if __name__ == "__main__":
    run(main)
