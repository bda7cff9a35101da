"""Whether a text says what its equations say."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ....algebra import System
from ....common.devices import moved
from ....networks.layout import pack
from ....problem import Verdict
from .equivalence import asked_unknowns
from .reader import Reader
from .reader_input import MAX_MENTIONS, MAX_WORDS, ReaderInput
from .readings import ReaderCodec, decode_reading

_BEAM = 6
_MOST_UNKNOWNS = 8
_QUESTION = re.compile(r"\?|\b(how|what|which|find|work out|calculate|determine|compute|solve|give|state)\b")


class Checker:
    def __init__(self, reader: Reader, codec: ReaderCodec) -> None:
        self.reader, self.codec = reader, codec

    def check(self, system: System, texts: Sequence[str], threshold: float) -> list[Verdict]:
        reader_inputs = [*map(ReaderInput.of, texts)]
        refusals = [_refusal(reader_input, system) for reader_input in reader_inputs]
        readable = [self.codec.encode(it) for it, refusal in zip(reader_inputs, refusals, strict=True) if not refusal]
        device = self.reader.start.weight.device
        readings = iter(self.reader.eval().read(moved(pack(readable), device), _BEAM) if readable else ())
        return [
            Verdict(False, refusal) if refusal else _verdict(next(readings), reader_input, system, threshold)
            for reader_input, refusal in zip(reader_inputs, refusals, strict=True)
        ]


def _refusal(reader_input: ReaderInput, system: System) -> str | None:
    if not _QUESTION.search(" ".join(reader_input.words)):
        return "the text asks no question"
    if not reader_input.is_readable or len(system.unknowns) > _MOST_UNKNOWNS:
        return f"the reader's limits are {MAX_WORDS} words, {MAX_MENTIONS} numbers and {_MOST_UNKNOWNS} unknowns"
    return None


def _verdict(
    found: list[tuple[list[int], float]], reader_input: ReaderInput, system: System, threshold: float
) -> Verdict:
    support: dict[tuple[str, ...], float] = defaultdict(float)
    readings = [(decode_reading(pieces, reader_input), chance) for pieces, chance in found]
    for reading, chance in readings:
        if reading and (asks := asked_unknowns(reading, reader_input, system)):
            support[asks] += chance
    if support:
        asks = max(support, key=support.__getitem__)
        if support[asks] >= threshold:
            return Verdict(True, f"it matches the equations, and asks for {', '.join(asks)}", support[asks], asks)
        return Verdict(False, "it may match the equations, but the reader is not sure enough", support[asks], asks)
    if readings and (likeliest := readings[0][0]):
        return Verdict(False, f"the reader takes it for {likeliest.system}, asking for {', '.join(likeliest.asks)}")
    return Verdict(False, "the reader finds no whole problem in it: a fact may be missing, or the question unrelated")
