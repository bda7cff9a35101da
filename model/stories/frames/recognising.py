"""Proving that a text is one of a frame's own tellings, so that it means just what the frame means."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, product
from typing import Any

from ..story import Story
from ..templates import fill
from .frame import Frame, load_frames
from .words import fill_words

_MAX_WORD_CHOICES = 64
_BRACKETS = {"[": "(?:", "]": ")", "|": "|"}


@cache
def _packaged_frames() -> dict[str, Frame]:
    return {frame.id: frame for frame in load_frames()}


def recognise(text: str, source: Story) -> Story | None:
    """Return the story that the text tells, if the source's frame can write it with each number in the same role.

    What is asked, the units and the unknowns' meanings then come from the frame, and from no network.
    """
    frame = _packaged_frames().get(source.scenario)
    if frame is None or frame.asks != source.asks:
        return None
    for words in islice(_word_choices(frame, text), _MAX_WORD_CHOICES):
        if fill_words(str(frame.equations), words) != source.pattern:
            continue
        if re.fullmatch(_as_regex(fill(fill_words(frame.text, words), source.numbers)), _squeezed(text)):
            return replace(
                source,
                template=text,
                units={name: fill_words(str(unit), words) for name, unit in frame.units.items()},
                meanings={name: fill_words(str(meaning), words) for name, meaning in frame.unknowns.items()},
            )
    return None


def _word_choices(frame: Frame, text: str) -> Iterator[dict[str, Any]]:
    """Yield each choice of different entries, one from each word list, that the text might hold."""
    candidates = []
    for entries in frame.words.values():
        mentioned = [entry for entry in entries if _is_mentioned(entry, text.lower())]
        candidates.append(mentioned or entries[:1])  # some wordings have no use for a list
    for chosen in product(*candidates):
        if all(chosen.count(entry) == 1 for entry in chosen):
            yield dict(zip(frame.words, chosen, strict=True))


def _is_mentioned(entry: Any, text: str) -> bool:
    forms = [entry]
    if isinstance(entry, dict):
        forms = [form for part, form in entry.items() if part not in ("they", "them", "their")]
    return any(str(form).lower() in text for form in forms)


def _as_regex(wordings: str) -> str:
    """Turn `[sold|handed out]` into a regular expression that accepts either."""
    return "".join(_BRACKETS.get(character, re.escape(character)) for character in _squeezed(wordings))


def _squeezed(text: str) -> str:
    """Remove what is mended after a telling: capitals, spaces, and the n of "an"."""
    return "".join(re.sub(r"\ban\b", "a", text.lower()).split())
