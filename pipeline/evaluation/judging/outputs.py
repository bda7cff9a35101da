"""What each compared system writes for some equations."""

import hashlib
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from model.algebra import EquationError, parse, solve
from model.algebra.solving import Solution
from model.common.devices import pick_device
from model.networks.settings import SearchSettings
from model.stories.index import PUZZLE
from model.stories.task import Task
from model.systems.checkpoint import load_checkpoint
from model.systems.neural import NeuralWriter
from model.systems.plus.drafting import draft
from model.systems.plus.parts import PlusParts, load_bundle
from model.systems.plus.selection import Offer, offers, renumbered, shortlists, varied, written
from pipeline.common.tables import Row
from pipeline.common.workers import SHARES
from pipeline.evaluation.judging.sets import equation_sets


def share_of_outputs(part: str, model: Path, plain_model: Path | None, share: int) -> list[Row]:
    torch.set_num_threads(1)
    parts = load_bundle(model, pick_device())
    plain = load_checkpoint(plain_model, pick_device()) if plain_model else None
    sets = equation_sets(part, {entry.shape for entry in parts.story_index.entries})
    return [
        {"set": name, "system": system, **record}
        for name, items in sets.items()
        for item in tqdm(items[share::SHARES], name, disable=None)
        for system, record in outputs(item, parts, plain).items()
    ]


def outputs(item: Row, parts: PlusParts, plain: NeuralWriter | None) -> dict[str, Row]:
    """`renumbering` uses the pool alone. `writer` is one sample taken at random, with the reader's verdict on it."""
    system, seed = parse(item["equations"]), hashlib.sha256(item["id"].encode()).digest()[0]
    found: dict[str, Offer | None] = dict.fromkeys(["disk-plus", "renumbering", "writer", *["disk"] * bool(plain)])
    try:
        solutions = solve(system)
    except EquationError:
        return {name: _record(item, None, []) for name in found}
    found["disk-plus"] = offers(parts, system, solutions, 1, None, seed)[0]
    if task := Task.of(system, solutions):
        rng = np.random.default_rng(seed)
        exact, near = (
            [it for it in matches if it.entry.story.scenario != PUZZLE] for matches in shortlists(parts, task, rng)
        )
        any_exact = exact or parts.story_index.exact(task)
        found["renumbering"] = renumbered(any_exact[0]) if any_exact else None
        if (exact or near) and parts.codec.holds(task) and (drafts := draft(parts, task, varied(exact or near), rng)):
            sampled = drafts[rng.integers(len(drafts))]
            found["writer"] = written(sampled, sampled.passed)
    if plain:
        found["disk"] = Offer(plain.write([system], SearchSettings())[0][0].text, "", "model", False)
    return {name: _record(item, offer, solutions) for name, offer in found.items()}


def _record(item: Row, offer: Offer | None, solutions: list[Solution]) -> Row:
    if offer is None:
        return {"id": item["id"], "method": None}
    return {
        "id": item["id"],
        **{name: getattr(offer, name) for name in ("method", "checked", "text", "answer")},
        "setting": offer.scenario,
        "key": [float(value) for value in offer.values],
        "solutions": [[float(value.number) for value in solution.values()] for solution in solutions],
    }
