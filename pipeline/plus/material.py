"""Gathering all that the examples are made from."""

import random
from collections.abc import Sequence
from functools import partial
from itertools import chain

from model.console import say
from model.errors import UserError
from model.plus.passage import Passage
from model.plus.readings import ReaderCodec
from model.plus.script import ScriptCodec
from model.plus.settings import PlusSettings
from model.stories.shelf import Shelf
from pipeline.graph import GraphSettings
from pipeline.plus.examples import Material
from pipeline.plus.real_pairs import RealPair, real_pair
from pipeline.plus.stock import Stocked, composed, draw_tasks, shape_quotas, tellings, with_graphs
from pipeline.plus.workers import SHARES, in_parallel
from pipeline.stories.composer import load_scenes
from pipeline.stories.equations import is_held_out
from pipeline.stories.frames import Frame, load_frames
from pipeline.syntax.parsing import ParseSettings
from pipeline.tables import Row

_STORIES_PER_TASK = 4
_LEAST_WORD_COUNT = 3


def gather(rows: Sequence[Row], settings: PlusSettings, parsing: ParseSettings, graph: GraphSettings) -> Material:
    """`rows` are the training split's pairs."""
    frames, scenes = load_frames(), load_scenes()
    told = [*chain(*in_parallel(partial(_tell_all, settings), [frames[at::SHARES] for at in range(SHARES)]))]
    frame_shapes = {stocked.shape for found in told for stocked in found}

    def is_allowed(shape: str) -> bool:
        return shape in frame_shapes or not is_held_out(shape)

    rows = [row for row in rows if is_allowed(row["shape"])]
    quotas = [
        it
        for it in shape_quotas([row["shape"] for row in rows], settings.stories // _STORIES_PER_TASK).items()
        if is_allowed(it[0])
    ]
    tasks = [*chain(*in_parallel(draw_tasks, [quotas[at::SHARES] for at in range(SHARES)]))]
    real = (
        [*chain(*in_parallel(_real_pairs, [rows[at::SHARES] for at in range(SHARES)]))] if settings.real_pairs else []
    )
    stock = [*chain(*(found[: settings.frame_instances] for found in told)), *composed(tasks, scenes, settings)]
    if not stock:
        raise UserError("the pool is empty; raise plus.frame_instances or plus.composed_instances")
    say(f"pool: {len(stock):,} stories of {len({it.shape for it in stock}):,} shapes; {len(real):,} real pairs")
    random.Random("tasks").shuffle(tasks)
    stories = [stocked.story for stocked in chain(stock, *told)]
    passages = map(Passage.of, chain((story.text for story in stories), (pair.text for pair in real)))
    shelf = Shelf(with_graphs(stock, parsing, graph))
    codecs = ScriptCodec.learn(stories), ReaderCodec.learn(passages, _LEAST_WORD_COUNT)
    return Material(settings, frames, scenes, stock, shelf, tasks, real, *codecs)


def _tell_all(settings: PlusSettings, frames: Sequence[Frame]) -> list[list[Stocked]]:
    return [tellings(frame, settings) for frame in frames]


def _real_pairs(rows: Sequence[Row]) -> list[RealPair]:
    return [pair for row in rows if (pair := real_pair(row))]
