"""All that the `evaluate` stage reports about one run: the text metrics, copying, variety, and the system itself."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

from model.systems.base import ProblemWriter
from model.text.quantities import mask_numbers
from pipeline.common.tables import Row
from pipeline.evaluation.metrics.diagnostics import diagnose
from pipeline.evaluation.metrics.scoring import Scores, score, signature
from pipeline.evaluation.settings import EvaluateSettings
from pipeline.training.bleu import scoring_tokens


def score_run(
    problems: Sequence[Row], candidates: Sequence[Row], writer: ProblemWriter, settings: EvaluateSettings
) -> Scores:
    """Score each item's chosen candidate against its reference. `writer` is the system that wrote the candidates."""
    problems_by_id = {problem["id"]: problem for problem in problems}
    training = [problem for problem in problems if problem["split"] == "train"]
    chosen = [candidate for candidate in candidates if candidate["chosen"]]
    held_out = [problems_by_id[candidate["id"]] for candidate in chosen]

    figures, items = score(
        outputs=[candidate["text"] for candidate in chosen],
        references=[problem["text"] for problem in held_out],
        settings=settings,
    )

    distinct_texts = defaultdict(set)
    for candidate in candidates:
        distinct_texts[candidate["id"]].add(candidate["text"])
    training_wordings = {wording(problem["text"]) for problem in training}
    for item, candidate, problem in zip(items, chosen, held_out, strict=True):
        item["id"] = problem["id"]
        item["source"] = problem["source"]
        item["n_unknowns"] = problem["n_unknowns"]
        item["has_close_neighbour"] = problem["close_neighbour"] is not None
        item["distinct_candidates"] = len(distinct_texts[problem["id"]])
        item["copies_training"] = wording(candidate["text"]) in training_wordings

    figures["copy_share"] = round(100 * fmean(item["copies_training"] for item in items), 2)
    figures["median_distinct_candidates"] = median(item["distinct_candidates"] for item in items)
    figures["synthetic"] = any(problem["annotation"] == "synthetic" for problem in held_out)
    figures["signature"] = signature(settings)
    figures.update(writer.facts())

    disk = writer.disk_internals()
    if disk is not None:
        chosen_domains = [candidate["domain"] for candidate in chosen]
        figures.update(diagnose(disk, training=training, held_out=held_out, chosen_domains=chosen_domains))
    return Scores(figures=figures, items=items)


def wording(text: str) -> tuple[str, ...]:
    """Return what a copy of the text keeps: its words, whatever the numbers, the case and the punctuation."""
    words = []
    for token in mask_numbers(scoring_tokens(text)):
        is_number = token == "#"
        if is_number or token[0].isalnum():
            words.append(token)
    return tuple(words)
