"""Precision and recall of the extracted attributes against model-labelled ones, after a run on the public corpus."""

import json
from pathlib import Path
from typing import NamedTuple

from model.common.atomic import write_json
from model.common.errors import UserError
from pipeline.common.stage import run
from pipeline.common.tables import NODES, Row

LABELS = Path("results/cells/labels.json")
SCORES = Path("results/cells/scores.json")

Labels = dict[str, dict[str, list[int]]]  # a problem's id, then a quantity's token, then its attributes' tokens


class Link(NamedTuple):
    """A quantity and one of its attributes, each as the index of a token."""

    problem_id: str
    quantity: int
    attribute: int


def labelled_links(labels: Labels) -> set[Link]:
    links = set()
    for problem_id, cells in labels.items():
        for quantity, attributes in cells.items():
            for attribute in attributes:
                links.add(Link(problem_id=problem_id, quantity=int(quantity), attribute=attribute))
    return links


def extracted_links(nodes_by_problem: dict[str, list[Row]]) -> set[Link]:
    links = set()
    for problem_id, nodes in nodes_by_problem.items():
        quantity_of_cell = {}
        for node in nodes:
            if node["role"] == "quantity":
                quantity_of_cell[node["cell"]] = node["token"]
        for node in nodes:
            if node["role"] == "attribute":
                links.add(Link(problem_id=problem_id, quantity=quantity_of_cell[node["cell"]], attribute=node["token"]))
    return links


def operands_of(nodes_by_problem: dict[str, list[Row]]) -> set[tuple[str, int]]:
    """Return the problem's id and the token of each quantity that has a cell."""
    operands = set()
    for problem_id, nodes in nodes_by_problem.items():
        for node in nodes:
            if node["role"] == "quantity":
                operands.add((problem_id, node["token"]))
    return operands


def score(labels: Labels) -> dict[str, float]:
    """Score the nodes table on the labelled problems. Precision and recall are in percent."""
    nodes_by_problem = NODES.grouped(list(labels))
    if len(nodes_by_problem) < len(labels):
        raise UserError(f"{NODES.path} lacks labelled problems; run `make public` first")
    labelled = labelled_links(labels)
    extracted = extracted_links(nodes_by_problem)
    correct = len(extracted & labelled)

    # The labels also cover numbers that get no cell, such as the count in "two numbers".
    operands = operands_of(nodes_by_problem)
    of_operands = [link for link in labelled if (link.problem_id, link.quantity) in operands]
    return {
        "problems": len(nodes_by_problem),
        "labelled_attributes": len(labelled),
        "precision": round(100 * correct / len(extracted), 1),
        "recall": round(100 * correct / len(labelled), 1),
        "recall_of_operands": round(100 * correct / len(of_operands), 1),
    }


def main() -> None:
    labels = json.loads(LABELS.read_bytes())
    scores = {"development": score(labels["development"]), "held_out": score(labels["held_out"])}
    write_json(SCORES, scores)
    print(json.dumps(scores, indent=2))


if __name__ == "__main__":
    run(main)
