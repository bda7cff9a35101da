"""A story as the writer reads and writes it.

A story's pieces are its text with a slot for each number, then "<answer>", and then each unknown that is asked for,
with its unit:

    omar has {n0} stamps . he loses {n1} <words> . how many are left ? <answer> <x0> stamps <end>

A piece such as "<words>" after a slot gives the form in which the number is written.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from ....algebra.expressions import NEGATION, Number, Unknown
from ....algebra.unification import Binding
from ....networks.instance import Instance
from ....stories.index import Match
from ....stories.story import Story
from ....stories.task import NUMBER_KINDS, Task
from ....stories.templates import FORMS, SLOT, fill
from ....text import equation_pieces
from ....text.agreement import agree
from ....text.codec import END, UNKNOWN
from ....text.english import fold_case, usual_spellings, write
from ....text.slots import MAX_SLOTS, to_pieces
from ....text.tokens import Tokens, tokenize

MAX_UNKNOWNS = 6
ANSWER_PIECES = 24  # room for what is asked, after the text
HOLE = "§"  # stands for a slot while a template is tokenized

# The ids of the vocabulary's first pieces, in the order of `_marks`.
UNPAIRED = END + 1  # a number of the retrieved story that the equations lack
ANSWER = END + 2
FIRST_SLOT = END + 3
FIRST_UNKNOWN = FIRST_SLOT + MAX_SLOTS
FIRST_WORD = FIRST_UNKNOWN + MAX_UNKNOWNS

_ANSWER_MARK = "<answer>"
_NO_NUMBER_CLASS = 0
_FORM_AFTER_SLOT = re.compile(r"\} <(?P<form>\w+)>")  # the end of "{n1} <words>"


def _marks() -> list[str]:
    """Return the pieces that every vocabulary starts with."""
    marks = ["<unknown>", "<end>", "<unpaired>", _ANSWER_MARK]
    for slot in range(MAX_SLOTS):
        marks.append(_slot_piece(f"n{slot}"))
    for unknown in range(MAX_UNKNOWNS):
        marks.append(f"<x{unknown}>")
    for name in (*FORMS, *NUMBER_KINDS, *"+-*/^()=;", NEGATION):
        marks.append(f"<{name}>")
    return marks


def _slot_piece(name: str) -> str:
    return "{" + name + "}"


def _is_slot_piece(piece: str) -> bool:
    return piece.startswith("{")


class TemplateSlot(NamedTuple):
    name: str
    form: str  # empty for plain digits, and for money, whose "$" is a token of the text


@lru_cache(maxsize=20_000)
def template_tokens(template: str) -> tuple[Tokens, list[TemplateSlot]]:
    """Return a template's tokens, with HOLE for each slot, and the slots in order."""
    slots: list[TemplateSlot] = []

    def to_hole(slot: re.Match[str]) -> str:
        name, form = slot.groups(default="")
        if form == "money":
            slots.append(TemplateSlot(name, form=""))
            return "$" + HOLE
        slots.append(TemplateSlot(name, form))
        return HOLE

    tokens = tokenize(SLOT.sub(to_hole, template))
    return tokens, slots


@lru_cache(maxsize=20_000)
def template_pieces(template: str) -> list[str]:
    """Return a template's pieces. A slot is "{name}", followed by its form if it has one."""
    tokens, slots = template_tokens(template)
    remaining_slots = iter(slots)
    pieces = []
    for token_pieces in to_pieces(tokens, slots=()):
        for piece in token_pieces:
            if piece != HOLE:
                pieces.append(piece)
                continue
            slot = next(remaining_slots)
            pieces.append(_slot_piece(slot.name))
            if slot.form:
                pieces.append(f"<{slot.form}>")
    return pieces


def story_pieces(story: Story) -> list[str]:
    """Return the pieces of a story's text and of what it asks. Slots and unknowns keep the story's own names."""
    pieces = [*template_pieces(story.template), _ANSWER_MARK]
    for name in story.asks:
        pieces.append(_slot_piece(name))
        pieces.extend(template_pieces(story.units.get(name, "")))
    return fold_case(pieces)


@dataclass(frozen=True)
class WriterOutput:
    """What the writer wrote."""

    text: str
    asks: dict[str, str]  # each unknown that the text asks for, and its unit


