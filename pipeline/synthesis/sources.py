"""Gathering all that the training examples are made from."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from model.algebra import shape
from model.algebra.parser import parse_extended
from model.common.console import say
from model.common.errors import UserError
from model.stories.frames.frame import Frame
from model.stories.index import StoryIndex
from model.stories.scenes.composer import load_scenes
from model.stories.situations.casting import usual_names
from model.stories.situations.situation import all_stories
from model.stories.story import Story
from model.stories.task import Task
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.checker.readings import ReaderCodec
from model.systems.plus.settings import PlusSettings
from model.systems.plus.writer.codec import HOLE, WriterCodec
from model.systems.plus.writer.paraphrase import words_of
from pipeline.common.tables import Row
from pipeline.common.workers import SHARES, in_parallel
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.synthesis.equations import is_held_out
from pipeline.synthesis.examples import ExampleSources
from pipeline.synthesis.pool import PoolStory, compose_pool_stories, draw_frame_stories
from pipeline.synthesis.pool_graphs import with_graphs
from pipeline.synthesis.real_pairs import RealPair, real_pairs_of
from pipeline.synthesis.starter_frames import starter_frames
from pipeline.synthesis.tasks import draw_tasks, shape_quotas
from pipeline.synthesis.tellings import Paraphrase, of_composed_stories, of_written_stories

_STORIES_PER_TASK = 4
_MIN_WORD_COUNT = 3  # texts that must hold a word for the reader to know it
_COMMON_WORD_COUNT = 100  # and paraphrases, for the writer
_COMPOSED_SHARE = 0.15  # of the paraphrases

Item = TypeVar("Item")
Result = TypeVar("Result")


def gather_sources(
    rows: Sequence[Row], settings: PlusSettings, parsing: ParseSettings, graph: GraphSettings
) -> ExampleSources:
    """Build the pool, the tasks, the real pairs and both vocabularies. `rows` are the training split's pairs."""
    frames = starter_frames()
    scenes = load_scenes()

    pool = []
    frame_stories = []
    for stories_of_frame in _in_shares(partial(_draw_from_each_frame, settings), frames):
        pool.extend(stories_of_frame[: settings.frame_instances])
        frame_stories.extend(stories_of_frame)

    frame_shapes = {pool_story.shape for pool_story in frame_stories}
    rows = [row for row in rows if _may_train_on(row["shape"], frame_shapes)]
    tasks = _training_tasks(rows, frame_shapes, total=settings.stories // _STORIES_PER_TASK)
    real_pairs = _in_shares(real_pairs_of, rows) if settings.real_pairs else []

    pool.extend(compose_pool_stories(tasks, scenes, settings))
    if not pool:
        raise UserError("the pool is empty; raise plus.frame_instances or plus.composed_instances")
    pool_shapes = {pool_story.shape for pool_story in pool}
    say(f"pool: {len(pool):,} stories of {len(pool_shapes):,} shapes; {len(real_pairs):,} real pairs")

    paraphrases = _paraphrases(rows, frame_shapes, total=settings.paraphrases)
    say(f"{len(paraphrases):,} paraphrases of situations' stories")

    random.Random("tasks").shuffle(tasks)
    stories = [pool_story.story for pool_story in pool + frame_stories]
    return ExampleSources(
        settings=settings,
        frames=frames,
        scenes=scenes,
        pool=pool,
        story_index=StoryIndex(with_graphs(pool, parsing, graph)),
        tasks=tasks,
        real_pairs=real_pairs,
        paraphrases=paraphrases,
        codec=_with_usual_words(WriterCodec.learn(stories), paraphrases),
        reader_codec=_learn_reader_codec(stories, real_pairs),
    )


def _in_shares(work: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item]) -> list[Result]:
    """Deal the items out to worker processes, and return the results of one share after those of another."""
    shares = [items[share::SHARES] for share in range(SHARES)]
    results = []
    for share_results in in_parallel(work, shares):
        results.extend(share_results)
    return results


def _draw_from_each_frame(settings: PlusSettings, frames: Sequence[Frame]) -> list[list[PoolStory]]:
    return [draw_frame_stories(frame, settings) for frame in frames]


def _may_train_on(shape_text: str, frame_shapes: set[str]) -> bool:
    """Return False for a shape that is held out for evaluation. A shape that a frame has is never held out."""
    return shape_text in frame_shapes or not is_held_out(shape_text)


def _training_tasks(rows: Sequence[Row], frame_shapes: set[str], total: int) -> list[Task]:
    corpus_shapes = [row["shape"] for row in rows]
    quotas = []
    for shape_text, quota in shape_quotas(corpus_shapes, total).items():
        if _may_train_on(shape_text, frame_shapes):
            quotas.append((shape_text, quota))
    return _in_shares(draw_tasks, quotas)


def _paraphrases(rows: Sequence[Row], frame_shapes: set[str], total: int) -> list[Paraphrase]:
    """Return paraphrases of the written stories, and of some that are composed for the rows' equations."""
    rng = random.Random("paraphrases")
    stories = []
    for story in rng.sample(all_stories(), k=len(all_stories())):
        if _may_train_on(shape(parse_extended(story.example)[0]).text, frame_shapes):
            stories.append(story)
    systems = [row["equations"] for row in rng.sample(rows, k=len(rows))]
    composed = round(total * _COMPOSED_SHARE)
    return [
        *_in_shares(partial(of_written_stories, most=(total - composed) // SHARES), stories),
        *_in_shares(partial(of_composed_stories, most=composed // SHARES), systems),
    ]


def _with_usual_words(codec: WriterCodec, paraphrases: Sequence[Paraphrase]) -> WriterCodec:
    """Add the words that a paraphrase brings, names, and common words. The writer copies any other as unknown."""
    counts: Counter[str] = Counter()
    new_words = {name.lower() for name in usual_names()}
    for paraphrase in paraphrases:
        words = set(words_of(paraphrase.text))
        counts.update(words)
        new_words |= words - set(words_of(paraphrase.original))
    new_words |= {word for word, count in counts.items() if count >= _COMMON_WORD_COUNT}
    return WriterCodec(
        vocabulary=codec.vocabulary + sorted(new_words - {HOLE, *codec.vocabulary}),
        spellings=codec.spellings | {name.lower(): name for name in usual_names()},
    )


def _learn_reader_codec(stories: Sequence[Story], real_pairs: Sequence[RealPair]) -> ReaderCodec:
    texts = [story.text for story in stories]
    texts += [pair.text for pair in real_pairs]
    reader_inputs = (ReaderInput.of(text) for text in texts)
    return ReaderCodec.learn(reader_inputs, min_count=_MIN_WORD_COUNT)
