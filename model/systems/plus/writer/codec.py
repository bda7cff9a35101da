"""A story as the writer reads and writes it: words, a piece for each slot, then what is asked with its units."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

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
HOLE = "§"
UNPAIRED, ANSWER, FIRST_SLOT = range(END + 1, END + 4)  # UNPAIRED is a sketch's number that the equations lack
FIRST_UNKNOWN = FIRST_SLOT + MAX_SLOTS
FIRST_WORD = FIRST_UNKNOWN + MAX_UNKNOWNS
_MARKS = [
    *("<unknown>", "<end>", "<unpaired>", "<answer>"),
    *(f"{{n{slot}}}" for slot in range(MAX_SLOTS)),
    *(f"<x{unknown}>" for unknown in range(MAX_UNKNOWNS)),
    *(f"<{name}>" for name in (*FORMS, *NUMBER_KINDS)),
    *(f"<{symbol}>" for symbol in (*"+-*/^()=;", NEGATION)),
]
_FORM = re.compile(r"\} <(\w+)>")


@lru_cache(maxsize=20_000)
def template_tokens(template: str) -> tuple[Tokens, list[tuple[str, str]]]:
    """The tokens, with HOLE for each slot, and the slots' names and forms."""
    holed = SLOT.sub(lambda slot: "$" * (slot[2] == "money") + HOLE, template)
    return tokenize(holed), [(name, "" if form == "money" else form) for name, form in SLOT.findall(template)]


@lru_cache(maxsize=20_000)
def template_pieces(template: str) -> list[str]:
    """A slot is `{name}`, followed by its form if it has one."""
    tokens, slots = template_tokens(template)
    waiting, pieces = iter(slots), []
    for piece in chain(*to_pieces(tokens, ())):
        name, form = next(waiting) if piece == HOLE else ("", "")
        pieces += [f"{{{name}}}", *([f"<{form}>"] if form else [])] if name else [piece]
    return pieces


def story_pieces(story: Story) -> list[str]:
    asked = ([f"{{{name}}}", *template_pieces(story.units.get(name, ""))] for name in story.asks)
    return fold_case([*template_pieces(story.template), _MARKS[ANSWER], *chain(*asked)])


@dataclass(frozen=True)
class WriterOutput:
    """What the writer wrote. `asks` gives each asked unknown its unit."""

    text: str
    asks: dict[str, str]


@dataclass(frozen=True)
class WriterCodec:
    vocabulary: list[str]
    spellings: dict[str, str]

    @classmethod
    def learn(cls, stories: Iterable[Story]) -> "WriterCodec":
        distinct = {story.template: story for story in stories}
        words = Counter(piece for story in distinct.values() for piece in story_pieces(story) if piece[0] != "{")
        spellings = usual_spellings(map(template_pieces, distinct))
        return cls([*_MARKS, *sorted(words.keys() - set(_MARKS))], spellings)

    @cached_property
    def ids(self) -> dict[str, int]:
        return {piece: index for index, piece in enumerate(self.vocabulary)}

    @staticmethod
    def holds(task: Task) -> bool:
        symbols = sum(1 for _ in task.system.symbols())
        fits = len(task.slots) <= MAX_SLOTS and len(task.unknowns) <= MAX_UNKNOWNS
        return fits and symbols < equation_pieces.MAX_SYMBOLS and task.solution is not None

    def encode_equations(self, task: Task) -> list[tuple[int, int, int]]:
        """Unlike plain DISK, an unknown carries the size and kind of its value, and the mood comes first."""
        assert task.solution is not None
        rows = [(self.ids[f"<{task.number_kind}>"], equation_pieces.OPERATOR, 0)]
        for symbol in task.system.symbols():
            if isinstance(symbol, Number):
                piece, kind, value = FIRST_SLOT + task.slots.index(symbol.value), equation_pieces.NUMBER, symbol.value
            elif isinstance(symbol, Unknown):
                piece, kind = FIRST_UNKNOWN + task.unknowns.index(symbol.name), equation_pieces.UNKNOWN
                value = abs(task.solution[symbol.name])
            else:
                rows.append((self.ids[f"<{symbol}>"], equation_pieces.OPERATOR, 0))
                continue
            rows.append((piece, kind, equation_pieces.number_class(value)))
        return rows

    def encode_story(self, story: Story, binding: Binding, task: Task) -> list[int]:
        pointers: Mapping[str, int] = {
            f"{{{name}}}": FIRST_UNKNOWN + task.unknowns.index(bound)
            if isinstance(bound, str)
            else FIRST_SLOT + task.slots.index(bound)
            for name, bound in binding.items()
        }
        pieces = story_pieces(story)
        return [*(pointers.get(it, UNPAIRED) if it[0] == "{" else self.ids.get(it, UNKNOWN) for it in pieces), END]

    def instance(self, match: Match, task: Task) -> Instance:
        entry = match.entry
        pieces = self.encode_story(entry.story, match.binding, task)
        return Instance(entry.id, pieces, entry.nodes, entry.pos, entry.edges)

    def decode(self, ids: Sequence[int], task: Task) -> WriterOutput:
        end = ids.index(ANSWER) if ANSWER in ids else len(ids)
        units: dict[str, list[int]] = {}
        unit: list[int] = []
        for piece in ids[end + 1 :]:
            if FIRST_UNKNOWN <= piece < FIRST_WORD:
                unit = units[task.unknowns[piece - FIRST_UNKNOWN]] = []
            else:
                unit.append(piece)
        template = _FORM.sub(lambda form: f":{form[1]}}}" if form[1] in FORMS else form[0], self._written(ids[:end]))
        text = agree(fill(template.replace("}: {", "}:{"), {f"n{at}": value for at, value in enumerate(task.slots)}))
        return WriterOutput(
            text, {name: self._written([ANSWER, *unit]).partition(">")[2].strip() for name, unit in units.items()}
        )

    def _written(self, ids: Sequence[int]) -> str:
        return write([self.vocabulary[piece] for piece in ids], (), self.spellings)
