"""Stage `evaluate`: score the chosen candidates against the references."""

from model.common.atomic import write_json
from model.common.console import say
from model.systems.checkpoint import load_system
from pipeline.common.problems import read_problems
from pipeline.common.stage import read_params, run
from pipeline.common.tables import CANDIDATES, CHECKPOINT, METRICS, SCORES
from pipeline.evaluation.metrics.run_scores import score_run
from pipeline.evaluation.settings import EvaluateSettings


def main() -> None:
    settings = read_params("evaluate", EvaluateSettings)
    figures, items = score_run(
        problems=read_problems(), candidates=CANDIDATES.read(), writer=load_system(CHECKPOINT), settings=settings
    )
    SCORES.write(items)
    write_json(METRICS, figures)

    kind = f"synthetic {settings.split}" if figures["synthetic"] else settings.split
    say(f"BLEU {figures['bleu']} on {figures['n']:,} {kind} items; see {METRICS}")


if __name__ == "__main__":
    run(main)
