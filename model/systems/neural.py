"""Any single network as a system: plain DISK, and the neural baselines."""

import copy
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any, Self

import torch

from ..algebra import System
from ..algebra.solved import SolvedEquations
from ..common.devices import moved, one_for_each_core
from ..common.errors import UserError
from ..common.settings import from_mapping
from ..networks.base import EncodedPool, Network, Plans
from ..networks.decoding.beam import beam_search
from ..networks.disk.network import Disk
from ..networks.instance import Instance
from ..networks.layout import Packed, pack
from ..networks.settings import ModelSettings, SearchSettings, Sizes
from ..problem import Problem
from ..text.codec import Codec, Decoder
from ..text.equation_pieces import refuse_oversized
from ..text.slots import slots_of
from .answers import unchecked_problem, with_solutions
from .base import DevicePicker, Files, GenerationOptions, ProblemWriter, Progress
from .disk_internals import DiskInternals
from .registry import network_class

_UNITS_AT_ONCE = {"cpu": 2**17, "mps": 2**17, "cuda": 2**20}  # beams times their width
_LEAST_WIDTH = 128  # below it, the vocabulary and not the width sets the memory that a beam needs


def stored_length_reward(config: Mapping[str, Any]) -> float | None:
    reward = config.get("length_reward")
    if not isinstance(reward, int | float | None):  # it may be edited by hand
        raise UserError("length_reward must be a number or null")
    return reward


