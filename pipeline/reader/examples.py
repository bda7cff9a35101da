"""Drawing the English reader's examples. Each is drawn afresh, so the same problem seldom has the same words twice."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from model.algebra import System, parse
from model.algebra.expressions import Number
from model.systems.plus.checker.equivalence import answers_of
from model.systems.plus.english.normal_form import normal_form
from model.systems.plus.english.notation import ASKS, FIRST_POINTER, IDS, REJECT, parse_reading, write_reading
from model.systems.plus.english.reader_text import ReaderText, TextPiece
from model.systems.plus.english.word_pieces import WordPieces
from pipeline.reader.episodes import draw_episode, draw_problem
from pipeline.reader.grammar import draw_algebra_problem
from pipeline.reader.harmless import rearranged, with_new_words
from pipeline.reader.sentences import sentences_of
from pipeline.reader.spoiling import ALTERATIONS, BREAKS, spliced
from pipeline.reader.word_problem import WordProblem
from pipeline.synthesis.families import Family, Member

# How often each source is drawn from. Episodes and algebra are made as they are needed, and the others are lists.
SHARES = {
    "families": 22,  # each draw gives two examples
    "episodes": 8,
    "algebra": 7,
    "public": 13,
    "mawps": 7,
    "gsm8k": 2,
    "mathcamps": 13,
    "frames": 1,
    "situations": 2,
    "told": 0.5,
    "composed": 0.5,
    "puzzles": 0.5,
    "garbled": 1.5,
}
_UNANSWERABLE_RATE = 0.12  # of the episodes
_FIRST_MEMBER_RATE = 0.25  # beyond its even share: each of the others is one change away from it
_REWORDED_MEMBER_RATE = 0.5
_ALTERED_RATE = 0.14
_BROKEN_RATE = 0.07
_SPLICED_RATE = 0.03
_WRONG_READING_RATE = 0.4  # of the right texts, those that also come with a wrong reading
_OPERATORS = [IDS[operator] for operator in "+-*/"]


@dataclass(frozen=True)
class ReaderExample:
    text: list[TextPiece]
    right: list[int] | None  # what the reader should write, where that is known
    wrong: list[int] | None  # what it must not write


class ExampleDrawer:
    def __init__(
        self, sources: Mapping[str, Sequence[WordProblem]], word_pieces: WordPieces, families: Sequence[Family] = ()
    ) -> None:
        self.sources = sources
        self.families = families
        self.word_pieces = word_pieces
        self.names = [name for name in SHARES if name in ("episodes", "algebra") or sources.get(name)]
        if families:
            self.names.append("families")
        self.shares = [SHARES[name] for name in self.names]

    def draw(self, rng: random.Random) -> list[ReaderExample]:
        """Return one example, or two of a family. Those share a batch, where their difference is easier to learn."""
        while True:
            (source,) = rng.choices(self.names, self.shares)
            tried = self._contrast(rng) if source == "families" else [self._try(source, rng)]
            examples = [example for example in tried if example is not None]
            if examples:
                return examples

    def _contrast(self, rng: random.Random) -> list[ReaderExample | None]:
        family = rng.choice(self.families)
        first = family[0] if rng.random() < _FIRST_MEMBER_RATE else rng.choice(family)
        second = rng.choice([member for member in family if member is not first] or family)
        seed = rng.random()  # so that both mostly get the same harmless changes
        return [
            self._member(first, sibling=second, rng=random.Random(seed)),
            self._member(second, sibling=first, rng=random.Random(seed)),
        ]

    def _member(self, member: Member, sibling: Member, rng: random.Random) -> ReaderExample | None:
        """Return the member's example, with its sibling's equations as the wrong reading where they are wrong."""
        wording = member.text
        if rng.random() < _REWORDED_MEMBER_RATE:
            wording = rearranged(with_new_words(wording, rng), rng)
        text = ReaderText.of(wording)
        right = write_reading(text, _parsed(member.equations), member.asks) if member.equations else [REJECT]
        if right is None:
            return None
        wrong = None
        if sibling.equations and _asked_values(sibling).isdisjoint(_asked_values(member)):
            wrong = write_reading(text, _parsed(sibling.equations), sibling.asks)
        if wrong is None and member.equations:
            wrong = wrong_reading(right, text, rng)
        return self._example(text, right=right, wrong=wrong)

    def _try(self, source: str, rng: random.Random) -> ReaderExample | None:
        if source == "episodes" and rng.random() < _UNANSWERABLE_RATE:
            problem = draw_problem(draw_episode(rng), rng, is_whole=False)
            return self._example(ReaderText.of(rearranged(problem.text, rng)), right=[REJECT], wrong=None)

        problem = self._problem(source, rng)
        wording = with_new_words(problem.text, rng)
        if source == "garbled":
            return self._spoiled(wording, problem, is_broken=True)

        chance = rng.random()
        is_broken = chance >= _ALTERED_RATE
        if chance < _ALTERED_RATE + _BROKEN_RATE + _SPLICED_RATE and _needs_every_numeral(problem):
            if chance >= _ALTERED_RATE + _BROKEN_RATE:
                spoiled = spliced(wording, other_text=self._problem(source, rng).text, rng=rng)
            else:
                spoiled = _first_change(wording, is_broken=is_broken, rng=rng)
            if spoiled:
                return self._spoiled(rearranged(spoiled, rng), problem, is_broken=is_broken)

        text = ReaderText.of(rearranged(wording, rng))
        right = write_reading(text, _parsed(problem.equations), problem.asks)
        if right is None:
            return None
        wrong = wrong_reading(right, text, rng) if rng.random() < _WRONG_READING_RATE else None
        return self._example(text, right=right, wrong=wrong)

    def _problem(self, source: str, rng: random.Random) -> WordProblem:
        if source == "episodes":
            return draw_problem(draw_episode(rng), rng)
        if source == "algebra":
            return draw_algebra_problem(rng)
        return rng.choice(self.sources[source])

    def _spoiled(self, wording: str, problem: WordProblem, is_broken: bool) -> ReaderExample | None:
        text = ReaderText.of(wording)
        wrong = write_reading(text, _parsed(problem.equations), problem.asks)
        return self._example(text, right=[REJECT] if is_broken else None, wrong=wrong)

    def _example(self, text: ReaderText, right: list[int] | None, wrong: list[int] | None) -> ReaderExample | None:
        pieces = text.pieces(self.word_pieces)
        if pieces is None or not (right or wrong):
            return None
        return ReaderExample(text=pieces, right=right, wrong=wrong)


@lru_cache(maxsize=100_000)
def _parsed(equations: str) -> System:
    return parse(equations)


@lru_cache(maxsize=100_000)
def _asked_values(member: Member) -> frozenset[Fraction]:
    values: set[Fraction] = set()
    if member.equations:
        for answer in answers_of(_parsed(member.equations), member.asks):
            values.update(answer)
    return frozenset(values)


def _needs_every_numeral(problem: WordProblem) -> bool:
    """Otherwise a change may fall on a fact that plays no part, and spoil nothing."""
    text = ReaderText.of(problem.text)
    system = normal_form(_parsed(problem.equations), text)
    used = {symbol.value for symbol in system.symbols() if isinstance(symbol, Number)}
    return all(mention.is_word or mention.value in used or mention.value == 1 for mention in text.mentions)


def _first_change(text: str, is_broken: bool, rng: random.Random) -> str | None:
    changes = BREAKS if is_broken else ALTERATIONS
    for change in rng.sample(changes, len(changes) // 2):
        changed = change(text, rng)
        if changed and sentences_of(changed) != sentences_of(text):
            return changed
    return None


def wrong_reading(right: list[int], text: ReaderText, rng: random.Random) -> list[int] | None:
    """Return the reading with another operator, number or asked unknown, or with two of its numbers exchanged."""
    symbols = list(right)
    index = rng.randrange(len(symbols))
    pointers = [place for place, symbol in enumerate(symbols) if symbol >= FIRST_POINTER]
    operators = [place for place, symbol in enumerate(symbols) if symbol in _OPERATORS]
    if index > symbols.index(ASKS) and IDS["y"] in symbols:
        symbols[index] = IDS["y"] if symbols[index] == IDS["x"] else IDS["x"]
    elif index in pointers and rng.random() < 0.5:
        other = rng.choice(pointers)
        symbols[index], symbols[other] = symbols[other], symbols[index]
    elif index in pointers:
        symbols[index] = FIRST_POINTER + rng.randrange(len(text.values))
    elif operators:
        symbols[rng.choice(operators)] = rng.choice(_OPERATORS)

    reading = parse_reading(symbols, text)
    wrong = write_reading(text, reading.system, reading.asks) if reading else None
    return None if wrong == right else wrong
