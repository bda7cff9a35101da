"""What each compared system writes for the judged equations.

- `disk-plus` is the whole system.
- `renumbering` is its best stored story with the new numbers, and uses no network.
- `writer` is one of its writer's samples, taken at random, with the reader's verdict on it.
- `disk` is plain DISK, where a checkpoint of it is given.
"""

import hashlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from model.algebra import EquationError
from model.algebra.solved import SolvedEquations
from model.api import solve_equations
from model.networks.settings import SearchSettings
from model.problem import Problem
from model.stories.index import PUZZLE, Match
from model.stories.task import Task
from model.systems.base import GenerationOptions, ProblemWriter
from model.systems.checkpoint import load_system_as
from model.systems.neural import NeuralWriter
from model.systems.plus.rewording import reword
from model.systems.plus.stored_stories import renumbered_problem
from model.systems.plus.story_search import StorySearch, varied_batch
from model.systems.plus.system import DiskPlus
from pipeline.common.tables import Row
from pipeline.common.workers import SHARES, in_parallel
from pipeline.evaluation.judging.records import plus_record
from pipeline.evaluation.judging.sets import equation_sets

_PARTS = ("renumbering", "writer")


def all_outputs(part: str, plus_folder: Path, plain_folder: Path | None, with_parts: bool = True) -> list[Row]:
    """Return an output of every system for every item. Without `with_parts`, `renumbering` and `writer` are not run."""
    work = partial(
        _share_of_outputs, part=part, plus_folder=plus_folder, plain_folder=plain_folder, with_parts=with_parts
    )
    outputs = []
    for share_of_outputs in in_parallel(work, range(SHARES)):
        outputs += share_of_outputs
    return outputs


def _share_of_outputs(
    share: int, part: str, plus_folder: Path, plain_folder: Path | None, with_parts: bool
) -> list[Row]:
    """Do one worker process's share of the items."""
    torch.set_num_threads(1)
    plus = load_system_as(DiskPlus, plus_folder)
    plain = load_system_as(NeuralWriter, plain_folder) if plain_folder else None
    pool_shapes = {entry.shape for entry in plus.parts.story_index.entries}

    outputs = []
    for set_name, items in equation_sets(part, pool_shapes).items():
        for item in tqdm(items[share::SHARES], desc=set_name, disable=None):
            for system, record in item_outputs(item, plus=plus, plain=plain, with_parts=with_parts).items():
                outputs.append({"set": set_name, "system": system, **record})
    return outputs


def item_outputs(item: Row, plus: DiskPlus, plain: ProblemWriter | None, with_parts: bool = True) -> dict[str, Row]:
    """Return each system's record for one item. A system that writes nothing has None as its `method`."""
    systems = ["disk-plus"]
    if with_parts:
        systems += _PARTS
    if plain:
        systems.append("disk")
    records: dict[str, Row] = {system: {"id": item["id"], "method": None} for system in systems}
    try:
        equations = solve_equations(item["equations"])
    except EquationError:
        return records

    seed = hashlib.sha256(item["id"].encode()).digest()[0]
    problems = {"disk-plus": plus.write(equations, GenerationOptions(seed=seed))[0]}
    if with_parts:
        problems |= _problems_of_parts(plus, equations=equations, seed=seed)
    for system, problem in problems.items():
        records[system].update(plus_record(problem), solutions=_solution_values(equations))
    if plain:
        records["disk"].update(_plain_record(plain, equations), solutions=_solution_values(equations))
    return records


def _problems_of_parts(plus: DiskPlus, equations: SolvedEquations, seed: int) -> dict[str, Problem]:
    """Return the problem of each of the two parts of disk-plus that can write one alone."""
    problems: dict[str, Problem] = {}
    task = Task.of(equations.system, equations.solutions)
    if task is None:
        return problems

    rng = np.random.default_rng(seed)
    search = StorySearch(plus.parts, equations=equations, task=task, rng=rng)
    same_shape = _without_puzzles(search.same_shape)

    renumberable = same_shape or plus.parts.story_index.exact(task)
    renumbered = renumbered_problem(renumberable[0], equations) if renumberable else None
    if renumbered:
        problems["renumbering"] = renumbered

    rewordable = same_shape or _without_puzzles(search.near_shape)
    samples = reword(plus.parts, equations=equations, task=task, matches=varied_batch(rewordable), rng=rng)
    if samples:
        problems["writer"] = samples[rng.integers(len(samples))]
    return problems


def _without_puzzles(matches: Sequence[Match]) -> list[Match]:
    return [match for match in matches if match.entry.story.scenario != PUZZLE]


def _plain_record(plain: ProblemWriter, equations: SolvedEquations) -> Row:
    """Return the best text of a plain network, which knows neither its scenario nor what it asks for."""
    (candidates,) = plain.write_candidates([equations.system], SearchSettings())
    return {"method": "model", "checked": False, "setting": None, "text": candidates[0].text, "answer": "", "key": []}


def _solution_values(equations: SolvedEquations) -> list[list[float]]:
    values = []
    for solution in equations.solutions:
        values.append([float(value.number) for value in solution.values()])
    return values
