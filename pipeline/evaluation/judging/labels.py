"""The exchange with the judge: texts go out in blind.jsonl, and labels come back in labels.jsonl.

An output is what one system wrote for one item: see outputs.py. One whose `method` is None has no text to judge.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from model.common.atomic import write_json
from model.common.console import say
from model.common.errors import UserError
from pipeline.common.tables import Row
from pipeline.evaluation.judging.json_lines import read_lines, write_lines
from pipeline.evaluation.judging.scoring import headlines, is_right, summaries

RESULTS = Path("results/disk-plus")
_TEXT_ID_DIGITS = 8


def prepare_for_judge(outputs: Sequence[Row], part: str, folder: Path, add: bool) -> None:
    """Save the outputs, and their texts alone for the judge. With `add`, texts that have a label are left out."""
    write_lines(folder / "outputs.jsonl", _in_order(outputs))
    labels = _labels_in(_judged_earlier(part)) if add else {}

    unlabelled = {}
    for output in outputs:
        if output["method"] and text_id(output["text"]) not in labels:
            unlabelled[text_id(output["text"])] = output["text"]
    blind = [{"id": key, "text": text} for key, text in sorted(unlabelled.items())]
    write_lines(folder / "blind.jsonl", blind)
    say(f"give {folder / 'blind.jsonl'} to the judge, and save the labels beside it as labels.jsonl")


def score_labels(part: str, folder: Path, add: bool) -> None:
    """Join the judge's labels to the outputs, and write them and their counts to the results.

    With `add`, the results keep the labels of unchanged texts, and the outputs of systems that were not run again.
    """
    earlier = _judged_earlier(part) if add else []
    outputs = read_lines(folder / "outputs.jsonl")
    labels = _labels_in(earlier)
    for label in read_lines(folder / "labels.jsonl"):
        labels[label["id"]] = label

    judged = [_with_label(output, labels) for output in outputs]
    rerun_systems = {output["system"] for output in outputs}
    kept = [output for output in earlier if output["system"] not in rerun_systems]
    _warn_of_other_items(kept, outputs)
    judged = _in_order(judged + kept)

    figures = summaries(judged)
    write_lines(_judged_path(part), judged)
    write_json(RESULTS / f"{part}.judged.json", figures)
    for line in headlines(figures):
        say(line)


def _warn_of_other_items(kept: Sequence[Row], outputs: Sequence[Row]) -> None:
    """The sets come from the corpus, so outputs that are kept from an earlier run may be for other equations."""
    items = {(output["set"], output["id"]) for output in outputs}
    strays = Counter((output["set"], output["system"]) for output in kept if (output["set"], output["id"]) not in items)
    for (set_name, system), count in strays.items():
        say(f"{count} earlier outputs of {system} are for items that the set {set_name} no longer has")


def text_id(text: str) -> str:
    """Return an id that tells the judge nothing. Sorting by it mixes the systems."""
    return hashlib.sha256(text.encode()).hexdigest()[:_TEXT_ID_DIGITS]


def _with_label(output: Row, labels: Mapping[str, Row]) -> Row:
    if not output["method"]:
        return output
    label = labels.get(text_id(output["text"]))
    if label is None:
        raise UserError(f"labels.jsonl has no label for {text_id(output['text'])}")

    judged = {**output, "right": is_right(output, label), "judge": {**label, "by": "model"}}
    if output["system"] == "disk":
        # The results are committed, but plain DISK can recite its corpus, and the judge may quote it.
        del judged["text"]
        del judged["judge"]["flaw"]
    return judged


def _judged_path(part: str) -> Path:
    return RESULTS / f"{part}.labels.jsonl"


def _judged_earlier(part: str) -> list[Row]:
    return read_lines(_judged_path(part))


def _labels_in(judged: Iterable[Row]) -> dict[str, Row]:
    """Return the labels of the outputs whose text was kept, by the text's id."""
    labels = {}
    for output in judged:
        if "text" in output:
            labels[output["judge"]["id"]] = output["judge"]
    return labels


def _in_order(outputs: Iterable[Row]) -> list[Row]:
    return sorted(outputs, key=lambda output: (output["set"], output["system"], output["id"]))
