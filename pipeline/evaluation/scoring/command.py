"""Export the splits, and score any system's outputs on one of them. See docs/benchmark.md."""

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Literal

import pandas as pd

from model.common.atomic import atomic_path
from model.common.console import say
from model.common.errors import UserError
from pipeline.common.problems import read_split_pairs
from pipeline.common.stage import read_params
from pipeline.common.tables import SCORES, Row
from pipeline.corpora.settings import CrawlSettings, FilterSettings, SplitSettings
from pipeline.evaluation.experiments.comparison import Comparison, obstacle_to_comparing, signatures_agree
from pipeline.evaluation.experiments.own_rows import OWN_ROWS, RowList
from pipeline.evaluation.experiments.page import write_results_page
from pipeline.evaluation.metrics.scoring import signature
from pipeline.evaluation.metrics.split_scores import refuse_other_items, score_split
from pipeline.evaluation.results import OUTPUTS, SCORE_DECIMALS, Params, Result, folder_for, write_result
from pipeline.evaluation.scoring.output_file import read_output_file
from pipeline.evaluation.scoring.splits import MANIFEST, export_splits
from pipeline.evaluation.scoring.summary import summary
from pipeline.evaluation.settings import EvaluateSettings

_DEFAULT_RIVAL = "disk"
_YOURS = "yours"


def export(arguments: argparse.Namespace) -> None:
    """Write the splits of the workspace's corpus."""
    params = _data_params()
    sizes = export_splits(read_split_pairs(), params=params, folder=arguments.folder)
    listed_sizes = ", ".join(f"{size:,} {split}" for split, size in sizes.items())
    say(f"wrote {listed_sizes} items of `{params['crawl']['corpus']}`, and {MANIFEST}, to {arguments.folder}")


def score(arguments: argparse.Namespace) -> None:
    """Print the figures of a file of outputs, and with a name, put them in the tables."""
    if arguments.name:
        _refuse_unlisted(arguments.name)
    problems = read_split_pairs()
    held_out = [problem for problem in problems if problem["split"] == arguments.split]
    outputs = _read_outputs(arguments.file, problems=problems, split=arguments.split)

    params = _data_params() | {"evaluate": {"split": arguments.split}}
    folder = folder_for(params)
    stored = Comparison.read(folder)
    stored.results.pop(arguments.name, None)
    if arguments.alone:
        stored.results.clear()
    rival = _rival(arguments.against, stored=stored, folder=folder)
    settings = _settings(stored, split=arguments.split, with_bertscore=not arguments.no_bertscore)
    settings = replace(settings, confirm=arguments.confirm)
    _refuse_unlike_results(stored, held_out=held_out, settings=settings, folder=folder)

    figures, items = score_split(problems, outputs=outputs, settings=settings)
    scores = pd.DataFrame(items, columns=list(SCORES.columns)).round(SCORE_DECIMALS)  # as the stored ones are
    result = Result(figures=figures, items=scores.set_index("id"))
    for row, other in stored.results.items():
        obstacle = obstacle_to_comparing(result, other)
        if obstacle:
            raise UserError(f"these outputs and {folder / row} {obstacle}; score them with --alone")
    print(summary(result, name=arguments.name or _YOURS, stored=stored, rival=rival))

    if arguments.name:
        params["evaluate"] = asdict(settings)
        _write_texts(folder_for(params, OUTPUTS) / f"{arguments.name}.parquet", held_out=held_out, outputs=outputs)
        write_result(arguments.name, metrics=figures, params=params, scores=scores, curves=pd.DataFrame(), root=OUTPUTS)
        path = write_result(arguments.name, metrics=figures, params=params, scores=scores, curves=pd.DataFrame())
        say(f"wrote {path} and {write_results_page(folder)}")


def _data_params() -> Params:
    """Return the params that decide what the splits hold."""
    return {
        "crawl": asdict(read_params("crawl", CrawlSettings)),
        "filter": asdict(read_params("filter", FilterSettings)),
        "split": asdict(read_params("split", SplitSettings)),
    }


def _refuse_unlisted(row: str) -> None:
    row_list = RowList.read()
    if row not in row_list.rows:
        raise UserError(
            f"{OWN_ROWS} does not list the row {row}. An entry such as `mine: {{outside: true, seeds: [0, 1]}}` "
            "lists the rows mine and mine.seed1"
        )
    if not row_list.is_outside(row):
        raise UserError(f"{row} is a row that `make experiments` trains; choose another --name")


