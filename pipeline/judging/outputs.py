"""What each compared system writes for some equations."""

import hashlib

import numpy as np

from model.algebra import EquationError, parse, solve
from model.algebra.solving import Solution
from model.config import SearchSettings
from model.plus.author import Offer, offers, renumbered, shortlists, varied, written
from model.plus.bundle import Bundle
from model.plus.drafting import draft
from model.stories.shelf import PUZZLE
from model.stories.task import Task
from model.writer import Writer
from pipeline.tables import Row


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
