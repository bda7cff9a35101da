"""Precision and recall of the extracted attributes against model-labelled ones, after a run on the public corpus."""

import json
from pathlib import Path

from model.common.atomic import write_json
from model.common.errors import UserError
from pipeline.common.stage import run
from pipeline.common.tables import NODES, Row

LABELS, SCORES = Path("results/cells/labels.json"), Path("results/cells/scores.json")

Link = tuple[str, int, int]  # a problem, a quantity's token and an attribute's token


def found_links(nodes: dict[str, list[Row]]) -> set[Link]:
    links = set()
    for problem, rows in nodes.items():
        quantities = {row["cell"]: row["token"] for row in rows if row["role"] == "quantity"}
        links |= {(problem, quantities[row["cell"]], row["token"]) for row in rows if row["role"] == "attribute"}
    return links


def main() -> None:
    labels = json.loads(LABELS.read_bytes())
    scores = {}
    for part in ("development", "held_out"):
        nodes = NODES.grouped(list(labels[part]))
        if len(nodes) < len(labels[part]):
            raise UserError(f"{NODES.path} lacks labelled problems; run `make public` first")
        wanted = {
            (problem, int(quantity), token)
            for problem, cells in labels[part].items()
            for quantity, tokens in cells.items()
            for token in tokens
        }
        found = found_links(nodes)
        scores[part] = {
            "problems": len(nodes),
            "labelled_attributes": len(wanted),
            "precision": round(100 * len(found & wanted) / len(found), 1),
            "recall": round(100 * len(found & wanted) / len(wanted), 1),
        }
    write_json(SCORES, scores)
    print(json.dumps(scores, indent=2))


if __name__ == "__main__":
    run(main)
