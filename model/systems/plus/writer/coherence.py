"""Whether a text keeps its people and things straight. The reader alone misses some such slips.

Each person or thing is replaced by the order in which it came up. A sentence then has to be like one that a training
story of the setting holds, and so has each fact together with the question.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

_GENDERS = {"he": "he", "his": "he", "him": "he", "she": "she", "her": "she"}
_UNCOUNTED = re.compile(r"<(?:times|words|cents|end)> ?|\b(?:then|later|an?) ")
_POINTER = re.compile(r"\{\w+\}|<x[0-9]>")


@dataclass(frozen=True)
class WordLists:
    """`lists[i][j]` holds the forms of one person or thing. A person's last form is the pronoun."""

    lists: list[list[list[str]]]
    of_scenario: dict[str, list[int]]

    def __hash__(self) -> int:
        return id(self)

    def patterns(self, pieces: Sequence[str], scenario: str) -> Iterator[int]:
        """Hashes of the sentences, and of each one with the question. The answer's units count as a sentence."""
        text, _, units = self._abstracted(" ".join(pieces), scenario).partition("<answer>")
        *facts, question = (sentence.strip() for sentence in re.split(r" [.?] ", text) if sentence.strip())
        # A fact with no number is where an unknown comes up, so that is what the question must fit.
        paired = [fact for at, fact in enumerate(facts) if at == 0 or "#" not in fact]
        for pattern in (*facts, *(f"{it} | {question}" for it in (*paired, units.strip()))):
            yield zlib.crc32(f"{scenario} {pattern}".encode())

    def _abstracted(self, text: str, scenario: str) -> str:
        finder, places = _finder(self, scenario)
        seen: list[tuple[int, int]] = []
        subjects: dict[int, str] = {}  # for each sentence that names people, the first one's pronoun

        def role(found: re.Match[str]) -> str:
            if found[0] not in places:
                if subjects and subjects[max(subjects)] == _GENDERS[found[0]]:
                    return "@subject"
                return "@other" if any(self.lists[row][at][-1] == _GENDERS[found[0]] for row, at in seen) else found[0]
            row, at = place = places[found[0]]
            seen.extend([place] * (place not in seen))
            if self.lists[row][at][-1] in _GENDERS:
                subjects.setdefault(found.string.count(" . ", 0, found.start()), self.lists[row][at][-1])
            return f"@{row}.{[it for it in seen if it[0] == row].index(place)}"

        return _UNCOUNTED.sub("", finder.sub(role, _POINTER.sub("#", text)) + " ")


@lru_cache(maxsize=1000)
def _finder(word_lists: WordLists, scenario: str) -> tuple[re.Pattern[str], dict[str, tuple[int, int]]]:
    places = {
        form: (row, at)
        for row in word_lists.of_scenario.get(scenario, ())
        for at, forms in enumerate(word_lists.lists[row])
        for form in forms
        if form not in _GENDERS
    }
    forms = sorted([*places, *_GENDERS], key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, forms))})\b"), places
