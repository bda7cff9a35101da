"""Whether a text in anyone's English says what its equations say."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

import torch

from ....algebra import System
from ....common.devices import moved
from ....networks.layout import pack
from ....problem import Verdict
from ..checker.equivalence import answers_of
from ..checker.verdicts import NO_QUESTION, asks_a_question
from ..settings import PlusSettings
from .meaning import Agreement, agreement, has_the_same_answer
from .network import EnglishReader, Memory, pack_readings
from .notation import REJECT, parse_reading
from .reader_text import MAX_NUMBERS, MAX_TEXT_PIECES, ReaderText
from .word_pieces import WordPieces

_BEAM = 8
_MAX_UNKNOWNS = 8
_SECOND_OPINION_SHARE = 0.1  # the two readers seldom err on the same text; chosen on validation data
# Each turns a fact round or halves it, and the reader is as sure of the text with it as without.
OVERLOOKED_PHRASE = re.compile(r"\b(all but|all except|every other)\b", re.IGNORECASE)
USUAL_THRESHOLD = PlusSettings.check_threshold

Answers = frozenset[tuple[Fraction, ...]]  # the asked values, in each solution


@dataclass(frozen=True)
class Thresholds:
    """The weights that readings need for each verdict. They are chosen on validation data."""

    agrees: float = USUAL_THRESHOLD
    disagrees: float = 0.9

    def confidence(self, weight: float) -> float:
        """Rescale a weight, so that `plus.check_threshold` at its default asks for the weight `agrees`."""
        return min(weight, 1.0) ** (math.log(USUAL_THRESHOLD) / math.log(self.agrees))


@dataclass(frozen=True)
class Candidate:
    """One of the reader's likely readings of a text."""

    reading: str  # empty when the reader finds no whole problem
    probability: float  # of writing it
    fit: float  # the probability that it is right, when the reader scores it against the text
    agreement: Agreement | None = None
    answer: Answers = frozenset()
    has_the_same_answer: bool = False

    @property
    def weight(self) -> float:
        return self.probability * self.fit


class EnglishChecker:
    def __init__(self, reader: EnglishReader, word_pieces: WordPieces, thresholds: Thresholds) -> None:
        self.reader = reader
        self.word_pieces = word_pieces
        self.thresholds = thresholds

    def check(self, system: System, text: str, threshold: float, second_opinion: float) -> Verdict:
        """Return the verdict. `second_opinion` is the small reader's confidence that the text agrees."""
        reader_text = ReaderText.of(text)
        if not asks_a_question(reader_text.words):
            return Verdict(agrees=False, reason=NO_QUESTION)
        overlooked = OVERLOOKED_PHRASE.search(" ".join(reader_text.words))
        if overlooked:
            return Verdict(agrees=False, reason=f'the reader often misreads "{overlooked[0]}"')
        memory = self.encode(reader_text)
        if memory is None or len(system.unknowns) > _MAX_UNKNOWNS:
            limits = f"about {MAX_TEXT_PIECES * 3 // 4} words, {MAX_NUMBERS} numbers and {_MAX_UNKNOWNS} unknowns"
            return Verdict(agrees=False, reason=f"the reader's limits are {limits}")
        candidates = self.candidates(memory, reader_text, system)
        return verdict_of(candidates, self.thresholds, threshold=threshold, second_opinion=second_opinion)

    @torch.inference_mode()
    def encode(self, text: ReaderText) -> Memory | None:
        pieces = text.pieces(self.word_pieces)
        if pieces is None:
            return None
        return self.reader.encode(moved(pack([pieces]), self.reader.device))

    @torch.inference_mode()
    def fits(self, memory: Memory, readings: list[list[int]]) -> list[float]:
        """Score each reading against one text."""
        if not readings:
            return []
        packed = moved(pack_readings(readings), self.reader.device)
        repeated = memory.of_texts(packed.rows.new_zeros(len(readings)))
        return self.reader.judge(repeated, packed).fit.sigmoid().tolist()

    @torch.inference_mode()
    def candidates(self, memory: Memory, text: ReaderText, system: System) -> list[Candidate]:
        likely_readings = self.reader.read(memory, beam=_BEAM)
        fits = self.fits(memory, [likely.symbols for likely in likely_readings])
        candidates = []
        for likely, fit in zip(likely_readings, fits, strict=True):
            reading = parse_reading(likely.symbols, text)
            if likely.symbols == [REJECT]:
                candidates.append(Candidate(reading="", probability=likely.probability, fit=1.0))
            elif reading is not None and answers_of(reading.system, reading.asks):
                shown = str(reading.system)
                if len(reading.system.unknowns) > 1:
                    shown += f", and asks for {' and '.join(reading.asks)}"
                candidate = Candidate(
                    reading=shown,
                    probability=likely.probability,
                    fit=fit,
                    agreement=agreement(reading, text, system),
                    answer=frozenset(answers_of(reading.system, reading.asks)),
                    has_the_same_answer=has_the_same_answer(reading, system),
                )
                candidates.append(candidate)
        return candidates


