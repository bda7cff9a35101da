"""Stage `generate`: a candidate for each test equation and domain. It never reads a reference text."""

from tqdm import tqdm

from model.algebra import parse
from model.checkpoint import load_checkpoint
from model.config import SearchSettings
from model.console import say
from model.devices import pick_device
from pipeline.stage import read_params, run
from pipeline.tables import CANDIDATES, CHECKPOINT, PAIRS, SPLITS


def main() -> None:
    search = read_params("generate", SearchSettings)
    splits = SPLITS.by_id("split")
    items = [pair for pair in PAIRS.read("id", "equations") if splits[pair["id"]]["split"] == "test"]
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
