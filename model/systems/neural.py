"""A network with its vocabulary and pool: equations in, candidate problems out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import torch

from ..algebra import System
from ..common.devices import moved
from ..networks.base import EncodedPool, Network
from ..networks.baselines.bart import Bart
from ..networks.baselines.deepgcn import DeepGcn
from ..networks.baselines.dualcg import DualCg
from ..networks.baselines.seq2seq import Seq2seq
from ..networks.baselines.seqgan import SeqGan
from ..networks.baselines.subwords import SubwordCodec
from ..networks.baselines.transformer import Transformer
from ..networks.baselines.trees import TreeCodec
from ..networks.decoding.beam import beam_search
from ..networks.disk.network import Disk
from ..networks.instance import Instance
from ..networks.layout import pack
from ..networks.settings import ModelSettings, SearchSettings, Sizes
from ..text.codec import Codec
from ..text.equation_pieces import refuse_oversized
from ..text.slots import slots_of

_NETWORKS: dict[str, Callable[[ModelSettings, Sizes], Network]] = {
    "disk": Disk,
    "transformer": Transformer,
    "seq2seq": Seq2seq,
    "seqgan": SeqGan,
    "deepgcn": DeepGcn,
    "dualcg": DualCg,
    "bart": Bart,
}
_UNITS_AT_ONCE = {"cpu": 2**17, "cuda": 2**20}  # beams times their width


def codec_class(name: str) -> type[Codec]:
    return {"deepgcn": TreeCodec, "bart": SubwordCodec}.get(name, Codec)


@dataclass(frozen=True)
class Candidate:
    text: str
    score: float  # the likelihood, plus the weighted logarithms of the domain's probability and of the length
    likelihood: float
    domain: int | None
    instance: str | None


class NeuralWriter:
    def __init__(self, settings: ModelSettings, codec: Codec, text_length: int, pool: Sequence[Instance]) -> None:
        self.settings, self.codec, self.text_length = settings, codec, text_length
        sizes = Sizes(len(codec.equation_vocabulary), len(codec.text_vocabulary), text_length, codec.copies())
        self.network = _NETWORKS[settings.name](settings, sizes)
        self.length_reward: float | None = None  # when training has tuned it, it replaces the search's
        self.pool = list(pool) if self.network.retrieves else []

    @property
    def device(self) -> torch.device:
        return next(self.network.parameters()).device

    @torch.inference_mode()
    def encode_pool(self) -> EncodedPool | None:
        """Valid until the weights change."""
        return self.network.eval().encode_pool(self.pool)

    @torch.inference_mode()
    def write(
        self,
        systems: Sequence[System],
        search: SearchSettings,
        pool: EncodedPool | None = None,
        progress: Callable[[int], object] = int,
    ) -> list[list[Candidate]]:
        """For each system, one candidate for each domain, best first. All its domains are decoded in one batch."""
        for system in systems:
            refuse_oversized(system)
        network, each = self.network.eval(), self.network.candidates
        if self.length_reward is not None:
            search = replace(search, length_reward=self.length_reward)
        pool = pool or self.encode_pool()
        encoded = [self.codec.encode_equations(system) for system in systems]
        by_length = sorted(range(len(systems)), key=lambda index: len(encoded[index]))
        step = max(1, _UNITS_AT_ONCE[self.device.type] // (each * search.beam * max(self.settings.width, 128)))
        written: list[list[Candidate]] = [[] for _ in systems]
        for start in range(0, len(systems), step):
            batch = by_length[start : start + step]
            slots = [slots_of(systems[index]) for index in batch]
            plans = network.plan(moved(pack([encoded[index] for index in batch]), self.device), pool)
            forbidden = torch.tensor([*map(self.codec.forbidden, slots)], device=self.device).repeat_interleave(each, 0)
            bonuses = (search.prior_weight * plans.log_priors).tolist()
            for row, found in enumerate(beam_search(network.stepper(plans.context, search.beam), forbidden, search)):
                member, domain = divmod(row, each)
                text = self.codec.decode(found.pieces, slots[member])
                score = found.score + bonuses[row]
                instance = plans.instances[row] if plans.instances else None
                written[batch[member]].append(
                    Candidate(text, score, found.likelihood, domain if network.domains else None, instance)
                )
            progress(len(batch))
        return [sorted(candidates, key=lambda candidate: -candidate.score) for candidates in written]
