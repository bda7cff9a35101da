"""What the training stories say, gathered so that generation can be held to it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from model.stories.frames.frame import Frame
from model.stories.scenes.telling import Scene
from model.systems.plus.parts import TrainingPhrases
from model.systems.plus.writer.codec import ANSWER, story_pieces
from model.systems.plus.writer.coherence import WordLists
from model.systems.plus.writer.phrases import Ids, phrases_in, word_classes
from model.systems.plus.writer.repeats import fingerprint
from model.text.tokens import tokenize
from pipeline.synthesis.examples import ExampleSources, WriterExample


class _TrainingText(NamedTuple):
    pieces: list[str]
    scenario: str


def training_phrases_of(sources: ExampleSources, writer_examples: Iterable[WriterExample]) -> TrainingPhrases:
    """Hash the phrases, the sentence patterns and the whole texts that the writer is trained on.

    Phrases come from the examples alone, and the other two also from the pool. Paraphrases count only as whole
    texts, and real pairs for none.
    """
    vocabulary = sources.codec.vocabulary
    entries = sources.story_index.entries
    texts = [_TrainingText(story_pieces(entry.story), entry.story.scenario) for entry in entries]

    phrases: set[int] = set()
    for example in writer_examples:
        if example.entry_index is None:
            continue
        scenario = entries[example.entry_index].story.scenario
        piece_ids = example.text.tolist()
        classes = word_classes(example.equations.tolist(), size=len(vocabulary))
        phrases.update(phrases_in(pieces=piece_ids, classes=classes, scenario=scenario))
        pieces = [vocabulary[piece_id] for piece_id in piece_ids]
        texts.append(_TrainingText(pieces, scenario))

    word_lists = _word_lists(sources.frames, sources.scenes)
    patterns: set[int] = set()
    fingerprints: set[int] = set()
    for text in texts:
        patterns.update(word_lists.patterns(text.pieces, text.scenario))
        answer_start = text.pieces.index(vocabulary[ANSWER])
        fingerprints.add(fingerprint(text.pieces[:answer_start], sources.codec))
    for paraphrase in sources.paraphrases:
        for wording in (paraphrase.original, paraphrase.text):
            fingerprints.add(fingerprint(tokenize(wording).words, sources.codec))

    return TrainingPhrases(
        word_lists=word_lists,
        phrases=_sorted_array(phrases),
        patterns=_sorted_array(patterns),
        fingerprints=_sorted_array(fingerprints),
    )


def _word_lists(frames: Sequence[Frame], scenes: Sequence[Scene]) -> WordLists:
    """Collect the lists of people and things that each scenario chooses from. A shared list is stored once."""
    words_by_scenario = {frame.id: frame.words for frame in frames}
    for scene in scenes:
        words_by_scenario[scene.id] = scene.words

    lists: list[list[list[str]]] = []
    of_scenario: dict[str, list[int]] = {}
    for scenario, words in words_by_scenario.items():
        for options in words.values():
            word_list = [_forms(option) for option in options]
            if len(word_list) < 2 or not all(word_list):  # it offers no choice, or not one among words
                continue
            if word_list not in lists:
                lists.append(word_list)
            of_scenario.setdefault(scenario, []).append(lists.index(word_list))
    return WordLists(lists=lists, of_scenario=of_scenario)


def _forms(option: Any) -> list[str]:
    """Return the words that can refer to one person or thing, in lower case. A person's pronoun comes last."""
    candidates = [option]
    if isinstance(option, dict):
        candidates = [option.get(key) for key in ("name", "one", "many", "they")]

    forms = []
    for candidate in candidates:
        if isinstance(candidate, str) and candidate not in ("", "it"):
            forms.append(candidate.lower())
    return forms


def _sorted_array(hashes: set[int]) -> Ids:
    return np.array(sorted(hashes), dtype=np.int64)
