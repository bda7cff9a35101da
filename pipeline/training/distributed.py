"""The processes that train together under torchrun. A process that trains alone is its own leader."""

import os
import subprocess
import sys
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import Tensor, distributed, nn

from model.common.errors import UserError
from pipeline.common.processes import exit_with_parent

Value = TypeVar("Value")


def is_launched() -> bool:
    return "LOCAL_RANK" in os.environ


def needs_launch(processes: int) -> bool:
    return not is_launched() and (processes > 1 or "PET_NNODES" in os.environ)


def launch(module: str, processes: int) -> int:
    """Run the module under torchrun, which reads its options for several machines from PET_* variables."""
    command = [sys.executable, "-m", "pipeline.training.torchrun", f"--nproc-per-node={processes}"]
    if "PET_NNODES" not in os.environ:
        command += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    return subprocess.run([*command, "-m", module], check=False).returncode


@dataclass(frozen=True)
class DistributedContext:
    device: torch.device
    rank: int = 0
    size: int = 1

    @classmethod
    def join(cls, device: torch.device) -> "DistributedContext":
        if not is_launched():
            return cls(device)
        if device.type == "mps":
            raise UserError("several processes can't train on mps; set train.processes to 1, or the device to cpu")
        exit_with_parent()
        if device.type == "cuda":
            if int(os.environ["LOCAL_WORLD_SIZE"]) > torch.cuda.device_count():
                raise UserError(f"train.processes is more than the {torch.cuda.device_count()} GPU(s) of this machine")
            device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
            torch.cuda.set_device(device)
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
        return cls(device, distributed.get_rank(), distributed.get_world_size())

    @property
    def leads(self) -> bool:
        return self.rank == 0

    def wrap(self, network: nn.Module) -> nn.Module:
        if self.size == 1:
            return network
        return nn.parallel.DistributedDataParallel(network, find_unused_parameters=True)  # ablations leave some

    def total(self, values: Tensor) -> Tensor:
        """Return the sum over all processes."""
        if self.size > 1:
            distributed.all_reduce(values)
        return values

    def from_leader(self, value: Value) -> Value:
        """Return the leader's value in every process."""
        box = [value]
        if self.size > 1:
            distributed.broadcast_object_list(box)
        return box[0]

    def leave(self) -> None:
        if distributed.is_initialized():
            distributed.destroy_process_group()
