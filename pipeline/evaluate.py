"""Stage `evaluate`: score the chosen candidates against the references."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

from model.common.atomic import write_json
from model.common.console import say
from model.systems.neural import NeuralWriter
from model.systems.registry import load_system
from model.text.quantities import mask_numbers
from pipeline.common.problems import read_problems
from pipeline.common.stage import read_params, run
from pipeline.common.tables import CANDIDATES, CHECKPOINT, METRICS, SCORES, Row
from pipeline.evaluation.metrics.diagnostics import diagnose
from pipeline.evaluation.metrics.scoring import score, signature
from pipeline.evaluation.settings import EvaluateSettings
from pipeline.training.bleu import scoring_tokens


def wording(text: str) -> tuple[str, ...]:
    """What a copy keeps: the words, whatever the numbers, the case and the punctuation."""
    return tuple(word for word in mask_numbers(scoring_tokens(text)) if word == "#" or word[0].isalnum())


def about_the_model(training: Sequence[Row], held_out: Sequence[Row], chosen: Sequence[Row]) -> Row:
    model = load_system(CHECKPOINT)
    if not isinstance(model, NeuralWriter):
        return {}
    facts = {"weights": sum(weight.numel() for weight in model.network.parameters())}
    tuned = {} if model.length_reward is None else {"tuned_length_reward": model.length_reward}
    return facts | tuned | diagnose(model, training, held_out, [row["domain"] for row in chosen])


def main() -> None:
    settings = read_params("evaluate", EvaluateSettings)
    problems, candidates = {problem["id"]: problem for problem in read_problems()}, CANDIDATES.read()
    chosen = [candidate for candidate in candidates if candidate["chosen"]]
    held_out = [problems[row["id"]] for row in chosen]
    training = [problem for problem in problems.values() if problem["split"] == "train"]
    figures, items = score([row["text"] for row in chosen], [problem["text"] for problem in held_out], settings)
    texts, known = defaultdict(set), {wording(problem["text"]) for problem in training}
    for candidate in candidates:
        texts[candidate["id"]].add(candidate["text"])
    for row, problem, item in zip(chosen, held_out, items, strict=True):
        item |= {name: problem[name] for name in ("id", "source", "n_unknowns")}
        item["has_close_neighbour"] = problem["close_neighbour"] is not None
        item |= {"distinct_candidates": len(texts[row["id"]]), "copies_training": wording(row["text"]) in known}
    figures |= {
        "copy_share": round(100 * fmean(item["copies_training"] for item in items), 2),
        "median_distinct_candidates": median(item["distinct_candidates"] for item in items),
        "synthetic": any(problem["annotation"] == "synthetic" for problem in held_out),
        "signature": signature(settings),
        **about_the_model(training, held_out, chosen),
    }
    SCORES.write(items)
    write_json(METRICS, figures)
    kind = "synthetic " * figures["synthetic"] + settings.split
    say(f"BLEU {figures['bleu']} on {figures['n']:,} {kind} items; see {METRICS}")


if __name__ == "__main__":
    run(main)
