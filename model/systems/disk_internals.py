"""What diagnostics, the report and the matcher's training need of a plain DISK."""

from dataclasses import dataclass

import torch

from ..networks.base import EncodedPool
from ..networks.disk.network import Disk
from ..networks.settings import ModelSettings
from ..text.codec import Codec


@dataclass(frozen=True)
class DiskInternals:
    network: Disk  # in evaluation mode
    settings: ModelSettings
    codec: Codec
    text_length: int
    pool: EncodedPool | None  # None when the sketch is ablated
    device: torch.device
