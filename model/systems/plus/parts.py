"""All that disk-plus is made of."""

from dataclasses import dataclass

from ...stories.corpus_index import CorpusIndex
from ...stories.index import StoryIndex
from .checker.verdicts import Checker
from .settings import PlusConfig
from .writer.codec import WriterCodec
from .writer.coherence import WordLists
from .writer.network import WriterNetwork
from .writer.phrases import Ids


@dataclass(frozen=True)
class TrainingPhrases:
    """What the training stories say, as sorted hashes. The writer may not stray from it."""

    word_lists: WordLists
    phrases: Ids  # runs of a few pieces: see writer/phrases.py
    patterns: Ids  # sentences, with people and things numbered: see writer/coherence.py
    fingerprints: Ids  # whole stories, to measure how often the writer repeats one


@dataclass(frozen=True)
class PlusParts:
    config: PlusConfig
    story_index: StoryIndex
    codec: WriterCodec
    training_phrases: TrainingPhrases
    writer: WriterNetwork
    checker: Checker
    corpus_index: CorpusIndex | None = None  # the corpus's own problems, with `plus.precedents`
    own_stories: StoryIndex | None = None  # a user's frames, which are no part of the checkpoint
