"""Choosing where tensors live and how precise they are, and moving batches there."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

import torch

from .console import say
from .device_names import DEVICE_VARIABLE, wanted_device
from .errors import UserError

Movable = TypeVar("Movable")
Job = TypeVar("Job")
Result = TypeVar("Result")


def pick_device(name: str = "auto") -> torch.device:
    """Return the device that `name` asks for. "auto" leaves it to DISK_MWP_DEVICE, and else takes CUDA if it works.

    Apple's GPU, "mps", is used only when it is named, because nobody has checked its results.
    """
    setting = DEVICE_VARIABLE if name == "auto" else "the device"
    name = wanted_device(name)
    if name == "auto":
        return _best_device()

    device = torch.device(name)
    if not _is_present(device):
        raise UserError(f"{setting} is set to {name}, but torch finds no GPU of that kind")
    failure = _failure_on(device)
    if failure:
        raise UserError(f"{setting} is set to {name}, but torch can't use the GPU: {failure}")
    return device


@cache
def _best_device() -> torch.device:
    """Return CUDA if it works, and else the CPU. The choice is kept, so that its note is given once."""
    cuda = torch.device("cuda")
    if _is_present(cuda):
        failure = _failure_on(cuda)
        if not failure:
            return cuda
        say(f"note: using the CPU, since torch can't use the GPU ({failure}). {DEVICE_VARIABLE}=cpu skips this test.")
    return torch.device("cpu")


def _is_present(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_available()
    if device.type == "mps":
        return torch.backends.mps.is_available()
    return True


def _failure_on(device: torch.device) -> str | None:
    """Do a small sum on the device, and return the error if it fails.

    torch also calls a GPU available when it is full, or when this build has no code for it.
    """
    if device.type == "cuda":
        # Under torchrun, each process keeps to a GPU of its own.
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)) % torch.cuda.device_count())
    try:
        torch.ones(2, device=device).sum().item()
    except (RuntimeError, torch.cuda.DeferredCudaCallError) as error:
        return str(error).strip().partition("\n")[0] or type(error).__name__
    return None


def one_for_each_core(work: Callable[[Job], Result], jobs: Sequence[Job], device: torch.device) -> Iterator[Result]:
    """Yield each job's result, in order. On a CPU each core takes whole jobs, as small operations split badly."""
    threads = torch.get_num_threads()
    if device.type != "cpu" or threads == 1 or len(jobs) < threads:
        yield from map(work, jobs)
        return
    pool = ThreadPoolExecutor(threads, initializer=torch.set_num_threads, initargs=(1,))
    try:
        yield from pool.map(work, jobs)
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context that computes in bfloat16 on a CUDA GPU that is built for it, and changes nothing elsewhere."""
    # Older GPUs, such as the T4, only emulate bfloat16, which is slower than float32.
    is_native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.autocast(device.type, dtype=torch.bfloat16, enabled=is_native)


def full_precision(device: torch.device) -> AbstractContextManager[Any]:
    """Return a context that suspends `mixed_precision`."""
    if torch.amp.is_autocast_available(device.type):
        return torch.autocast(device.type, enabled=False)
    return nullcontext()


def moved(value: Movable, device: torch.device) -> Movable:
    """Return a tensor, or a dataclass of tensors, on `device`. For the CPU, the value is returned as it is."""
    if device.type == "cpu":
        return value
    if isinstance(value, torch.Tensor):
        tensor: torch.Tensor = value
        if device.type == "cuda" and tensor.is_cpu:
            # From pinned memory, the copy can safely overlap the GPU's work.
            return cast(Movable, tensor.pin_memory().to(device, non_blocking=True))
        return cast(Movable, tensor.to(device))
    if is_dataclass(value):
        parts = {}
        for field in fields(value):
            parts[field.name] = moved(getattr(value, field.name), device)
        return cast(Movable, replace(cast(Any, value), **parts))
    return value
