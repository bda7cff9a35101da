"""What the training stories say, gathered so that generation can be held to it."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from model.systems.plus.parts import TrainingPhrases
from model.systems.plus.writer.codec import ANSWER, story_pieces
from model.systems.plus.writer.coherence import WordLists
from model.systems.plus.writer.phrases import Ids, phrases_in, word_classes
from pipeline.synthesis.examples import Material, WriterExample
from pipeline.synthesis.repeats import fingerprint


def training_phrases_of(material: Material, writer_examples: Iterable[WriterExample]) -> TrainingPhrases:
    codec = material.codec
    word_lists = _casts({it.id: it.words for it in material.frames} | {it.id: it.words for it in material.scenes})
    told = [(story_pieces(entry.story), entry.story.scenario) for entry in material.story_index.entries]
    phrases: set[int] = set()
    for edit in writer_examples:
        if edit.entry is not None:
            text, scenario = edit.text.tolist(), material.story_index.entries[edit.entry].story.scenario
            phrases.update(phrases_in(text, word_classes(edit.equations.tolist(), len(codec.vocabulary)), scenario))
            told.append(([codec.vocabulary[piece] for piece in text], scenario))
    patterns = {pattern for pieces, scenario in told for pattern in word_lists.patterns(pieces, scenario)}
    texts = {fingerprint(pieces[: pieces.index(codec.vocabulary[ANSWER])], codec) for pieces, _ in told}
    return TrainingPhrases(word_lists, _sorted(phrases), _sorted(patterns), _sorted(texts))


def _casts(words: Mapping[str, dict[str, list[Any]]]) -> WordLists:
    word_lists = WordLists([], {})
    for scenario, lists in words.items():
        for options in lists.values():
            forms = [*map(_forms, options)]
            if all(forms) and len(forms) > 1:
                word_lists.lists.extend([forms] * (forms not in word_lists.lists))
                word_lists.of_scenario.setdefault(scenario, []).append(word_lists.lists.index(forms))
    return word_lists


def _forms(option: Any) -> list[str]:
    parts = [option.get(part) for part in ("name", "one", "many", "they")] if isinstance(option, dict) else [option]
    return [part.lower() for part in parts if isinstance(part, str) and part not in ("", "it")]


def _sorted(values: set[int]) -> Ids:
    return np.array(sorted(values), dtype=np.int64)
