"""All that disk-plus is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...stories.corpus_index import CorpusIndex
from ...stories.index import StoryIndex
from .settings import PlusConfig
from .writer.codec import WriterCodec
from .writer.coherence import WordLists
from .writer.phrases import Ids

if TYPE_CHECKING:
    from .checker.verdicts import Checker
    from .english.checker import EnglishChecker
    from .writer.network import WriterNetwork


@dataclass(frozen=True)
class TrainingPhrases:
    """What the training stories say, as sorted hashes. The writer may not stray from it."""

    word_lists: WordLists
    phrases: Ids  # runs of a few pieces: see writer/phrases.py
    patterns: Ids  # sentences, with people and things numbered: see writer/coherence.py
    fingerprints: Ids  # whole stories, to measure how often the writer repeats one


@dataclass(frozen=True)
class Networks:
    """The parts that need torch."""

    writer: "WriterNetwork"
    checker: "Checker"
    training_phrases: TrainingPhrases


@dataclass(frozen=True)
class PlusParts:
    """Most problems come from the library's situations, so the pool and the networks are loaded at their first use."""

    config: PlusConfig
    codec: WriterCodec
    load_story_index: Callable[[], StoryIndex]
    load_networks: Callable[[], Networks]
    load_english_checker: Callable[[], "EnglishChecker"] | None = None  # only `check` needs it
    corpus_index: CorpusIndex | None = None  # the corpus's own problems, with `plus.precedents`
    own_stories: StoryIndex | None = None  # a user's frames, which are no part of the checkpoint

    @property
    def story_index(self) -> StoryIndex:
        return self.load_story_index()

    @property
    def writer(self) -> "WriterNetwork":
        return self.load_networks().writer

    @property
    def checker(self) -> "Checker":
        return self.load_networks().checker

    @property
    def training_phrases(self) -> TrainingPhrases:
        return self.load_networks().training_phrases
