"""What the training stories say, gathered so that generation can be held to it."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from model.plus.bundle import Habits
from model.plus.coherence import Casts
from model.plus.phrases import Ids, phrases_in, word_classes
from model.plus.script import ANSWER, story_pieces
from pipeline.plus.examples import Edit, Material
from pipeline.plus.repeats import fingerprint


def habits_of(material: Material, edits: Iterable[Edit]) -> Habits:
    codec = material.codec
    casts = _casts({it.id: it.words for it in material.frames} | {it.id: it.words for it in material.scenes})
    told = [(story_pieces(entry.story), entry.story.setting) for entry in material.shelf.entries]
    phrases: set[int] = set()
    for edit in edits:
        if edit.entry is not None:
            text, setting = edit.text.tolist(), material.shelf.entries[edit.entry].story.setting
            phrases.update(phrases_in(text, word_classes(edit.equations.tolist(), len(codec.vocabulary)), setting))
            told.append(([codec.vocabulary[piece] for piece in text], setting))
    patterns = {pattern for pieces, setting in told for pattern in casts.patterns(pieces, setting)}
    texts = {fingerprint(pieces[: pieces.index(codec.vocabulary[ANSWER])], codec) for pieces, _ in told}
    return Habits(casts, _sorted(phrases), _sorted(patterns), _sorted(texts))


def _casts(words: Mapping[str, dict[str, list[Any]]]) -> Casts:
    casts = Casts([], {})
    for setting, lists in words.items():
        for options in lists.values():
            forms = [*map(_forms, options)]
            if all(forms) and len(forms) > 1:
                casts.lists.extend([forms] * (forms not in casts.lists))
                casts.of_setting.setdefault(setting, []).append(casts.lists.index(forms))
    return casts


def _forms(option: Any) -> list[str]:
    parts = [option.get(part) for part in ("name", "one", "many", "they")] if isinstance(option, dict) else [option]
    return [part.lower() for part in parts if isinstance(part, str) and part not in ("", "it")]


def _sorted(values: set[int]) -> Ids:
    return np.array(sorted(values), dtype=np.int64)
