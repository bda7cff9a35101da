"""Training examples: for the writer, a pool instance and an edit of it; for the reader, a text and its equations."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from model.algebra import System, parse, shape, solve
from model.algebra.canonical import canonical
from model.algebra.unification import Binding
from model.stories.index import PUZZLE, Match, StoryIndex
from model.stories.story import Story
from model.stories.task import Task
from model.stories.templates import SLOT
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.checker.readings import REJECT, ReaderCodec, encode_reading
from model.systems.plus.settings import PlusSettings
from model.systems.plus.writer.codec import ANSWER_PIECES, WriterCodec
from model.text.codec import END, UNKNOWN
from pipeline.synthesis.near_misses import Fellows, altered, broken, fellows_of
from pipeline.synthesis.real_pairs import RealPair, as_story
from pipeline.synthesis.stock import PoolStory, fits
from pipeline.synthesis.stories.choices import Choices
from pipeline.synthesis.stories.composer import compose
from pipeline.synthesis.stories.frames import Frame
from pipeline.synthesis.stories.telling import Scene

_FRAME_SHARE, _SAME_SHAPE_SHARE = 0.4, 0.2  # the second is of the composed examples
_REAL_READINGS = 5  # times that each real pair is among the reader's examples
_EDIT_RATES = {"word": 0.15, "wording": 0.6}

Pieces = NDArray[np.int16]


@dataclass(frozen=True)
class WriterExample:
    equations: Pieces
    entry: int | None  # whose graph the instance has; a real pair has none
    instance: Pieces
    text: Pieces


@dataclass(frozen=True)
class ReaderExample:
    reader_input: Pieces
    reading: Pieces
    is_wrong: bool = False


@dataclass
class Examples:
    writer_examples: list[WriterExample] = field(default_factory=list)
    reader_examples: list[ReaderExample] = field(default_factory=list)


@dataclass(frozen=True)
class Material:
    """`stock` and `shelf.entries` are the same stories, in the same order."""

    settings: PlusSettings
    frames: list[Frame]
    scenes: list[Scene]
    stock: list[PoolStory]
    story_index: StoryIndex
    tasks: list[Task]
    real: list[RealPair]
    codec: WriterCodec
    reader_codec: ReaderCodec


def make_examples(material: Material, shares: int, share: int) -> Examples:
    maker = _Maker(material, random.Random(f"examples {share}"))
    count, rng = material.settings.stories // shares, maker.rng
    framed = [at for at, entry in enumerate(material.story_index.entries) if entry.number_kind is None]
    for _ in range(int(count * _FRAME_SHARE) * bool(framed)):
        maker.retell(rng.choice(framed))
    tasks = material.tasks[share::shares]
    for turn in range(int(count * (1 - _FRAME_SHARE)) * bool(tasks)):
        maker.recompose(tasks[turn % len(tasks)])
    for pair in material.real[share::shares]:
        maker.add_real(pair)
    return maker.examples


class _Maker:
    def __init__(self, material: Material, rng: random.Random) -> None:
        self.material, self.rng, self.examples = material, rng, Examples()
        self.frames = {frame.id: frame for frame in material.frames}
        self.scenes = {scene.id: scene for scene in material.scenes}
        self.places = {entry.id: at for at, entry in enumerate(material.story_index.entries)}
        self.fellows = {frame.id: fellows_of(frame.words.values()) for frame in material.frames}
        self.fellows |= {scene.id: fellows_of(scene.words.values()) for scene in material.scenes}
        self.roots: dict[str, int] = {}
        self.stranger = ""

    def _edited(self, at: int) -> Choices:
        return Choices(self.rng, self.material.stock[at].made).edited(self.rng, **_EDIT_RATES)

    def retell(self, at: int) -> None:
        """The frame again, with some words and wordings changed."""
        entry = self.material.story_index.entries[at]
        story = self.frames[entry.story.scenario].tell(self._edited(at))
        if story is None or story.pattern != entry.story.pattern:
            return
        system = parse(story.equations)
        found = shape(system)
        binding: Binding = {name: story.numbers[name] for name, _ in SLOT.findall(story.pattern)}
        binding |= {name: f"v{place}" for place, name in enumerate(found.unknowns)}
        solution = {f"v{place}": story.numbers[name] for place, name in enumerate(found.unknowns)}
        if story.pattern not in self.roots:  # solving is slow, and the writer needs only the number of roots
            self.roots[story.pattern] = len(solve(system))
        others = [dict.fromkeys(solution, Fraction(-1))] * (self.roots[story.pattern] - 1)
        task = Task(canonical(found), found.text, [solution, *others])
        if all(isinstance(bound, str) or bound in task.slots for bound in binding.values()):
            self._add(task, Match(entry, binding, None, 0.0), story, binding)
        self._add_story_lessons(story)

    def recompose(self, task: Task) -> None:
        """A story for the task, in the scene and the words of an instance that retrieval could find for it."""
        for match in self._instances(task):
            at, scene = self.places[match.entry.id], self.scenes[match.entry.story.scenario]
            story = compose(task, scene, self._edited(at))
            if story and fits(story, self.material.settings):
                binding: Binding = {name: name if name in task.unknowns else it for name, it in story.numbers.items()}
                if scene.id != PUZZLE or match.numbers is not None:
                    self._add(task, match, story, binding)
                self._add_story_lessons(story)
                return

    def _instances(self, task: Task) -> Iterator[Match]:
        story_index, rng = self.material.story_index, self.rng
        wants_same = rng.random() < _SAME_SHAPE_SHARE
        near = (
            []
            if wants_same
            else list(islice((it for it in story_index.nearest(task, 24) if it.entry.story.scenario != PUZZLE), 6))
        )
        yield from rng.sample(near, len(near))[:4]
        if wants_same or rng.random() < 0.3:
            same = [match for match in story_index.exact(task) if match.entry.number_kind]
            yield from rng.sample(same, len(same))

    def _add(self, task: Task, match: Match, story: Story, binding: Binding) -> None:
        codec = self.material.codec
        if not codec.holds(task) or not fits(story, self.material.settings):
            return
        text = codec.encode_story(story, binding, task)
        if UNKNOWN not in text and len(text) <= self.material.settings.max_tokens + ANSWER_PIECES:
            equations, instance = _small(codec.encode_equations(task)), _small(codec.instance(match, task).pieces)
            self.examples.writer_examples.append(
                WriterExample(equations, self.places[match.entry.id], instance, _small(text))
            )

    def add_real(self, pair: RealPair) -> None:
        """The writer learns to restore a word that is missing from the pair's own text, and to copy the rest."""
        said = [mention.value for mention in ReaderInput.of(pair.text).mentions if not mention.is_word]
        for _ in range(_REAL_READINGS * (len(set(said)) == len(said))):
            self._add_lessons(pair.text, pair.system, pair.system.unknowns, pair.asks, {})
        codec, task, story = self.material.codec, pair.task, as_story(pair)
        if story and codec.holds(task) and fits(story, self.material.settings):
            text = codec.encode_story(story, {**story.numbers, task.unknowns[0]: task.unknowns[0]}, task)
            if text.count(UNKNOWN) <= 1:
                instance = np.delete(_small(text), self.rng.randrange(len(text) - 3))
                self.examples.writer_examples.append(
                    WriterExample(_small(codec.encode_equations(task)), None, instance, _small(text))
                )

    def _add_story_lessons(self, story: Story) -> None:
        """The reader never sees a number's value, so the slots are first made to differ: each then has one pointer."""
        numbers, taken = dict(story.numbers), {Fraction(1), Fraction(2)}
        for name, form in dict(SLOT.findall(story.template)).items():
            while numbers[name] in taken:
                numbers[name] += Fraction(1, 100) if form in ("percent", "cents") else 1
            taken.add(numbers[name])
        story = replace(story, numbers=numbers)
        self._add_lessons(
            story.text, parse(story.equations), list(story.meanings), story.asks, self.fellows[story.scenario]
        )

    def _add_lessons(self, text: str, system: System, unknowns: list[str], asks: list[str], fellows: Fellows) -> None:
        reader_input, reader_examples = ReaderInput.of(text), self.examples.reader_examples
        reading = encode_reading(reader_input, system, unknowns, asks) if reader_input.is_readable else None
        if reading is None:
            return
        reader_examples.append(ReaderExample(_small(self.material.reader_codec.encode(reader_input)), _small(reading)))
        chance = self.rng.random() if self.material.settings.near_misses else 1
        if chance < 0.2:
            self._add_miss(broken(text, self.stranger, fellows, self.rng), [REJECT, END], is_wrong=False)
        elif chance < 0.4:
            self._add_miss(altered(text, fellows, self.rng), reading, is_wrong=True)
        self.stranger = text

    def _add_miss(self, text: str | None, reading: list[int], is_wrong: bool) -> None:
        if text and (reader_input := ReaderInput.of(text)).is_readable:
            self.examples.reader_examples.append(
                ReaderExample(_small(self.material.reader_codec.encode(reader_input)), _small(reading), is_wrong)
            )


def _small(ids: Sequence[int] | Sequence[tuple[int, int, int]]) -> Pieces:
    return np.array(ids, dtype=np.int16)
