"""A toy task: four kinds of equation, each with one story, over any numbers."""

import random
from dataclasses import replace

import torch

from model.networks.settings import ModelSettings
from model.systems.neural import NeuralWriter
from model.text.codec import Codec
from model.text.quantities import find_quantities
from model.text.tokens import tokenize
from pipeline.training.corpus import build_corpus
from pipeline.training.settings import TrainSettings

STORIES = {
    "x = {a} + {b}": "Ana has {a} figs and picks {b} more. How many figs has Ana now?",
    "x = {a} - {b}": "A jar held {a} beads, and {b} rolled away. How many are left?",
    "x = {a}*{b}": "Each of {a} vans carries {b} crates. Find the total.",
    "{a}*x = {b}": "A rope is cut in {a} equal parts. It was {b} feet long. How long is a part?",
}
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


def corpus(count=120, slots=True, kind=Codec):
    """The pool is the first eight problems. The last of them has an empty graph."""
    rows, nodes, edges = problems(count), {}, {}
    for row in rows[:7]:
        first, second = (quantity.start for quantity in find_quantities(row["tokens"]))
        tags = {first: "NUM", first + 1: "NOUN", second: "NUM"}
        nodes[row["id"]] = [{"token": token, "pos": pos} for token, pos in tags.items()]
        edges[row["id"]] = [{"source": first, "target": other} for other in (first + 1, second)]
    return build_corpus(rows, [row["id"] for row in rows[:8]], nodes, edges, TRAINING, slots, kind)


def writer(data, **changes):
    torch.manual_seed(0)
    return NeuralWriter(replace(MODEL, **changes), data.codec, data.text_length, data.pool)
