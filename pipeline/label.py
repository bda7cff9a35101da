"""Stage `label`: sample the pool from the training split, and give each problem its best match by BERTScore."""

from model.common.console import say
from model.common.devices import pick_device
from pipeline.common.stage import read_params, run
from pipeline.common.tables import LABELS, PAIRS, POOL, SPLITS
from pipeline.corpora.labelling import best_matches, sample_pool
from pipeline.corpora.settings import LabelSettings
from pipeline.evaluation.metrics.bertscore import PoolScorer, layer_of


def main() -> None:
    settings = read_params("label", LabelSettings)
    splits = SPLITS.by_id("split", "group")
    problems = [pair | splits[pair["id"]] for pair in PAIRS.read("id", "text")]
    pool = sample_pool(problems, settings)
    scorer = PoolScorer(settings.model, layer_of(settings.model, settings.layer, "label.layer"), pick_device())
    labels = best_matches(problems, pool, scorer)
    POOL.write(pool)
    LABELS.write(labels)
    say(f"{len(labels):,} problems matched, with {len({label['match'] for label in labels})} of {len(pool)} instances")


if __name__ == "__main__":
    run(main)
