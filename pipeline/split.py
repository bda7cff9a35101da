"""Stage `split`: assign each pair to training, validation or the test."""

from collections import Counter

from model.console import say
from model.errors import UserError
from pipeline.corpora.splitting import SplitSettings, assign_splits
from pipeline.stage import read_params, run, say_counts
from pipeline.tables import PAIRS, SPLITS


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
