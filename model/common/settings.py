"""Typed settings: frozen dataclasses filled from mappings, with errors that say what is allowed."""

import math
import types
from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from .errors import UserError

Settings = TypeVar("Settings")
_KIND_NAMES = {bool: "true or false", int: "a whole number", float: "a number", str: "text", type(None): "null"}


def bounded(default: float | None, low: float, high: float = math.inf) -> Any:
    """A numeric field that must lie between `low` and `high`, both included."""
    return field(default=default, metadata={"range": (low, high)})


def from_mapping(kind: type[Settings], values: object, section: str) -> Settings:
    """Missing keys take their defaults, so that files written for older releases keep working."""
    if not isinstance(values, Mapping):
        raise UserError(f"{section} must hold keys and values, not {values!r}")
    known = {entry.name: entry for entry in fields(kind)}  # type: ignore[arg-type]
    hints = get_type_hints(kind)
    checked = {}
    for key, value in values.items():
        if key not in known:
            raise UserError(f"{section}.{key} is not a setting; choose from {', '.join(known)}")
        checked[key] = value = _convert(value, hints[key], f"{section}.{key}")
        low, high = known[key].metadata.get("range", (None, None))
        if low is not None and value is not None and not low <= value <= high:
            allowed = f"at least {low}" if high == math.inf else f"between {low} and {high}"
            raise UserError(f"{section}.{key} must be {allowed}, not {value}")
    return kind(**checked)


def _convert(value: Any, hint: Any, name: str) -> Any:
    if get_origin(hint) is Literal:
        if value not in get_args(hint):
            raise UserError(f"{name} is {value!r}; choose from {', '.join(get_args(hint))}")
        return value
    kinds = get_args(hint) if get_origin(hint) in (Union, types.UnionType) else (hint,)
    if type(value) in kinds:
        return value
    if float in kinds and type(value) in (int, str):
        try:
            return float(value)  # DVC writes 1e-5, which PyYAML reads as text
        except ValueError:
            pass
    raise UserError(f"{name} must be {' or '.join(_KIND_NAMES[kind] for kind in kinds)}, not {value!r}")