def _read_outputs(path: Path, problems: Sequence[Row], split: str) -> dict[str, str]:
    references = {problem["id"]: problem["text"] for problem in problems if problem["split"] == split}
    outputs = read_output_file(path, ids=list(references), notify=say)
    try:
        refuse_other_items(outputs, problems=problems, split=split)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None

    empty = sum(not output for output in outputs.values())
    if empty == len(outputs):
        raise UserError(f"{path}: every output is empty")
    if empty:
        say(f"{path}: {empty:,} output(s) are empty, and score zero")
    same = sum(outputs[item_id].split() == reference.split() for item_id, reference in references.items())
    if same:
        say(f"{path}: {same:,} of {len(outputs):,} outputs are their item's own reference")
    return outputs


def _rival(asked: str | None, stored: Comparison, folder: Path) -> str | None:
    """Return the system of the paired test, or None when none was asked for and the default has no result."""
    if asked is None:
        return _DEFAULT_RIVAL if _DEFAULT_RIVAL in stored.systems else None
    if asked not in stored.systems:
        raise UserError(f"{folder} has no result of {asked}; it has {', '.join(stored.systems) or 'none'}")
    return asked


def _settings(stored: Comparison, split: Literal["test", "validation"], with_bertscore: bool) -> EvaluateSettings:
    """Take the BERTScore model of the stored results, so that the figures compare, or else that of params.yaml."""
    settings = read_params("evaluate", EvaluateSettings)
    for result in stored.results.values():
        recorded = result.figures["params"]["evaluate"]
        if recorded["bertscore_model"] is not None:
            settings = EvaluateSettings(recorded["bertscore_model"], bertscore_layer=recorded["bertscore_layer"])
    if not with_bertscore:
        settings = replace(settings, bertscore_model=None)
    return replace(settings, split=split)


def _refuse_unlike_results(
    stored: Comparison, held_out: Sequence[Row], settings: EvaluateSettings, folder: Path
) -> None:
    """Raise now for what would otherwise show only after minutes of scoring."""
    ids = {problem["id"] for problem in held_out}
    own_signature = signature(settings)
    for row, result in stored.results.items():
        if set(result.items.index) != ids:
            raise UserError(
                f"{folder / row} is of other items than this workspace's {settings.split} split. "
                "Run `dvc repro split` with the params that it records, or score with --alone"
            )
        if not signatures_agree(own_signature, result.figures["signature"]):
            raise UserError(
                f"{folder / row} was scored with {result.figures['signature']}, and here it would be {own_signature}. "
                "Install the versions in requirements.txt, or score with --alone"
            )


def _write_texts(path: Path, held_out: Sequence[Row], outputs: Mapping[str, str]) -> None:
    """Keep the texts for the report and the rating sheets."""
    rows = []
    for problem in held_out:
        text = outputs[problem["id"]]
        rows.append({"id": problem["id"], "equations": problem["equations"], "text": text, "chosen": True})
    with atomic_path(path) as scratch:
        pd.DataFrame(rows).to_parquet(scratch)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.scoring", description=__doc__)
    steps = parser.add_subparsers(required=True)

    exporting = steps.add_parser("export", help="write the three splits as JSON Lines")
    exporting.set_defaults(action=export)
    exporting.add_argument("--folder", type=Path, default=Path("data/splits"), help="default: data/splits")

    scoring = steps.add_parser("score", help="score an output for every item of a split")
    scoring.set_defaults(action=score)
    scoring.add_argument("file", type=Path, help="with the columns id and output; or .txt, with an output on each line")
    scoring.add_argument("--split", choices=("test", "validation"), default="test")
    scoring.add_argument("--against", metavar="SYSTEM", help=f"of the paired test (default: {_DEFAULT_RIVAL})")
    scoring.add_argument("--no-bertscore", action="store_true", help="leave out the slowest metric")
    scoring.add_argument("--confirm", action="store_true", help="count the outputs that the packaged checker confirms")
    keeping = scoring.add_mutually_exclusive_group()
    keeping.add_argument("--name", metavar="ROW", help=f"put the result in the tables, as this row of {OWN_ROWS}")
    keeping.add_argument("--alone", action="store_true", help="compare with no stored result")

    arguments = parser.parse_args()
    if arguments.action is score and arguments.alone and arguments.against:
        scoring.error("--alone makes no paired test, so it can't go with --against")
    arguments.action(arguments)
