"""Whether a text says what its equations say."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..algebra import System
from ..devices import moved
from ..network.layout import pack
from .equivalence import asked_unknowns
from .passage import MAX_MENTIONS, MAX_WORDS, Passage
from .reader import Reader
from .readings import ReaderCodec, decode_reading

_BEAM = 6
_MOST_UNKNOWNS = 8
_QUESTION = re.compile(r"\?|\b(how|what|which|find|work out|calculate|determine|compute|solve|give|state)\b")


@dataclass(frozen=True)
class Verdict:
    """`confidence` is the probability that the reader gives to readings that agree with the equations."""

    agrees: bool
    reason: str
    confidence: float = 0.0
    asks: tuple[str, ...] = ()


class Checker:
    def __init__(self, reader: Reader, codec: ReaderCodec) -> None:
        self.reader, self.codec = reader, codec

    def check(self, system: System, texts: Sequence[str], threshold: float) -> list[Verdict]:
        passages = [*map(Passage.of, texts)]
        refusals = [_refusal(passage, system) for passage in passages]
        readable = [self.codec.encode(it) for it, refusal in zip(passages, refusals, strict=True) if not refusal]
        device = self.reader.start.weight.device
        readings = iter(self.reader.eval().read(moved(pack(readable), device), _BEAM) if readable else ())
        return [
            Verdict(False, refusal) if refusal else _verdict(next(readings), passage, system, threshold)
            for passage, refusal in zip(passages, refusals, strict=True)
        ]


def _refusal(passage: Passage, system: System) -> str | None:
    if not _QUESTION.search(" ".join(passage.words)):
        return "the text asks no question"
    if not passage.is_readable or len(system.unknowns) > _MOST_UNKNOWNS:
        return f"the reader's limits are {MAX_WORDS} words, {MAX_MENTIONS} numbers and {_MOST_UNKNOWNS} unknowns"
    return None


def _verdict(found: list[tuple[list[int], float]], passage: Passage, system: System, threshold: float) -> Verdict:
    support: dict[tuple[str, ...], float] = defaultdict(float)
    readings = [(decode_reading(pieces, passage), chance) for pieces, chance in found]
    for reading, chance in readings:
        if reading and (asks := asked_unknowns(reading, passage, system)):
            support[asks] += chance
    if support:
        asks = max(support, key=support.__getitem__)
        if support[asks] >= threshold:
            return Verdict(True, f"it matches the equations, and asks for {', '.join(asks)}", support[asks], asks)
        return Verdict(False, "it may match the equations, but the reader is not sure enough", support[asks], asks)
    if readings and (likeliest := readings[0][0]):
        return Verdict(False, f"the reader takes it for {likeliest.system}, asking for {', '.join(likeliest.asks)}")
    return Verdict(False, "the reader finds no whole problem in it: a fact may be missing, or the question unrelated")
