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
    problems = []
    for pair in PAIRS.read("id", "text"):
        problems.append(pair | splits[pair["id"]])

    pool = sample_pool(problems, settings)
    layer = layer_of(name=settings.model, layer=settings.layer, param="label.layer")
    scorer = PoolScorer(name=settings.model, layer=layer, device=pick_device())
    labels = best_matches(problems=problems, pool=pool, scorer=scorer)

    POOL.write(pool)
    LABELS.write(labels)
    matched_instances = {label["match"] for label in labels}
    say(f"{len(labels):,} problems matched, with {len(matched_instances)} of {len(pool)} instances")


if __name__ == "__main__":
    run(main)
