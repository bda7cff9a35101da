"""Choosing where tensors live, and moving batches there."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

import torch

from .errors import UserError

Movable = TypeVar("Movable")


def pick_device(name: str = "auto") -> torch.device:
    """Return the device that a setting names: "cpu", "cuda", or "auto" for a GPU where there is one."""
    if name != "cpu" and torch.cuda.is_available():
        return torch.device("cuda")
    if name == "cuda":
        raise UserError("the device is set to cuda, but torch finds no GPU")
    return torch.device("cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context that computes in bfloat16 on a GPU that supports it, and changes nothing elsewhere."""
    is_supported = device.type == "cuda" and torch.cuda.is_bf16_supported()
    return torch.autocast(device.type, dtype=torch.bfloat16, enabled=is_supported)


def moved(value: Movable, device: torch.device) -> Movable:
    """Return a tensor, or a dataclass of tensors, on `device`. For the CPU, the value is returned as it is."""
    if device.type == "cpu":
        return value
    if isinstance(value, torch.Tensor):
        tensor: torch.Tensor = value
        if device.type == "cuda" and tensor.is_cpu:
            tensor = tensor.pin_memory()  # lets the copy overlap the GPU's work
        return cast(Movable, tensor.to(device, non_blocking=True))
    if is_dataclass(value):
        parts = {}
        for field in fields(value):
            parts[field.name] = moved(getattr(value, field.name), device)
        return cast(Movable, replace(cast(Any, value), **parts))
    return value
