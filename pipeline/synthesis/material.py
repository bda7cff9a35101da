"""Gathering all that the examples are made from."""

import random
from collections.abc import Sequence
from functools import partial
from itertools import chain

from model.common.console import say
from model.common.errors import UserError
from model.stories.index import StoryIndex
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.checker.readings import ReaderCodec
from model.systems.plus.settings import PlusSettings
from model.systems.plus.writer.codec import WriterCodec
from pipeline.common.tables import Row
from pipeline.common.workers import SHARES, in_parallel
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.synthesis.examples import Material
from pipeline.synthesis.real_pairs import RealPair, real_pair
from pipeline.synthesis.stock import PoolStory, composed, draw_tasks, shape_quotas, tellings, with_graphs
from pipeline.synthesis.stories.composer import load_scenes
from pipeline.synthesis.stories.equations import is_held_out
from pipeline.synthesis.stories.frames import Frame, load_frames

_STORIES_PER_TASK = 4
_LEAST_WORD_COUNT = 3


def gather(rows: Sequence[Row], settings: PlusSettings, parsing: ParseSettings, graph: GraphSettings) -> Material:
    """`rows` are the training split's pairs."""
    frames, scenes = load_frames(), load_scenes()
    told = [*chain(*in_parallel(partial(_tell_all, settings), [frames[at::SHARES] for at in range(SHARES)]))]
    frame_shapes = {pool_story.shape for found in told for pool_story in found}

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
    stories = [pool_story.story for pool_story in chain(stock, *told)]
    reader_inputs = map(ReaderInput.of, chain((story.text for story in stories), (pair.text for pair in real)))
    story_index = StoryIndex(with_graphs(stock, parsing, graph))
    codecs = WriterCodec.learn(stories), ReaderCodec.learn(reader_inputs, _LEAST_WORD_COUNT)
    return Material(settings, frames, scenes, stock, story_index, tasks, real, *codecs)


def _tell_all(settings: PlusSettings, frames: Sequence[Frame]) -> list[list[PoolStory]]:
    return [tellings(frame, settings) for frame in frames]


def _real_pairs(rows: Sequence[Row]) -> list[RealPair]:
    return [pair for row in rows if (pair := real_pair(row))]
