"""Stage `split`: assign each pair to training, validation or the test."""

from collections import Counter

from model.common.console import say
from model.common.errors import UserError
from pipeline.common.stage import read_params, run, say_counts
from pipeline.common.tables import PAIRS, SPLITS
from pipeline.corpora.settings import SplitSettings
from pipeline.corpora.splitting import assign_splits


def main() -> None:
    rows = assign_splits(PAIRS.read("id", "tokens", "story", "training_only"), read_params("split", SplitSettings))
    sizes = Counter(row["split"] for row in rows)
    for split in ("train", "validation", "test"):
        if not sizes[split]:
            stories = len({row["group"] for row in rows})
            change = "lower split.validation and split.test" if split == "train" else f"raise split.{split}"
            raise UserError(
                f"the {split} split is empty: the corpus has {len(rows)} pairs, telling {stories} different stories. "
                f"Add pairs, {change}, or try another split.seed."
            )
    SPLITS.write(rows)
    say_counts("pairs in each split", sizes)
    close = sum(row["split"] == "test" and row["close_neighbour"] is not None for row in rows)
    say(f"{close:,} of {sizes['test']:,} test items have a close training neighbour")


if __name__ == "__main__":
    run(main)
