"""A toy task: four kinds of equation, each with one story, over any numbers."""

import random
from dataclasses import replace

import torch

from model.networks.settings import ModelSettings
from model.systems.registry import network_class
from model.text.quantities import find_quantities
from model.text.tokens import tokenize
from pipeline.training.corpus import build_corpus
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import fit
from pipeline.training.network_task import NetworkTask
from pipeline.training.recipes import new_writer
from pipeline.training.settings import TrainSettings

STORIES = {
    "x = {a} + {b}": "Ana has {a} figs and picks {b} more. How many figs has Ana now?",
    "x = {a} - {b}": "A jar held {a} beads, and {b} rolled away. How many are left?",
    "x = {a}*{b}": "Each of {a} vans carries {b} crates. Find the total.",
    "{a}*x = {b}": "A rope is cut in {a} equal parts. It was {b} feet long. How long is a part?",
}
ALONE = DistributedContext(torch.device("cpu"))
MODEL = ModelSettings(width=32, heads=2, feed_forward=64, domains=3, dropout=0.0)
TRAINING = TrainSettings(epochs=3, batch_size=16, learning_rate=5e-3, warmup_steps=10, min_count=1, matcher_negatives=2)


def problems(count=120):
    rng, rows = random.Random(0), []
    for index in range(count):
        equations, story = list(STORIES.items())[index % len(STORIES)]
        numbers = dict(zip("ab", rng.sample(range(13, 99), 2), strict=True))
        tokens = tokenize(story.format(**numbers))
        rows.append(
            {
                "id": f"toy.{index}",
                "equations": equations.format(**numbers),
                "text": story.format(**numbers),
                "tokens": tokens.words,
                "space_after": tokens.space_after,
                "split": "train" if index < count - 12 else "validation",
                "group": str(index),
                "match": f"toy.{(index + 4) % 8}",
            }
        )
    return rows


def corpus(count=120, slots=True, name="disk"):
    """The pool is the first eight problems. The last of them has an empty graph."""
    rows, nodes, edges = problems(count), {}, {}
    for row in rows[:7]:
        first, second = (quantity.start for quantity in find_quantities(row["tokens"]))
        tags = {first: "NUM", first + 1: "NOUN", second: "NUM"}
        nodes[row["id"]] = [{"token": token, "pos": pos} for token, pos in tags.items()]
        edges[row["id"]] = [{"source": first, "target": other} for other in (first + 1, second)]
    codec_class = network_class(name).codec_class
    return build_corpus(rows, [row["id"] for row in rows[:8]], nodes, edges, TRAINING, slots, codec_class)


def writer(data, **changes):
    return new_writer(replace(MODEL, **changes), data, seed=0)


def task(model=MODEL, data=None, distributed=ALONE, **changes):
    """The training of a new network. `changes` are to the `train` params."""
    data = data or corpus(slots=model.slots, name=model.name)
    settings = replace(TRAINING, **changes)
    untrained = new_writer(model, data, seed=settings.seed)
    return NetworkTask(writer=untrained, corpus=data, settings=settings, distributed=distributed)


def train(folder, model=MODEL, data=None, distributed=ALONE, **changes):
    """Return the trained system, and the progress of its training."""
    training = task(model, data, distributed, **changes)
    progress = fit(training, distributed=distributed, folder=folder)
    return training.writer, progress
