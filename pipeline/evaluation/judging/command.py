"""Write problems for a blind judge, then score the judge's labels. See docs/disk-plus.md."""

import argparse
import hashlib
import json
from collections.abc import Iterable
from functools import partial
from itertools import chain
from operator import itemgetter
from pathlib import Path

from model import PACKAGED_MODEL
from model.common.atomic import write_json, write_text
from model.common.console import say
from model.common.devices import pick_device
from model.common.errors import UserError
from model.systems.plus.parts import load_bundle
from pipeline.common.tables import Row
from pipeline.common.workers import SHARES, in_parallel
from pipeline.evaluation.judging.automatic import check_figures, speed_figures, variety_figures
from pipeline.evaluation.judging.outputs import share_of_outputs
from pipeline.evaluation.judging.scoring import is_right, summary
from pipeline.evaluation.judging.sets import PARTS, equation_sets

RESULTS = Path("results/disk-plus")
_place = itemgetter("set", "system", "id")


def write(arguments: argparse.Namespace) -> None:
    shares = in_parallel(partial(share_of_outputs, arguments.part, arguments.model, arguments.plain), range(SHARES))
    records = sorted(chain(*shares), key=_place)
    _write_lines(arguments.folder / "outputs.jsonl", records)
    texts = {_text_id(record["text"]): record["text"] for record in records if record["method"]}
    waiting = sorted(texts.keys() - _labels(_earlier(arguments)).keys())
    _write_lines(arguments.folder / "blind.jsonl", ({"id": key, "text": texts[key]} for key in waiting))
    say(f"give {arguments.folder / 'blind.jsonl'} to the judge, and save the labels beside it as labels.jsonl")


def score(arguments: argparse.Namespace) -> None:
    earlier, records = _earlier(arguments), _read_lines(arguments.folder / "outputs.jsonl")
    labels = _labels(earlier) | {label["id"]: label for label in _read_lines(arguments.folder / "labels.jsonl")}
    for record in records:
        if record["method"]:
            if (label := labels.get(_text_id(record["text"]))) is None:
                raise UserError(f"labels.jsonl has no label for {_text_id(record['text'])}")
            record |= {"right": is_right(record, label), "judge": {**label, "by": "model"}}
        if record["system"] == "disk" and record["method"]:  # it can recite its corpus, and the judge may quote it
            del record["text"], record["judge"]["flaw"]
    rewritten = {record["system"] for record in records}
    records = sorted([*records, *(it for it in earlier if it["system"] not in rewritten)], key=_place)
    groups: dict[str, dict[str, list[Row]]] = {}
    for record in records:
        groups.setdefault(record["set"], {}).setdefault(record["system"], []).append(record)
    figures = {name: {system: summary(found) for system, found in systems.items()} for name, systems in groups.items()}
    _write_lines(RESULTS / f"{arguments.part}.labels.jsonl", records)
    write_json(RESULTS / f"{arguments.part}.judged.json", figures)


def measure(arguments: argparse.Namespace) -> None:
    parts = load_bundle(arguments.model, pick_device())
    items = equation_sets(arguments.part, ())["classroom"][::5]  # five problems for a rare shape take a while
    figures = {
        "speed": speed_figures(parts, arguments.model, items),
        "check": check_figures(parts, arguments.part),
        "variety": variety_figures(parts, items),
    }
    write_json(RESULTS / f"{arguments.part}.measured.json", figures)


def _earlier(arguments: argparse.Namespace) -> list[Row]:
    return _read_lines(RESULTS / f"{arguments.part}.labels.jsonl") if arguments.add else []


def _labels(records: Iterable[Row]) -> dict[str, Row]:
    return {record["judge"]["id"]: record["judge"] for record in records if "text" in record}


def _text_id(text: str) -> str:
    """It tells the judge nothing, and sorting by it mixes the systems."""
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _write_lines(path: Path, records: Iterable[Row]) -> None:
    write_text(path, "".join(json.dumps(record) + "\n" for record in records))


def _read_lines(path: Path) -> list[Row]:
    try:
        return [json.loads(line) for line in path.read_text().splitlines() if line.strip()]
    except ValueError as error:
        raise UserError(f"{path} is not JSON Lines: {error}") from None


def main() -> None:
    steps = {"write": write, "score": score, "measure": measure}
    parser = argparse.ArgumentParser(prog="python -m pipeline.judging", description=__doc__)
    parser.add_argument("step", choices=steps)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--model", type=Path, default=PACKAGED_MODEL, metavar="DIR", help="a disk-plus checkpoint")
    parser.add_argument("--plain", type=Path, metavar="DIR", help="a checkpoint of plain DISK, to compare with")
    parser.add_argument("--folder", type=Path, default=Path("data/judging"), help="for the outputs and the labels")
    parser.add_argument("--add", action="store_true", help="keep the labels of unchanged texts, and of other systems")
    arguments = parser.parse_args()
    steps[arguments.step](arguments)