class NeuralWriter(ProblemWriter):
    """A network with its vocabulary and its pool of instances. Nothing checks what it writes."""

    def __init__(
        self,
        settings: ModelSettings,
        codec: Codec,
        text_length: int,
        pool: Sequence[Instance] = (),
        network: Network | None = None,
    ) -> None:
        """Without a `network`, build the one that the settings name, with random weights."""
        self.settings = settings
        self.codec = codec
        self.text_length = text_length
        sizes = Sizes(
            equation_pieces=len(codec.equation_vocabulary),
            text_pieces=len(codec.text_vocabulary),
            text_length=text_length,
            copies=codec.copies(),
        )
        self.network = network or network_class(settings.name)(settings, sizes)
        self.pool = list(pool) if self.network.retrieves else []
        self.length_reward: float | None = None  # when training has tuned it, it replaces the search's
        self._loaded_pool: EncodedPool | None = None  # kept only after `load`, since training changes the weights

    @property
    def device(self) -> torch.device:
        return next(self.network.parameters()).device

    def with_pool(self, pool: Sequence[Instance]) -> Self:
        """Return the same network with other instances to start from."""
        other = copy.copy(self)
        other.pool = list(pool)
        other._loaded_pool = None
        return other

    def save(self) -> Files:
        weights = {}
        for name, weight in self.network.state_dict().items():
            weights[name] = weight.cpu().contiguous()
        config = {"model": asdict(self.settings), "text_length": self.text_length, "length_reward": self.length_reward}
        return {
            "config.json": config,
            "vocabulary.json": asdict(self.codec),
            "pool.json": [asdict(instance) for instance in self.pool],
            "model.safetensors": weights,
        }

    @classmethod
    def load(cls, files: Files, pick_device: DevicePicker) -> Self:
        config = files["config.json"]
        # Building a network draws its first weights, which must not disturb the caller's random numbers.
        with torch.random.fork_rng([]):
            writer = cls.untrained(files, settings=from_mapping(ModelSettings, config["model"], "model"))
        writer.length_reward = stored_length_reward(config)
        writer.network.load_state_dict(files["model.safetensors"])
        device = pick_device()
        if device.type != "cpu":
            writer.encode_pool()  # a damaged pool raises a plain error on the CPU, but ruins a GPU's context
        writer.network.to(device)
        writer._loaded_pool = writer.encode_pool()
        return writer

    @classmethod
    def untrained(cls, files: Files, settings: ModelSettings) -> Self:
        """Return the writer that the files describe, with random weights."""
        return cls(
            settings=settings,
            codec=network_class(settings.name).codec_class(**files["vocabulary.json"]),
            text_length=files["config.json"]["text_length"],
            pool=[Instance(**instance) for instance in files["pool.json"]],
        )

    def write(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        (candidates,) = self.write_candidates([equations.system], SearchSettings())
        by_text: dict[str, Problem] = {}
        for candidate in candidates:
            by_text.setdefault(candidate.text, with_solutions(candidate, equations))
        return list(by_text.values())[: options.count]

    @torch.inference_mode()
    def write_candidates(
        self, systems: Sequence[System], search: SearchSettings, progress: Progress | None = None
    ) -> list[list[Problem]]:
        """Write one candidate for each system and domain, the best first. They are not solved, so have no answer."""
        for system in systems:
            refuse_oversized(system)
        if self.length_reward is not None:
            search = replace(search, length_reward=self.length_reward)
        self.network.eval()
        pool = self._loaded_pool or self.encode_pool()

        encoded = [self.codec.encode_equations(system) for system in systems]
        by_length = sorted(range(len(systems)), key=lambda index: len(encoded[index]))
        batch_size = self._batch_size(len(systems), search)
        batches = [by_length[start : start + batch_size] for start in range(0, len(systems), batch_size)]

        def decode(batch: list[int]) -> list[list[Problem]]:
            return self._decode(
                systems=[systems[index] for index in batch],
                encoded=[encoded[index] for index in batch],
                pool=pool,
                search=search,
            )

        candidates: list[list[Problem]] = [[] for _ in systems]
        for decoded, batch in zip(one_for_each_core(decode, batches, self.device), batches, strict=True):
            for index, problems in zip(batch, decoded, strict=True):
                candidates[index] = sorted(problems, key=lambda problem: problem.score or 0.0, reverse=True)
            if progress:
                progress(len(batch))
        return candidates

    def _batch_size(self, system_count: int, search: SearchSettings) -> int:
        """Return as many systems as memory allows, but on a CPU few enough for each core to get a batch."""
        units_per_system = self.network.candidates * search.beam * max(self.settings.width, _LEAST_WIDTH)
        size = _UNITS_AT_ONCE[self.device.type] // units_per_system
        if self.device.type == "cpu":
            size = min(size, math.ceil(system_count / torch.get_num_threads()))
        return max(1, size)

    def plan(
        self, systems: Sequence[System], equations: Packed, pool: EncodedPool | None, search: SearchSettings
    ) -> tuple[Plans, Sequence[Decoder]]:
        """Return the plans for a batch of systems, and the codec that turns each plan's pieces into text."""
        plans = self.network.plan(equations, pool)
        return plans, [self.codec] * len(plans.log_priors)

    @torch.inference_mode()  # it may run in a thread of its own
    def _decode(
        self,
        systems: Sequence[System],
        encoded: Sequence[list[tuple[int, ...]]],
        pool: EncodedPool | None,
        search: SearchSettings,
    ) -> list[list[Problem]]:
        """Run one beam search over all the systems and all their domains."""
        per_system = self.network.candidates
        slots = [slots_of(system) for system in systems]
        plans, codecs = self.plan(systems, equations=moved(pack(encoded), self.device), pool=pool, search=search)
        forbidden = [codec.forbidden(slots[row // per_system]) for row, codec in enumerate(codecs)]
        stepper = self.network.stepper(plans.context, search.beam)
        hypotheses = beam_search(stepper, torch.tensor(forbidden, device=self.device), search)
        prior_bonuses = (search.prior_weight * plans.log_priors).tolist()

        problems: list[list[Problem]] = [[] for _ in systems]
        for row, hypothesis in enumerate(hypotheses):
            member, domain = divmod(row, per_system)
            problem = unchecked_problem(
                text=codecs[row].decode(hypothesis.pieces, slots[member]),
                equations=SolvedEquations(systems[member], solutions=[]),
                method="model",
                domain=domain if self.network.domains else None,
                instance=plans.instances[row] if plans.instances else None,
                score=hypothesis.score + prior_bonuses[row],
                likelihood=hypothesis.likelihood,
            )
            problems[member].append(problem)
        return problems

    @torch.inference_mode()
    def encode_pool(self) -> EncodedPool | None:
        """Encode the instances for the matcher. The result is valid until the weights change."""
        return self.network.eval().encode_pool(self.pool)

    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = {"weights": sum(weight.numel() for weight in self.network.parameters())}
        if self.length_reward is not None:
            facts["tuned_length_reward"] = self.length_reward
        return facts

    def disk_internals(self) -> DiskInternals | None:
        if not isinstance(self.network, Disk):
            return None
        return DiskInternals(
            network=self.network.eval(),
            settings=self.settings,
            codec=self.codec,
            text_length=self.text_length,
            pool=self.encode_pool(),
            device=self.device,
        )