@dataclass(frozen=True)
class WriterCodec:
    """One vocabulary for both equations and text, so that a slot is the same piece in each."""

    vocabulary: list[str]
    spellings: dict[str, str]  # how to capitalise words such as names

    @classmethod
    def learn(cls, stories: Iterable[Story]) -> "WriterCodec":
        """Return the codec that knows every word of these stories."""
        story_of_template = {story.template: story for story in stories}
        words = set()
        for story in story_of_template.values():
            for piece in story_pieces(story):
                if not _is_slot_piece(piece):
                    words.add(piece)
        marks = _marks()
        texts = [template_pieces(template) for template in story_of_template]
        return cls(vocabulary=marks + sorted(words - set(marks)), spellings=usual_spellings(texts))

    @cached_property
    def ids(self) -> dict[str, int]:
        return {piece: index for index, piece in enumerate(self.vocabulary)}

    @staticmethod
    def holds(task: Task) -> bool:
        """Return whether the task can be encoded: it is small enough, and has one solution for a story to be about."""
        if len(task.slots) > MAX_SLOTS or len(task.unknowns) > MAX_UNKNOWNS:
            return False
        row_count = 1 + len(list(task.system.symbols()))  # the number kind has a row too
        return row_count <= equation_pieces.MAX_SYMBOLS and task.solution is not None

    def encode_equations(self, task: Task) -> list[tuple[int, int, int]]:
        """Return (piece, type, number class) for the task's number kind, and then for each symbol.

        Unlike in plain DISK, an unknown has the number class of its value.
        """
        assert task.solution is not None
        rows = [self._operator_row(task.number_kind)]
        for symbol in task.system.symbols():
            if isinstance(symbol, Number):
                piece = FIRST_SLOT + task.slots.index(symbol.value)
                rows.append((piece, equation_pieces.NUMBER, equation_pieces.number_class(symbol.value)))
            elif isinstance(symbol, Unknown):
                piece = FIRST_UNKNOWN + task.unknowns.index(symbol.name)
                value = abs(task.solution[symbol.name])
                rows.append((piece, equation_pieces.UNKNOWN, equation_pieces.number_class(value)))
            else:
                rows.append(self._operator_row(symbol))
        return rows

    def _operator_row(self, name: str) -> tuple[int, int, int]:
        return self.ids[f"<{name}>"], equation_pieces.OPERATOR, _NO_NUMBER_CLASS

    def encode_story(self, story: Story, binding: Binding, task: Task) -> list[int]:
        """Return a story's ids, with an end mark. `binding` pairs its names with the task's numbers and unknowns."""
        bound_ids = {}
        for name, bound in binding.items():
            if isinstance(bound, str):
                bound_ids[_slot_piece(name)] = FIRST_UNKNOWN + task.unknowns.index(bound)
            else:
                bound_ids[_slot_piece(name)] = FIRST_SLOT + task.slots.index(bound)

        ids = []
        for piece in story_pieces(story):
            if _is_slot_piece(piece):
                ids.append(bound_ids.get(piece, UNPAIRED))
            else:
                ids.append(self.ids.get(piece, UNKNOWN))
        return [*ids, END]

    def instance(self, match: Match, task: Task) -> Instance:
        """Return a retrieved story as the network's instance, with its slots pointing to the task's numbers."""
        entry = match.entry
        pieces = self.encode_story(entry.story, binding=match.binding, task=task)
        return Instance(id=entry.id, pieces=pieces, nodes=entry.nodes, pos=entry.pos, edges=entry.edges)

    def decode(self, ids: Sequence[int], task: Task) -> WriterOutput:
        """Return the text with the task's numbers filled in, and what it asks. `ids` has no end mark."""
        text_length = ids.index(ANSWER) if ANSWER in ids else len(ids)
        asks = self._decode_asks(ids[text_length + 1 :], task)
        return WriterOutput(text=self._decode_text(ids[:text_length], task), asks=asks)

    def _decode_text(self, ids: Sequence[int], task: Task) -> str:
        template = _FORM_AFTER_SLOT.sub(_form_into_slot, self._written(ids))
        template = template.replace("}: {", "}:{")  # a ratio has no space after its colon
        numbers = {f"n{slot}": value for slot, value in enumerate(task.slots)}
        return agree(fill(template, numbers))

    def _decode_asks(self, ids: Sequence[int], task: Task) -> dict[str, str]:
        """Return each unknown among the pieces after "<answer>", with the unit that follows it."""
        unit_pieces: dict[str, list[int]] = {}
        unknown: str | None = None
        for piece in ids:
            if FIRST_UNKNOWN <= piece < FIRST_WORD:
                unknown = task.unknowns[piece - FIRST_UNKNOWN]
                unit_pieces[unknown] = []
            elif unknown is not None:
                unit_pieces[unknown].append(piece)

        asks = {}
        for unknown, pieces in unit_pieces.items():
            # The mark is written first and then cut off, so that the unit isn't capitalised as a sentence's start.
            _, _, unit = self._written([ANSWER, *pieces]).partition(">")
            asks[unknown] = unit.strip()
        return asks

    def _written(self, ids: Sequence[int]) -> str:
        pieces = [self.vocabulary[index] for index in ids]
        return write(pieces, slots=(), spellings=self.spellings)


def _form_into_slot(match: re.Match[str]) -> str:
    """Turn "{n1} <words>" into a template's "{n1:words}", and leave any other mark as it is."""
    form = match["form"]
    if form in FORMS:
        return ":" + form + "}"
    return match[0]
