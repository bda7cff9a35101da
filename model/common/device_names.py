"""Which device is asked for. Unlike devices.py, this imports no torch."""

import os

from .errors import UserError

DEVICE_VARIABLE = "DISK_MWP_DEVICE"
DEVICE_NAMES = ("auto", "cpu", "cuda", "mps")


def wanted_device(name: str) -> str:
    """Return one of `DEVICE_NAMES`: `name` itself, or for "auto" what DISK_MWP_DEVICE says."""
    setting = "the device"
    if name == "auto":
        setting = DEVICE_VARIABLE
        name = os.environ.get(DEVICE_VARIABLE, "").strip().lower() or "auto"
    if name not in DEVICE_NAMES:
        raise UserError(f"{setting} must be one of {', '.join(DEVICE_NAMES)}, not {name!r}")
    return name
