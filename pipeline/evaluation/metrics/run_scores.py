"""All that the `evaluate` stage reports about one run: the outputs' scores, their variety, and the system itself."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from model.common.errors import UserError
from model.systems.base import ProblemWriter
from pipeline.common.tables import CANDIDATES, Row
from pipeline.evaluation.metrics.diagnostics import diagnose
from pipeline.evaluation.metrics.scoring import Scores
from pipeline.evaluation.metrics.split_scores import refuse_other_items, score_split
from pipeline.evaluation.settings import EvaluateSettings


def score_run(
    problems: Sequence[Row], candidates: Sequence[Row], writer: ProblemWriter, settings: EvaluateSettings
) -> Scores:
    """Score each item's chosen candidate against its reference. `writer` is the system that wrote the candidates."""
    try:
        chosen = _chosen_by_id(candidates)
        refuse_other_items(chosen, problems=problems, split=settings.split)
    except UserError as error:
        raise UserError(f"{CANDIDATES.path}: {error}") from None
    outputs = {item_id: candidate["text"] for item_id, candidate in chosen.items()}
    figures, items = score_split(problems, outputs=outputs, settings=settings)

    distinct_texts = defaultdict(set)
    for candidate in candidates:
        distinct_texts[candidate["id"]].add(candidate["text"])
    for item in items:
        item["distinct_candidates"] = len(distinct_texts[item["id"]])
    figures["median_distinct_candidates"] = median(item["distinct_candidates"] for item in items)
    figures.update(writer.facts())

    disk = writer.disk_internals()
    if disk is not None:
        training = [problem for problem in problems if problem["split"] == "train"]
        held_out = [problem for problem in problems if problem["id"] in chosen]
        chosen_domains = [chosen[problem["id"]]["domain"] for problem in held_out]
        figures.update(diagnose(disk, training=training, held_out=held_out, chosen_domains=chosen_domains))
    return Scores(figures=figures, items=items)


def _chosen_by_id(candidates: Sequence[Row]) -> dict[str, Row]:
    chosen = {}
    for candidate in candidates:
        if not candidate["chosen"]:
            continue
        if candidate["id"] in chosen:
            raise UserError(f"the item {candidate['id']!r} has two chosen candidates")
        chosen[candidate["id"]] = candidate
    return chosen
