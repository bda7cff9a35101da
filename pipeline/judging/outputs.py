"""What each compared system writes for some equations."""

import hashlib
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from model.algebra import EquationError, parse, solve
from model.algebra.solving import Solution
from model.checkpoint import load_checkpoint
from model.config import SearchSettings
from model.devices import pick_device
from model.plus.author import Offer, offers, renumbered, shortlists, varied, written
from model.plus.bundle import Bundle, load_bundle
from model.plus.drafting import draft
from model.stories.shelf import PUZZLE
from model.stories.task import Task
from model.writer import Writer
from pipeline.judging.sets import equation_sets
from pipeline.plus.workers import SHARES
from pipeline.tables import Row


def share_of_outputs(part: str, model: Path, plain_model: Path | None, share: int) -> list[Row]:
    torch.set_num_threads(1)
    bundle = load_bundle(model, pick_device())
    plain = load_checkpoint(plain_model, pick_device()) if plain_model else None
    sets = equation_sets(part, {entry.shape for entry in bundle.shelf.entries})
    return [
        {"set": name, "system": system, **record}
        for name, items in sets.items()
        for item in tqdm(items[share::SHARES], name, disable=None)
        for system, record in outputs(item, bundle, plain).items()
    ]


def outputs(item: Row, bundle: Bundle, plain: Writer | None) -> dict[str, Row]:
    """`renumbering` uses the pool alone. `writer` is one sample taken at random, with the reader's verdict on it."""
    system, seed = parse(item["equations"]), hashlib.sha256(item["id"].encode()).digest()[0]
    found: dict[str, Offer | None] = dict.fromkeys(["disk-plus", "renumbering", "writer", *["disk"] * bool(plain)])
    try:
        solutions = solve(system)
    except EquationError:
        return {name: _record(item, None, []) for name in found}
    found["disk-plus"] = offers(bundle, system, solutions, 1, None, seed)[0]
    if task := Task.of(system, solutions):
        rng = np.random.default_rng(seed)
        exact, near = (
            [it for it in matches if it.entry.story.setting != PUZZLE] for matches in shortlists(bundle, task, rng)
        )
        any_exact = exact or bundle.shelf.exact(task)
        found["renumbering"] = renumbered(any_exact[0]) if any_exact else None
        if (exact or near) and bundle.codec.holds(task) and (drafts := draft(bundle, task, varied(exact or near), rng)):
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
        **{name: getattr(offer, name) for name in ("method", "checked", "setting", "text", "answer")},
        "key": [float(value) for value in offer.values],
        "solutions": [[float(value.number) for value in solution.values()] for solution in solutions],
    }
