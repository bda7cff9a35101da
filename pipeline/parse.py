"""Stage `parse`: a dependency tree and a constituency tree for each problem."""

from tqdm import tqdm

from model.common.console import say
from pipeline.common.stage import read_params, run
from pipeline.common.tables import PAIRS, TREES
from pipeline.syntax.parsing import parse_all
from pipeline.syntax.settings import ParseSettings


def main() -> None:
    pairs = PAIRS.read("id", "tokens", "space_after")
    settings = read_params("parse", ParseSettings)
    trees = parse_all(pairs, settings)
    TREES.write(tqdm(trees, desc="parse", total=len(pairs), disable=None))
    say(f"{len(pairs):,} problems parsed")


if __name__ == "__main__":
    run(main)
