"""Judging a teacher's list, data/evaluation/NAME.tsv: a problem for each equation, or a sheet for each skill."""

import csv
import math
from collections import Counter
from fractions import Fraction
from pathlib import Path

from tqdm import tqdm

import model
from model.api import ProblemGenerator
from model.common.atomic import write_json
from model.common.console import say
from model.common.errors import UserError
from model.problem import Problem
from pipeline.common.tables import Row
from pipeline.evaluation.judging.json_lines import read_lines, write_lines
from pipeline.evaluation.judging.labels import RESULTS
from pipeline.evaluation.judging.records import scenario_or_source
from pipeline.evaluation.judging.sets import FOLDER
from pipeline.evaluation.judging.subjects import BARE_NUMBERS, FORMULAS, THINGS, subject_of

_ROWS_ON_A_SHEET = 12
_KIND_OF_SUBJECT = {THINGS: "story", FORMULAS: "formula", BARE_NUMBERS: "puzzle"}
_COUNTED = ("n", "story", "formula", "puzzle", "refusal", "model", "fit_story", "other_answer", "no_answer")
_SHOWN_TO_THE_JUDGE = ("id", "grade", "skill", "text")
_TOLERANCE = 1e-4  # a judge gives a repeating or irrational value to six decimals


def write_for_judge(name: str, model_folder: Path, folder: Path, per_row: int) -> None:
    """Save what the model writes for the list, and for the judge each text without its equations or its key."""
    path = FOLDER / f"{name}.tsv"
    if not path.is_file():
        raise UserError(f"there is no list {path}")
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    generator = model.load(model_folder)
    if rows and "skill" in rows[0]:
        outputs = _outputs_for_skills(generator, rows)
    else:
        outputs = _outputs_for_equations(generator, rows=rows, per_row=per_row)

    write_lines(folder / "outputs.jsonl", outputs)
    blind = []
    for output in outputs:
        if output["kind"] != "refusal":
            blind.append({field: output[field] for field in _SHOWN_TO_THE_JUDGE if field in output})
    write_lines(folder / "blind.jsonl", blind)
    say(f"give {folder / 'blind.jsonl'} to the judge, and save the labels beside it as labels.jsonl")


def _outputs_for_equations(generator: ProblemGenerator, rows: list[Row], per_row: int) -> list[Row]:
    outputs: list[Row] = []
    written: list[Problem] = []
    for number, row in enumerate(tqdm(rows, disable=None), start=1):
        grade = int(row["grade"]) if row.get("grade") else None
        for attempt in range(1, per_row + 1):
            output: Row = {"id": f"{number}.{attempt}", "grade": grade, "equations": row["equations"]}
            try:
                (problem,) = generator.generate(
                    row["equations"], seed=len(outputs), grade=grade, avoid=written[-_ROWS_ON_A_SHEET:]
                )
            except UserError as error:
                outputs.append(output | {"kind": "refusal", "error": str(error)})
                continue
            written.append(problem)
            outputs.append(output | _problem_fields(problem))
    return outputs


def _outputs_for_skills(generator: ProblemGenerator, rows: list[Row]) -> list[Row]:
    """Write a whole sheet for each row."""
    outputs = []
    for number, row in enumerate(tqdm(rows, disable=None), start=1):
        sheet = generator.worksheet(row["skill"], n=_ROWS_ON_A_SHEET, topic=row["topic"] or None, seed=number)
        for place, (problem,) in enumerate(sheet.problems, start=1):
            output = {
                "id": f"{number}.{place}",
                "grade": int(row["grade"]),
                "skill": sheet.title,
                "equations": problem.equations,
            }
            outputs.append(output | _problem_fields(problem))
    return outputs


def _problem_fields(problem: Problem) -> Row:
    subject = subject_of(problem.method, scenario_or_source(problem))
    return {
        "kind": _KIND_OF_SUBJECT[subject],
        "method": problem.method,
        "instance": problem.instance,
        "text": problem.text,
        "answer": problem.answer,
        "key": [amount.decimal for amount in problem.amounts],
    }


def score_list(name: str, folder: Path) -> None:
    """Join the judge's labels to the outputs, and write them and their counts to the results."""
    labels = {str(label["id"]): label for label in read_lines(folder / "labels.jsonl")}
    judged = []
    counts: Counter[str] = Counter(dict.fromkeys(_COUNTED, 0))
    for output in read_lines(folder / "outputs.jsonl"):
        counts.update(["n", output["kind"]])
        if output["kind"] == "refusal":
            judged.append(output)
            continue
        if output["id"] not in labels:
            raise UserError(f"labels.jsonl has no label for {output['id']}")
        label = labels[output["id"]]
        key_agrees = _is_the_key(label["answers"], output)
        is_fit = key_agrees and label["sensible"] and output["kind"] == "story"
        counts["model"] += output["method"] == "model"
        counts["fit_story"] += is_fit
        if not key_agrees:
            counts["other_answer" if label["answers"] else "no_answer"] += 1
        judged.append(output | {"key_agrees": key_agrees, "fit": is_fit, "judge": {**label, "by": "model"}})
    write_lines(RESULTS / f"{name}.labels.jsonl", judged)
    write_json(RESULTS / f"{name}.judged.json", dict(counts))


def _is_the_key(answers: list[str], output: Row) -> bool:
    """Tell whether the judge's values are the key's, in its order. A puzzle may leave the order open."""
    solved = [float(Fraction(answer)) for answer in answers]
    key = [float(value) for value in output["key"]]
    if output["kind"] == "puzzle":
        solved.sort()
        key.sort()
    if len(solved) != len(key):
        return False
    return all(math.isclose(first, second, abs_tol=_TOLERANCE) for first, second in zip(solved, key, strict=True))
