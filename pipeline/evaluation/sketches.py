"""Decode a trained DISK with four kinds of sketch, on the validation split, to see whether the sketch matters."""

import argparse
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

import pandas as pd
from tqdm import tqdm

from model.algebra import System, parse
from model.common.errors import UserError
from model.networks.instance import Instance
from model.networks.settings import SearchSettings
from model.systems.checkpoint import load_system_as
from model.systems.neural import NeuralWriter
from model.text.codec import END
from pipeline.common.problems import read_problems
from pipeline.common.stage import read_params
from pipeline.common.tables import CHECKPOINT, LABELS, Row
from pipeline.evaluation.experiments.comparison import ResultTable
from pipeline.evaluation.experiments.differences import ABSENT, HOLM_NOTE, difference_cells
from pipeline.evaluation.experiments.statistics import METRICS, estimate
from pipeline.evaluation.metrics.scoring import item_scores
from pipeline.training.bleu import scoring_tokens

MATCHERS = "the matcher's"
_EMPTY = Instance(id="empty", pieces=[END], nodes=[], pos=[], edges=[])  # a text of no words
_SHOWN_METRICS = ("bleu", "rouge_l", "number_recall", "length_ratio")


def outputs_by_sketch(
    writer: NeuralWriter, problems: Sequence[Row], search: SearchSettings, seed: int
) -> dict[str, list[str]]:
    """Return an output for each problem, under each kind of sketch. The labelled one is chosen by the reference."""
    if not writer.pool:
        raise UserError("this model has no fixed pool to take a sketch from; train `disk` with model.sketch on")
    instances = {instance.id: instance for instance in writer.pool}
    for problem in problems:
        if problem["match"] not in instances:
            raise UserError(
                f"{LABELS.path} names {problem['match']}, which the model's pool lacks; run `dvc repro train`"
            )

    systems = [parse(problem["equations"]) for problem in problems]
    labelled = [instances[problem["match"]] for problem in problems]
    drawn = random.Random(seed).choices(writer.pool, k=len(problems))
    return {
        "labelled": _outputs_from(writer, systems, instances=labelled, search=search),
        MATCHERS: [candidates[0].text for candidates in writer.write_candidates(systems, search)],
        "random": _outputs_from(writer, systems, instances=drawn, search=search),
        "empty": _outputs_from(writer, systems, instances=[_EMPTY] * len(problems), search=search),
    }


def _outputs_from(
    writer: NeuralWriter, systems: Sequence[System], instances: Sequence[Instance], search: SearchSettings
) -> list[str]:
    """Write for each system from the instance in the same place. With a pool of one, the matcher has no choice."""
    places_by_instance = defaultdict(list)
    for place, instance in enumerate(instances):
        places_by_instance[instance.id].append(place)

    outputs = [""] * len(systems)
    for places in tqdm(places_by_instance.values(), desc="instances", leave=False, disable=None):
        narrowed = writer.with_pool([instances[places[0]]])
        written = narrowed.write_candidates([systems[place] for place in places], search)
        for place, candidates in zip(places, written, strict=True):
            outputs[place] = candidates[0].text
    return outputs


def sketch_table(outputs: Mapping[str, Sequence[str]], problems: Sequence[Row]) -> ResultTable:
    references = [scoring_tokens(problem["text"]) for problem in problems]
    items = {}
    for sketch, texts in outputs.items():
        words = [scoring_tokens(text) for text in texts]
        items[sketch] = pd.DataFrame(map(item_scores, words, references))
    differences = difference_cells({sketch: estimate(items[sketch], "bleu") for sketch in items}, against=MATCHERS)

    rows = []
    for sketch, texts in outputs.items():
        figures = [estimate(items[sketch], metric).with_interval() for metric in _SHOWN_METRICS]
        unchanged = fmean(text == usual for text, usual in zip(texts, outputs[MATCHERS], strict=True))
        rows.append([sketch, *figures, differences.get(sketch, ABSENT), f"{100 * unchanged:.1f}"])
    metrics = [METRICS[metric] for metric in _SHOWN_METRICS]
    header = ["sketch", *metrics, f"BLEU less {MATCHERS}", f"% the same text as {MATCHERS}"]
    kind = "synthetic validation" if any(problem["annotation"] == "synthetic" for problem in problems) else "validation"
    note = f"{len(problems):,} {kind} items. In brackets, the 95% interval. {HOLM_NOTE}"
    return ResultTable(title="The same model with four sketches", note=note, header=header, rows=rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.sketches", description=__doc__)
    parser.add_argument(
        "--model", type=Path, default=CHECKPOINT, help=f"trained on these tables (default: {CHECKPOINT})"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the random instances")
    arguments = parser.parse_args()

    search = read_params("generate", SearchSettings)
    problems = [problem for problem in read_problems() if problem["split"] == "validation"]
    writer = load_system_as(NeuralWriter, arguments.model)
    outputs = outputs_by_sketch(writer, problems, search=search, seed=arguments.seed)
    print(sketch_table(outputs, problems).markdown())
