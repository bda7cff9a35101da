"""Stage `generate`: ranked candidates for each held-out equation. It never reads a reference text."""

import math

from tqdm import tqdm

from model.algebra import parse
from model.common.console import say
from model.networks.settings import SearchSettings
from model.problem import Problem
from model.systems.checkpoint import load_system
from pipeline.common.stage import read_params, run
from pipeline.common.tables import CANDIDATES, CHECKPOINT, PAIRS, SPLITS, Row
from pipeline.evaluation.settings import EvaluateSettings

# An item for which the system wrote nothing still counts, and scores zero.
_NOTHING = Problem(text="", equations="", solutions=[], answer="", method="", checked=False, domain=None, instance=None)


def candidate_row(item: Row, problem: Problem, chosen: bool) -> Row:
    return {
        "id": item["id"],
        "equations": item["equations"],
        "domain": problem.domain,
        "instance": problem.instance,
        "text": problem.text,
        "score": math.nan if problem.score is None else problem.score,
        "likelihood": math.nan if problem.likelihood is None else problem.likelihood,
        "chosen": chosen,
    }


def main() -> None:
    search = read_params("generate", SearchSettings)
    split = read_params("evaluate", EvaluateSettings).split
    splits = SPLITS.by_id("split")
    items = [pair for pair in PAIRS.read("id", "equations") if splits[pair["id"]]["split"] == split]
    systems = [parse(item["equations"]) for item in items]

    writer = load_system(CHECKPOINT)
    with tqdm(desc="generate", total=len(items), disable=None) as progress:
        candidates = writer.write_candidates(systems, search=search, progress=progress.update)

    rows = []
    for item, problems in zip(items, candidates, strict=True):
        for rank, problem in enumerate(problems or [_NOTHING]):
            rows.append(candidate_row(item, problem, chosen=rank == 0))
    CANDIDATES.write(rows)
    say(f"{len(rows):,} candidates for {len(items):,} {split} equations")


if __name__ == "__main__":
    run(main)
