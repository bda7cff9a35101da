"""Scoring one output for each item of a split, whoever wrote them."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean

from model.common.errors import UserError
from pipeline.common.tables import Row
from pipeline.evaluation.metrics.confirmed import confirmed
from pipeline.evaluation.metrics.copies import TrainingTexts
from pipeline.evaluation.metrics.scoring import Scores, score, signature
from pipeline.evaluation.settings import EvaluateSettings


def score_split(problems: Sequence[Row], outputs: Mapping[str, str], settings: EvaluateSettings) -> Scores:
    """Score the outputs, which are given by id. The items come back in the order of `problems`."""
    refuse_other_items(outputs, problems=problems, split=settings.split)
    held_out = [problem for problem in problems if problem["split"] == settings.split]
    texts = [outputs[problem["id"]] for problem in held_out]
    figures, items = score(outputs=texts, references=[problem["text"] for problem in held_out], settings=settings)

    training = TrainingTexts([problem["text"] for problem in problems if problem["split"] == "train"])
    for item, text, problem in zip(items, texts, held_out, strict=True):
        item["id"] = problem["id"]
        item["source"] = problem["source"]
        item["n_unknowns"] = problem["n_unknowns"]
        item["has_close_neighbour"] = problem["close_neighbour"] is not None
        item["distinct_candidates"] = 1
        item["copies_training"] = training.has_copy(text)
        item["nearly_copies_training"] = training.has_near_copy(text)
        item["confirmed"] = None

    if settings.confirm:
        flags = confirmed([problem["equations"] for problem in held_out], texts=texts)
        for item, flag in zip(items, flags, strict=True):
            item["confirmed"] = flag
        figures["confirmed"] = round(100 * fmean(flags), 2)
    figures["copy_share"] = round(100 * fmean(item["copies_training"] for item in items), 2)
    figures["near_copy_share"] = round(100 * fmean(item["nearly_copies_training"] for item in items), 2)
    figures["synthetic"] = any(problem["annotation"] == "synthetic" for problem in held_out)
    figures["signature"] = signature(settings)
    return Scores(figures=figures, items=items)


def refuse_other_items(ids: Collection[str], problems: Sequence[Row], split: str) -> None:
    """Raise unless the ids are exactly the split's. Figures on a part of it can't be compared with any others."""
    split_of = {problem["id"]: problem["split"] for problem in problems}
    strangers = [item_id for item_id in ids if split_of.get(item_id) != split]
    if strangers:
        first = strangers[0]
        where = f"the {split_of[first]} split" if first in split_of else "no split of this corpus"
        raise UserError(f"{len(strangers):,} output(s) are not for the {split} split: {first!r} is in {where}")

    wanted = [item_id for item_id, item_split in split_of.items() if item_split == split]
    missing = [item_id for item_id in wanted if item_id not in ids]
    if missing:
        raise UserError(
            f"{len(missing):,} of the {len(wanted):,} {split} items have no output, such as {missing[0]!r}. "
            "A part of a split is not scored; where the system wrote nothing, give an empty text"
        )
