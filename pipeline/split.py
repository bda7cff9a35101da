"""Stage `split`: assign each pair to training, validation or the test."""

from pipeline.common.stage import read_params, run
from pipeline.common.tables import PAIRS, SPLITS
from pipeline.corpora.settings import SplitSettings
from pipeline.corpora.splitting import assign_splits, refuse_empty_splits, report_splits


def main() -> None:
    pairs = PAIRS.read("id", "tokens", "story", "training_only")
    settings = read_params("split", SplitSettings)
    rows = assign_splits(pairs, settings)
    refuse_empty_splits(rows)
    SPLITS.write(rows)
    report_splits(rows)


if __name__ == "__main__":
    run(main)
