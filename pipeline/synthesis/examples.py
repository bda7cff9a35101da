"""Training examples: for the writer, a pool story and an edit of it; for the reader, a text and its equations."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from model.algebra import System, parse
from model.algebra.unification import Binding
from model.networks.instance import Instance
from model.stories.frames.frame import Frame
from model.stories.index import StoryIndex
from model.stories.scenes.telling import Scene
from model.stories.story import Story
from model.stories.task import Task
from model.stories.templates import SLOT
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.checker.readings import REJECT, ReaderCodec, encode_reading
from model.systems.plus.settings import PlusSettings
from model.systems.plus.writer.codec import ANSWER_PIECES, WriterCodec
from model.systems.plus.writer.paraphrase import encode_text, text_instance
from model.text.codec import END, UNKNOWN
from pipeline.synthesis.edits import Edit, StoryEditor
from pipeline.synthesis.near_misses import Substitutes, alter_problem, break_problem, substitutes_of
from pipeline.synthesis.pool import PoolStory, is_short_enough
from pipeline.synthesis.real_pairs import RealPair, as_story
from pipeline.synthesis.tellings import Paraphrase

_FRAME_SHARE = 0.4  # of the stories; the rest are composed
_REAL_PAIR_REPEATS = 5  # times that each real pair is among the reader's examples
_REAL_PAIR_ENDING = 3  # pieces after a real pair's text: the answer mark, its one unknown, and the end
_NEAR_MISS_RATE = 0.4  # of the reader's texts, those for which a near miss is tried
_BROKEN_RATE = 0.2  # the part of that rate that goes to broken texts; the rest goes to altered ones

Pieces = NDArray[np.int16]


@dataclass(frozen=True)
class WriterExample:
    """From the equations and the instance, the writer is to write the text."""

    equations: Pieces  # (symbols, 3)
    entry_index: int | None  # the index of the pool's story whose graph the instance has, if it is from the pool
    instance: Pieces  # (instance pieces,)
    text: Pieces  # (text pieces,)
    fits: bool = True  # whether the instance already says what the equations say
    graph: Instance | None = None  # for an instance that is not from the pool; a real pair has none


@dataclass(frozen=True)
class ReaderExample:
    """From the text, the reader is to write the reading: the equations and what is asked, or a rejection."""

    reader_input: Pieces  # (words, 3)
    reading: Pieces  # (reading pieces,)
    is_wrong: bool = False  # the reading is one that the reader must not give


@dataclass
class Examples:
    writer_examples: list[WriterExample] = field(default_factory=list)
    reader_examples: list[ReaderExample] = field(default_factory=list)


@dataclass(frozen=True)
class ExampleSources:
    """All that the examples are made from. `pool` and `story_index.entries` are the same stories, in the same order."""

    settings: PlusSettings
    frames: list[Frame]
    scenes: list[Scene]
    pool: list[PoolStory]
    story_index: StoryIndex
    tasks: list[Task]
    real_pairs: list[RealPair]
    paraphrases: list[Paraphrase]
    codec: WriterCodec
    reader_codec: ReaderCodec


def make_examples(sources: ExampleSources, shares: int, share: int) -> Examples:
    """Make one of `shares` equal parts of the examples: from frames, scenes, real pairs and paraphrases."""
    rng = random.Random(f"examples {share}")
    editor = StoryEditor(
        pool=sources.pool,
        story_index=sources.story_index,
        frames=sources.frames,
        scenes=sources.scenes,
        settings=sources.settings,
        rng=rng,
    )
    builder = _ExampleBuilder(sources, rng)
    story_count = sources.settings.stories // shares

    frame_entries = [entry for entry in sources.story_index.entries if entry.number_kind is None]
    if frame_entries:
        for _ in range(int(story_count * _FRAME_SHARE)):
            edit = editor.retell(rng.choice(frame_entries))
            if edit is not None:
                builder.add_edit(edit)

    tasks = sources.tasks[share::shares]
    if tasks:
        for turn in range(int(story_count * (1 - _FRAME_SHARE))):
            edit = editor.recompose(tasks[turn % len(tasks)])
            if edit is not None:
                builder.add_edit(edit)

    for pair in sources.real_pairs[share::shares]:
        builder.add_real_pair(pair)
    for paraphrase in sources.paraphrases[share::shares]:
        builder.add_paraphrase(paraphrase)
    return builder.examples


class _ExampleBuilder:
    """Encodes edits and real pairs as examples for both networks, and leaves out those that a network can't take."""

    def __init__(self, sources: ExampleSources, rng: random.Random) -> None:
        self.examples = Examples()
        self._settings = sources.settings
        self._writer_codec = sources.codec
        self._reader_codec = sources.reader_codec
        self._rng = rng
        self._entry_indices = {entry.id: index for index, entry in enumerate(sources.story_index.entries)}
        self._substitutes: dict[str, Substitutes] = {}  # by scenario
        for frame in sources.frames:
            self._substitutes[frame.id] = substitutes_of(frame.words.values())
        for scene in sources.scenes:
            self._substitutes[scene.id] = substitutes_of(scene.words.values())
        self._previous_text = ""  # lends its question to a broken text

    def add_edit(self, edit: Edit) -> None:
        if edit.trains_writer:
            self._add_edit_for_writer(edit)

        story = _with_distinct_numbers(edit.story)
        self._add_for_reader(
            text=story.text,
            system=parse(story.equations),
            unknowns=list(story.meanings),
            asks=story.asks,
            substitutes=self._substitutes[story.scenario],
        )

    def add_real_pair(self, pair: RealPair) -> None:
        if not _repeats_a_numeral(pair.text):
            for _ in range(_REAL_PAIR_REPEATS):
                self._add_for_reader(
                    text=pair.text, system=pair.system, unknowns=pair.system.unknowns, asks=pair.asks, substitutes={}
                )
        self._add_real_pair_for_writer(pair)

    def add_paraphrase(self, paraphrase: Paraphrase) -> None:
        instance = text_instance(paraphrase.original, paraphrase.task, self._writer_codec)
        text = [*encode_text(paraphrase.text, paraphrase.task, self._writer_codec), END]
        if max(len(text), len(instance.pieces)) > self._settings.max_tokens + ANSWER_PIECES:
            return
        example = WriterExample(
            equations=_as_pieces(self._writer_codec.encode_equations(paraphrase.task)),
            entry_index=None,
            instance=_as_pieces(instance.pieces),
            text=_as_pieces(text),
            graph=instance,
        )
        self.examples.writer_examples.append(example)

    def _writer_can_take(self, task: Task, story: Story) -> bool:
        return self._writer_codec.holds(task) and is_short_enough(story, self._settings)

    def _add_edit_for_writer(self, edit: Edit) -> None:
        if not self._writer_can_take(edit.task, edit.story):
            return
        text = self._writer_codec.encode_story(story=edit.story, binding=edit.binding, task=edit.task)
        if UNKNOWN in text or len(text) > self._settings.max_tokens + ANSWER_PIECES:
            return
        example = WriterExample(
            equations=_as_pieces(self._writer_codec.encode_equations(edit.task)),
            entry_index=self._entry_indices[edit.original.entry.id],
            instance=_as_pieces(self._writer_codec.instance(edit.original, edit.task).pieces),
            text=_as_pieces(text),
            fits=edit.fits,
        )
        self.examples.writer_examples.append(example)

    def _add_real_pair_for_writer(self, pair: RealPair) -> None:
        """Teach the writer to restore one word that is missing from the pair's own text, and to copy the rest."""
        story = as_story(pair)
        if story is None or not self._writer_can_take(pair.task, story):
            return
        unknown = pair.task.unknowns[0]
        binding: Binding = {**story.numbers, unknown: unknown}
        text = self._writer_codec.encode_story(story=story, binding=binding, task=pair.task)
        if text.count(UNKNOWN) > 1:
            return
        missing_index = self._rng.randrange(len(text) - _REAL_PAIR_ENDING)
        example = WriterExample(
            equations=_as_pieces(self._writer_codec.encode_equations(pair.task)),
            entry_index=None,
            instance=np.delete(_as_pieces(text), missing_index),
            text=_as_pieces(text),
        )
        self.examples.writer_examples.append(example)

    def _add_for_reader(
        self, text: str, system: System, unknowns: list[str], asks: list[str], substitutes: Substitutes
    ) -> None:
        """Add the text with its right reading, and sometimes a near miss of it."""
        reader_input = ReaderInput.of(text)
        if not reader_input.is_readable:
            return
        reading = encode_reading(reader_input=reader_input, system=system, unknowns=unknowns, asks=asks)
        if reading is None:
            return
        self._add_reader_example(reader_input, reading, is_wrong=False)

        if self._settings.near_misses:
            chance = self._rng.random()
            if chance < _BROKEN_RATE:
                near_miss = break_problem(text, self._previous_text, substitutes, self._rng)
                self._add_near_miss(near_miss, reading=[REJECT, END], is_wrong=False)
            elif chance < _NEAR_MISS_RATE:
                near_miss = alter_problem(text, substitutes, self._rng)
                self._add_near_miss(near_miss, reading=reading, is_wrong=True)
        self._previous_text = text

    def _add_near_miss(self, text: str | None, reading: list[int], is_wrong: bool) -> None:
        if not text:
            return
        reader_input = ReaderInput.of(text)
        if reader_input.is_readable:
            self._add_reader_example(reader_input, reading, is_wrong=is_wrong)

    def _add_reader_example(self, reader_input: ReaderInput, reading: list[int], is_wrong: bool) -> None:
        example = ReaderExample(
            reader_input=_as_pieces(self._reader_codec.encode(reader_input)),
            reading=_as_pieces(reading),
            is_wrong=is_wrong,
        )
        self.examples.reader_examples.append(example)


def _with_distinct_numbers(story: Story) -> Story:
    """Return the story with its slots' numbers raised until all differ, so that each has one mention to point to.

    The story may no longer add up. That does no harm, because the reader never sees a number's value.
    """
    numbers = dict(story.numbers)
    taken = {Fraction(1), Fraction(2)}  # these read differently: "1 pen", "twice"
    slot_forms = dict(SLOT.findall(story.template))
    for name, form in slot_forms.items():
        step = Fraction(1, 100) if form in ("percent", "cents") else Fraction(1)
        while numbers[name] in taken:
            numbers[name] += step
        taken.add(numbers[name])
    return replace(story, numbers=numbers)


def _repeats_a_numeral(text: str) -> bool:
    """Return whether a number stands twice in digits, which leaves it open where a reading should point."""
    values = [mention.value for mention in ReaderInput.of(text).mentions if not mention.is_word]
    return len(set(values)) < len(values)


def _as_pieces(ids: Sequence[int] | Sequence[tuple[int, int, int]]) -> Pieces:
    return np.array(ids, dtype=np.int16)
