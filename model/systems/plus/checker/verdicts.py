"""Whether a text says what its equations say."""

import re
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_lowercase

from ....algebra import System
from ....common.devices import moved
from ....networks.layout import pack
from ....problem import Verdict
from .equivalence import asked_unknowns
from .reader import LikelyReading, Reader
from .reader_input import MAX_MENTIONS, MAX_WORDS, ReaderInput
from .readings import ReaderCodec, decode_reading

NO_QUESTION = "the text asks no question"
_BEAM = 6
_MAX_UNKNOWNS = 8
_QUESTION = re.compile(r"\?|\b(how|what|which|find|work out|calculate|determine|compute|solve|give|state)\b")


class Checker:
    def __init__(self, reader: Reader, codec: ReaderCodec) -> None:
        self.reader = reader
        self.codec = codec

    def check(self, system: System, texts: Sequence[str], threshold: float) -> list[Verdict]:
        """Return a verdict for each text.

        A text agrees with the system when the readings that ask for the same unknowns of it have a total probability of
        at least `threshold`.
        """
        verdicts = {}
        readable = {}
        for index, text in enumerate(texts):
            reader_input = ReaderInput.of(text)
            refusal = _refusal(reader_input, system)
            if refusal is None:
                readable[index] = reader_input
            else:
                verdicts[index] = Verdict(agrees=False, reason=refusal)

        all_readings = self._read(list(readable.values()))
        for index, readings in zip(readable, all_readings, strict=True):
            verdicts[index] = _verdict(readings, reader_input=readable[index], system=system, threshold=threshold)
        return [verdicts[index] for index in range(len(texts))]

    def _read(self, reader_inputs: Sequence[ReaderInput]) -> list[list[LikelyReading]]:
        """Return the likely readings of each text. They are all read in one batch."""
        if not reader_inputs:
            return []
        batch = pack([self.codec.encode(reader_input) for reader_input in reader_inputs])
        device = self.reader.start.weight.device
        return self.reader.eval().read(moved(batch, device), beam=_BEAM)


def asks_a_question(words: Sequence[str]) -> bool:
    return _QUESTION.search(" ".join(words)) is not None


def _refusal(reader_input: ReaderInput, system: System) -> str | None:
    """Return why the text is not given to the reader, or None when it is."""
    if not asks_a_question(reader_input.words):
        return NO_QUESTION
    if not reader_input.is_readable or len(system.unknowns) > _MAX_UNKNOWNS:
        return f"the reader's limits are {MAX_WORDS} words, {MAX_MENTIONS} numbers and {_MAX_UNKNOWNS} unknowns"
    return None


def _verdict(readings: list[LikelyReading], reader_input: ReaderInput, system: System, threshold: float) -> Verdict:
    support = _support(readings, reader_input=reader_input, system=system)
    if not support:
        return Verdict(agrees=False, reason=_disagreement(readings, reader_input=reader_input, system=system))

    asks = max(support, key=lambda names: support[names])
    confidence = support[asks]
    agrees = confidence >= threshold
    if agrees:
        reason = f"it matches the equations, and asks for {', '.join(asks)}"
    else:
        reason = "it may match the equations, but the reader is not sure enough"
    return Verdict(agrees=agrees, reason=reason, confidence=confidence, asks=asks)


def _support(readings: list[LikelyReading], reader_input: ReaderInput, system: System) -> dict[tuple[str, ...], float]:
    """Return the total probability of the readings that agree with the system, by the unknowns that they ask for."""
    support: dict[tuple[str, ...], float] = defaultdict(float)
    for likely in readings:
        reading = decode_reading(likely.pieces, reader_input)
        if reading is None:
            continue
        asks = asked_unknowns(reading, reader_input=reader_input, system=system)
        if asks:
            support[asks] += likely.probability
    return support


def _disagreement(readings: list[LikelyReading], reader_input: ReaderInput, system: System) -> str:
    """Return the reason to give when no reading agrees with the equations."""
    if readings:
        likeliest = decode_reading(readings[0].pieces, reader_input)
        if likeliest is not None:
            reason = f"the reader takes it for {likeliest.system}, asking for {', '.join(likeliest.asks)}"
            letters = _letters(likeliest.system.unknowns, system)
            return re.sub(r"\w+", lambda word: letters.get(word[0], word[0]), reason)
    return "the reader finds no whole problem in it: a fact may be missing, or the question unrelated"


def _letters(reader_unknowns: list[str], system: System) -> dict[str, str]:
    """Name the reader's unknowns for people. Among several, which is the teacher's x is not known, so none is x."""
    if len(reader_unknowns) == len(system.unknowns) == 1:
        return {reader_unknowns[0]: system.unknowns[0]}
    unused = [letter for letter in ascii_lowercase if letter not in system.unknowns]
    return dict(zip(reader_unknowns, unused, strict=False))
