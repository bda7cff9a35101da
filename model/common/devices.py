"""Choosing where tensors live, and moving batches there."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

import torch

from .errors import UserError

Movable = TypeVar("Movable")


def pick_device(name: str = "auto") -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise UserError("the device is set to cuda, but torch finds no GPU")
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda" and torch.cuda.is_bf16_supported())


def moved(value: Movable, device: torch.device) -> Movable:
    """A copy with every tensor on `device`. Pinned memory lets the copy overlap the GPU's work."""
    if device.type == "cpu":
        return value
    if isinstance(value, torch.Tensor):
        source = value.pin_memory() if device.type == "cuda" and value.is_cpu else value
        return cast(Movable, source.to(device, non_blocking=True))
    if is_dataclass(value):
        parts = {field.name: moved(getattr(value, field.name), device) for field in fields(value)}
        return cast(Movable, replace(cast(Any, value), **parts))
    return value