def verdict_of(
    candidates: list[Candidate],
    thresholds: Thresholds,
    threshold: float = USUAL_THRESHOLD,
    second_opinion: float | None = None,
) -> Verdict:
    """Agree when the readings that agree weigh enough. Disagree when those of one other answer do."""
    agreeing: dict[Agreement, list[Candidate]] = defaultdict(list)
    differing: dict[Answers, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        if candidate.agreement:
            agreeing[candidate.agreement].append(candidate)
        elif candidate.reading and not candidate.has_the_same_answer:
            differing[candidate.answer].append(candidate)
    best = max(agreeing.values(), key=_weight, default=[])
    rival = max(differing.values(), key=_weight, default=[])
    weight = 0.0
    for other, readings in agreeing.items():
        if _overlap(other, best[0].agreement):
            weight += _weight(readings)
    if best and second_opinion is not None:
        weight += _SECOND_OPINION_SHARE * (second_opinion - weight)
    confidence = thresholds.confidence(weight)

    if best and best[0].agreement and confidence >= threshold:
        asks, asks_more = best[0].agreement
        reason = f"it matches the equations, and asks for {', '.join(asks)}"
        if asks_more:
            reason += " and for more, which the equations have no unknown for"
        return Verdict(agrees=True, reason=reason, confidence=confidence, asks=asks, reading=best[0].reading)
    if rival and _weight(rival) >= thresholds.disagrees:
        reason = f"this text says {rival[0].reading}"
        return Verdict(agrees=False, reason=reason, confidence=confidence, reading=rival[0].reading, disagrees=True)
    return _undecided(candidates, confidence)


def _overlap(first: Agreement, second: Agreement | None) -> bool:
    """Readings that ask for x, and for x and y, support each other. Those that ask for x, and for y, do not."""
    return second is not None and (set(first.asks) <= set(second.asks) or set(second.asks) <= set(first.asks))


def _weight(candidates: list[Candidate]) -> float:
    return sum(candidate.weight for candidate in candidates)


def _undecided(candidates: list[Candidate], confidence: float) -> Verdict:
    if not candidates or not candidates[0].reading:
        reason = "the reader finds no whole problem in it: a fact may be missing, or the question unrelated"
        return Verdict(agrees=False, reason=reason, confidence=confidence)
    likeliest = candidates[0]
    if likeliest.agreement:
        reason = "it may match the equations, but the reader is not sure enough"
    elif likeliest.has_the_same_answer:
        reason = f"it may say {likeliest.reading}, which shares a value with the equations, but perhaps only by chance"
    else:
        reason = f"it may say {likeliest.reading}, but the reader is not sure"
    asks = likeliest.agreement.asks if likeliest.agreement else ()
    return Verdict(agrees=False, reason=reason, confidence=confidence, asks=asks, reading=likeliest.reading)
