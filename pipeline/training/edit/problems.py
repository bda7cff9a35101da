"""Rows of the tables as the problems that disk-edit starts from and writes."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import accumulate

from model.stories.corpus_index import CorpusProblem
from model.systems.disk_edit.instances import GraphedProblem
from model.text.slots import slots_of, to_pieces
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row, Table
from pipeline.syntax.instances import as_instance
from pipeline.synthesis.edit_stories import has_an_idle_number


def clean_training_pairs(problems: Sequence[Row]) -> list[Row]:
    """Return the training split, less the pairs with an idle number, or whose equations don't give their answer."""
    pairs = []
    for problem in problems:
        if problem["split"] == "train" and problem["gives_answer"] is not False and not has_an_idle_number(problem):
            pairs.append(problem)
    return pairs


def with_graphs(rows: Sequence[Row], nodes: Table, edges: Table) -> list[GraphedProblem]:
    ids = [row["id"] for row in rows]
    nodes_by_id = nodes.grouped(ids)
    edges_by_id = edges.grouped(ids)
    problems = []
    for row in rows:
        problems.append(graphed(row, nodes=nodes_by_id.get(row["id"], []), edges=edges_by_id.get(row["id"], [])))
    return problems


def graphed(row: Row, nodes: list[Row], edges: list[Row]) -> GraphedProblem:
    system, tokens = as_pair(row)
    lengths = [len(pieces) for pieces in to_pieces(tokens, slots_of(system))]
    graph = as_instance(row["id"], pieces=[], starts=list(accumulate(lengths, initial=0)), nodes=nodes, edges=edges)
    problem = CorpusProblem.of(row["id"], system, tokens)
    return GraphedProblem(**asdict(problem), nodes=graph.nodes, pos=graph.pos, edges=graph.edges)
