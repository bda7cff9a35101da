"""Stocking the pool: a few tellings of each frame, and composed stories for as many shapes as it has room for."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from model.algebra import parse, shape
from model.algebra.expressions import decimal_text
from model.plus.script import HOLE, template_tokens
from model.plus.settings import PlusSettings
from model.stories.conditions import Conditions
from model.stories.shelf import Entry, parse_pattern
from model.stories.story import Story
from model.stories.task import Task
from model.stories.templates import SLOT
from pipeline.graph import GraphSettings
from pipeline.stories.choices import Choices
from pipeline.stories.composer import compose, in_random_order
from pipeline.stories.equations import classroom_shape, draw_task
from pipeline.stories.frames import Frame
from pipeline.stories.telling import Scene
from pipeline.syntax.graphs import graph_rows
from pipeline.syntax.parsing import ParseSettings, parse_all
from pipeline.training.corpus import as_instance

_DRAWS_PER_FRAME = 40
_MOST_SYMBOLS = 50
_FLATTENING = 0.55  # common shapes get more stories, but far fewer than their share


@dataclass(frozen=True)
class Stocked:
    """`made` are the choices behind the story, which an edit of it starts from."""

    story: Story
    shape: str
    mood: str | None
    made: dict[tuple[str, str], float]


def pattern_shape(story: Story) -> str:
    return shape(parse_pattern(story.pattern)[0]).text


def fits(story: Story, settings: PlusSettings) -> bool:
    tokens, slots = template_tokens(story.template)
    return len(tokens) + sum(bool(form) for _, form in slots) <= settings.max_tokens


def tellings(frame: Frame, settings: PlusSettings) -> list[Stocked]:
    """Their conditions gain what the frame's own draws show: which numbers are whole, and how large they get."""
    rng = random.Random(f"pool {frame.id}")
    drawn = [(frame.tell(choices), choices) for choices in (Choices(rng) for _ in range(_DRAWS_PER_FRAME))]
    told = [(story, choices) for story, choices in drawn if story and fits(story, settings)]
    stories = [story for story, _ in told]
    return [
        Stocked(replace(story, conditions=_observed(story, stories)), pattern_shape(story), None, choices.made)
        for story, choices in told
    ]


def _observed(story: Story, others: Sequence[Story]) -> Conditions:
    names = sorted({name for name, _ in SLOT.findall(story.pattern)} | set(story.meanings))
    # Words can change what is believable, as "ants" and "miles" do, so tellings with the same units count first.
    alike = [other for other in others if other.units == story.units]
    values = {name: [it.numbers[name] for it in (alike if len(alike) >= 15 else others)] for name in names}
    conditions = story.conditions
    whole = [name for name in names if name not in conditions.money and all(it.denominator == 1 for it in values[name])]
    usual = {name: [float(extreme(map(abs, found))) for extreme in (min, max)] for name, found in values.items()}
    usual = {name: [low * 0.7, max(high, 1e-6)] for name, (low, high) in usual.items()}
    return replace(conditions, whole=sorted({*conditions.whole, *whole}), usual=usual)


def shape_quotas(real: Sequence[str], total: int) -> dict[str, int]:
    """How many sets of numbers each shape gets: the training split's shapes, and as many again from the grammar."""
    rng = random.Random("shapes")
    counts = Counter(real) + Counter(classroom_shape(rng) for _ in range(total // 3))
    weights = {it: count**_FLATTENING for it, count in counts.most_common() if _is_small(it)}
    scale = total / sum(weights.values())
    return {it: math.ceil(weight * scale) for it, weight in weights.items()}


def _is_small(shape_text: str) -> bool:
    system = parse(shape_text.replace("#", "7"))
    return len(system.unknowns) <= 4 and sum(1 for _ in system.symbols()) <= _MOST_SYMBOLS


def draw_tasks(quotas: Sequence[tuple[str, int]]) -> list[Task]:
    tasks: list[Task] = []
    for shape_text, quota in quotas:
        rng, found = random.Random(shape_text), len(tasks)
        for attempt in range(quota + 1):
            if attempt > 1 and len(tasks) == found:
                break
            if (task := draw_task(shape_text, rng)) and task.shape == shape_text:
                tasks.append(task)
    return tasks


def composed(tasks: Sequence[Task], scenes: Sequence[Scene], settings: PlusSettings) -> list[Stocked]:
    """A shape's k-th story ranks by the shape's count of tasks over k, so common shapes get many settings."""
    by_shape: dict[str, list[Task]] = defaultdict(list)
    for task in tasks:
        by_shape[task.shape].append(task)
    ranked = [
        (rank / len(found), stocked)
        for found in by_shape.values()
        for rank, stocked in enumerate(_compose_all(found, scenes, settings), 1)
    ]
    return [stocked for _, stocked in sorted(ranked, key=lambda it: it[0])[: settings.composed_instances]]


def _compose_all(tasks: Sequence[Task], scenes: Sequence[Scene], settings: PlusSettings) -> Iterator[Stocked]:
    rng, seen = random.Random(f"pool {tasks[0].shape}"), set()
    for task in tasks[:40]:
        for scene in in_random_order(scenes, rng):
            story = None if (scene.id, task.mood) in seen else compose(task, scene, choices := Choices(rng))
            if story and fits(story, settings):
                seen.add((scene.id, task.mood))
                yield Stocked(story, task.shape, task.mood, choices.made)
                break


def with_graphs(stock: Sequence[Stocked], parsing: ParseSettings, graph: GraphSettings) -> list[Entry]:
    counts: Counter[str] = Counter()
    rows, starts = [], []
    for stocked in stock:
        story = stocked.story
        tokens, slots = template_tokens(story.template)
        waiting = iter(slots)
        held = [next(waiting) if word == HOLE else None for word in tokens.words]
        words = [
            decimal_text(story.numbers[it[0]]) if it else word for word, it in zip(tokens.words, held, strict=True)
        ]
        counts[story.setting] += 1
        rows.append(
            {"id": f"{story.setting}.{counts[story.setting]}", "tokens": words, "space_after": tokens.space_after}
        )
        starts.append(list(accumulate((1 + bool(it and it[1]) for it in held), initial=0)))
    entries = []
    for stocked, start, trees in zip(stock, starts, parse_all(rows, parsing), strict=True):
        found = as_instance(trees["id"], [], start, *graph_rows(trees, graph.max_phrase_tokens))
        entries.append(Entry(found.id, stocked.story, stocked.shape, stocked.mood, found.nodes, found.pos, found.edges))
    return entries
