"""The report's content, from the workspace's tables."""

import json
import random
from collections import Counter
from collections.abc import Mapping, Sequence

import pandas as pd

from model.systems.neural import NeuralWriter
from model.systems.registry import load_system
from pipeline.common.tables import CHECKPOINT, EDGES, METRICS, NODES, RAW, REJECTED, SCORES, SPLITS, Row
from pipeline.evaluation.experiments.comparison import Comparison, Table
from pipeline.evaluation.reporting.charts import curves, embedded, heat_map
from pipeline.evaluation.reporting.drawing import graph_figure
from pipeline.evaluation.reporting.examples import look_inside
from pipeline.evaluation.results import Result
from pipeline.training.curves import CURVES

THIS_RUN = "this run"


def this_run() -> Comparison:
    return Comparison(
        {THIS_RUN: Result(json.loads(METRICS.read_bytes()), SCORES.read_arrow().to_pandas().set_index("id"))}
    )


def funnel() -> Table:
    sources = {row["id"]: row["source"] for row in RAW.read("id", "source")}
    steps: dict[str, Counter[str]] = {"gathered": Counter(sources.values())}
    for row in sorted(REJECTED.read("source", "reason"), key=lambda row: row["reason"]):
        steps.setdefault(f"left out: {row['reason'].replace('_', ' ')}", Counter())[row["source"]] += 1
    splits = SPLITS.read("id", "split")
    steps["kept"] = Counter(sources[row["id"]] for row in splits)
    for split in ("train", "validation", "test"):
        steps[f"in {split}"] = Counter(sources[row["id"]] for row in splits if row["split"] == split)
    names = sorted(steps["gathered"])
    rows = [
        [step, *(f"{n:,}" for n in (counts.total(), *(counts[it] for it in names)))] for step, counts in steps.items()
    ]
    return Table("Data funnel", "Problems at each step, by source.", ["step", "all", *names], rows)


def training_pictures(others: Comparison) -> list[tuple[str, str]]:
    """Each with its description."""
    own = pd.read_csv(CURVES, index_col="epoch")
    stored = {it: others.results[it].figures["curves"] for it in others.systems}
    runs = {THIS_RUN: own} | {name: pd.DataFrame(it).set_index("epoch") for name, it in stored.items() if it}
    charts = {"Losses of this run": {str(name): line for name, line in own.items() if name != "validation_bleu"}}
    for title, column in (("Generation loss, per piece", "generation"), ("Validation BLEU, greedy", "validation_bleu")):
        charts[title] = {name: table[column] for name, table in runs.items() if column in table}
    drawn = {title: {name: line for name, line in lines.items() if line.any()} for title, lines in charts.items()}
    return [(title, embedded(curves(lines, title))) for title, lines in drawn.items() if lines]


def sample(chosen: Mapping[str, Row], count: int) -> list[str]:
    return random.Random(0).sample(sorted(chosen), min(count, len(chosen)))


def worked_examples(candidates: Sequence[Row], problems: Mapping[str, Row]) -> list[Row]:
    """Only a plain DISK that retrieves has them."""
    writer = load_system(CHECKPOINT)
    if not isinstance(writer, NeuralWriter) or not (pool := writer.encode_pool()):
        return []
    names = [candidate["instance"] for candidate in candidates]
    nodes, edges, examples = NODES.grouped(names), EDGES.grouped(names), []
    for candidate, name in zip(candidates, names, strict=True):
        inside = look_inside(writer, pool, candidate, problems[name])
        pictures = {
            "Its Quantity Cell Graph": graph_figure(problems[name]["tokens"], nodes.get(name, []), edges.get(name, []))
        }
        if inside.gate is not None:
            pictures["The domain gate over its tokens"] = heat_map(inside.gate[None], ["gate"], inside.words)
        if inside.attention is not None:
            pictures["Equation tokens over its graph's nodes"] = heat_map(
                inside.attention, inside.symbols, inside.nodes
            )
        shown = [(title, embedded(figure)) for title, figure in pictures.items()]
        examples.append(candidate | {"retrieved": problems[name], "pictures": shown})
    return examples
