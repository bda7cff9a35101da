"""Stocking the pool: a few tellings of each frame, and composed stories for as many shapes as it has room for."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from model.algebra import parse, shape
from model.algebra.expressions import decimal_text
from model.stories.conditions import Conditions
from model.stories.index import IndexedStory, parse_pattern
from model.stories.story import Story
from model.stories.task import Task
from model.stories.templates import SLOT
from model.systems.plus.settings import PlusSettings
from model.systems.plus.writer.codec import HOLE, template_tokens
from pipeline.syntax.graphs import graph_rows
from pipeline.syntax.instances import as_instance
from pipeline.syntax.parsing import parse_all
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.synthesis.stories.choices import Choices
from pipeline.synthesis.stories.composer import compose, in_random_order
from pipeline.synthesis.stories.equations import classroom_shape, draw_task
from pipeline.synthesis.stories.frames import Frame
from pipeline.synthesis.stories.telling import Scene

_DRAWS_PER_FRAME = 40
_MOST_SYMBOLS = 50
_FLATTENING = 0.55  # common shapes get more stories, but far fewer than their share


@dataclass(frozen=True)
class PoolStory:
    """`made` are the choices behind the story, which an edit of it starts from."""

    story: Story
    shape: str
    number_kind: str | None
    made: dict[tuple[str, str], float]


def pattern_shape(story: Story) -> str:
    return shape(parse_pattern(story.pattern)[0]).text


def fits(story: Story, settings: PlusSettings) -> bool:
    tokens, slots = template_tokens(story.template)
    return len(tokens) + sum(bool(form) for _, form in slots) <= settings.max_tokens


def tellings(frame: Frame, settings: PlusSettings) -> list[PoolStory]:
    """Their conditions gain what the frame's own draws show: which numbers are whole, and how large they get."""
    rng = random.Random(f"pool {frame.id}")
    drawn = [(frame.tell(choices), choices) for choices in (Choices(rng) for _ in range(_DRAWS_PER_FRAME))]
    told = [(story, choices) for story, choices in drawn if story and fits(story, settings)]
    stories = [story for story, _ in told]
    return [
        PoolStory(replace(story, conditions=_observed(story, stories)), pattern_shape(story), None, choices.made)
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


def composed(tasks: Sequence[Task], scenes: Sequence[Scene], settings: PlusSettings) -> list[PoolStory]:
    """A shape's k-th story ranks by the shape's count of tasks over k, so common shapes get many settings."""
    by_shape: dict[str, list[Task]] = defaultdict(list)
    for task in tasks:
        by_shape[task.shape].append(task)
    ranked = [
        (rank / len(found), pool_story)
        for found in by_shape.values()
        for rank, pool_story in enumerate(_compose_all(found, scenes, settings), 1)
    ]
    return [pool_story for _, pool_story in sorted(ranked, key=lambda it: it[0])[: settings.composed_instances]]


def _compose_all(tasks: Sequence[Task], scenes: Sequence[Scene], settings: PlusSettings) -> Iterator[PoolStory]:
    rng, seen = random.Random(f"pool {tasks[0].shape}"), set()
    for task in tasks[:40]:
        for scene in in_random_order(scenes, rng):
            story = None if (scene.id, task.number_kind) in seen else compose(task, scene, choices := Choices(rng))
            if story and fits(story, settings):
                seen.add((scene.id, task.number_kind))
                yield PoolStory(story, task.shape, task.number_kind, choices.made)
                break


def with_graphs(stock: Sequence[PoolStory], parsing: ParseSettings, graph: GraphSettings) -> list[IndexedStory]:
    counts: Counter[str] = Counter()
    rows, starts = [], []
    for pool_story in stock:
        story = pool_story.story
        tokens, slots = template_tokens(story.template)
        waiting = iter(slots)
        held = [next(waiting) if word == HOLE else None for word in tokens.words]
        words = [
            decimal_text(story.numbers[it[0]]) if it else word for word, it in zip(tokens.words, held, strict=True)
        ]
        counts[story.scenario] += 1
        rows.append(
            {"id": f"{story.scenario}.{counts[story.scenario]}", "tokens": words, "space_after": tokens.space_after}
        )
        starts.append(list(accumulate((1 + bool(it and it[1]) for it in held), initial=0)))
    entries = []
    for pool_story, start, trees in zip(stock, starts, parse_all(rows, parsing), strict=True):
        found = as_instance(trees["id"], [], start, *graph_rows(trees, graph.max_phrase_tokens))
        entries.append(
            IndexedStory(
                found.id,
                pool_story.story,
                pool_story.shape,
                pool_story.number_kind,
                found.nodes,
                found.pos,
                found.edges,
            )
        )
    return entries
