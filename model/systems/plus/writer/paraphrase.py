"""A finished story as the writer's instance, and the texts that may be made of it."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ....networks.instance import Instance
from ....stories.paraphrases import paraphrases
from ....stories.task import Task
from ....text.codec import END, UNKNOWN
from ....text.english import fold_case
from ....text.quantities import find_quantities
from ....text.tokens import tokenize
from .codec import FIRST_SLOT, HOLE, UNPAIRED, WriterCodec
from .frame_graph import clause_graph


def words_of(text: str) -> list[str]:
    """Return the text's tokens as the vocabulary spells them, with HOLE for each numeral."""
    return [HOLE if word[-1].isdigit() else word for word in fold_case(tokenize(text).words)]


def encode_text(text: str, task: Task, codec: WriterCodec) -> list[int]:
    """Return a piece for each token. A numeral is its slot, where the task has one for it."""
    pieces = []
    for word in fold_case(tokenize(text).words):
        if word[-1].isdigit():
            pieces.append(_piece_of_numeral(word, task.slots))
        else:
            pieces.append(codec.ids.get(word, UNKNOWN))
    return pieces


def _piece_of_numeral(numeral: str, slots: Sequence[Fraction]) -> int:
    for quantity in find_quantities([numeral]):
        for value in (quantity.value, quantity.value / 100):  # it may be a percent
            if value in slots:
                return FIRST_SLOT + slots.index(value)
    return UNPAIRED


def text_instance(text: str, task: Task, codec: WriterCodec) -> Instance:
    graph = clause_graph(words_of(text))
    pieces = [*encode_text(text, task, codec), END]
    return Instance(id="", pieces=pieces, nodes=graph.nodes, pos=graph.pos, edges=graph.edges)


class Paraphrases:
    """The texts that the rules allow for one story. They vouch for what the writer writes, and can guide it."""

    def __init__(self, text: str, task: Task, codec: WriterCodec, guides: bool) -> None:
        self._guides = guides
        self._vocabulary_size = len(codec.vocabulary)
        self._sentences: list[dict[tuple[int, ...], str]] = []  # the ways to say each, by their pieces
        for ways in paraphrases(text):
            by_pieces: dict[tuple[int, ...], str] = {}
            for way in ways:
                by_pieces.setdefault(tuple(encode_text(way, task, codec)), way)
            self._sentences.append(by_pieces)

    def allowed(self, written: Sequence[int]) -> NDArray[np.bool_]:
        """Return, for each piece of the vocabulary, whether it can follow the pieces written so far."""
        allowed = np.full(self._vocabulary_size, not self._guides)
        _, next_pieces = self._follow(written)
        allowed[list(next_pieces)] = True
        return allowed

    def text_of(self, pieces: Sequence[int]) -> str | None:
        """Return the text of these pieces, or None if the rules don't allow it.

        The words come from the rules, so those that the vocabulary lacks, and the numbers' forms, stay as they were.
        """
        sentences, next_pieces = self._follow(pieces)
        return " ".join(sentences) if END in next_pieces else None

    def _follow(self, written: Sequence[int]) -> tuple[list[str], set[int]]:
        """Return the whole sentences that have been written, and the pieces that can come next."""
        sentences: list[str] = []
        rest = tuple(written)
        for ways in self._sentences:
            whole = next((way for way in ways if rest[: len(way)] == way), None)
            if whole is None:
                return sentences, {way[len(rest)] for way in ways if way[: len(rest)] == rest}
            sentences.append(ways[whole])
            rest = rest[len(whole) :]
        return sentences, set() if rest else {END}
