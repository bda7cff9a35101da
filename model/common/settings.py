"""Typed settings: frozen dataclasses filled from mappings, with errors that say what is allowed."""

from collections.abc import Mapping
from dataclasses import field, fields
from types import NoneType
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from .errors import UserError
from .validation import describe_failure

Settings = TypeVar("Settings")


def bounded(default: float | None, low: float, high: float | None = None) -> Any:
    """Declare a numeric field that must lie between `low` and `high`, both included."""
    bounds = {"ge": low}
    if high is not None:
        bounds["le"] = high
    return field(default=default, metadata=bounds)


def from_mapping(kind: type[Settings], values: object, section: str) -> Settings:
    """Return the dataclass `kind` filled with `values`, or raise a UserError that names `section` and the bad key.

    Missing keys take their defaults, so that files written for older releases keep working.
    """
    # Loading a model comes through here, and pydantic's core starts in a quarter of the time of its TypeAdapter.
    from pydantic_core import SchemaValidator, ValidationError

    if not isinstance(values, Mapping):
        raise UserError(f"{section} must hold keys and values, not {values!r}")
    known = {setting.name: setting for setting in fields(kind)}  # type: ignore[arg-type]
    hints = get_type_hints(kind)
    validated = {}
    for key, value in values.items():
        if key not in known:
            raise UserError(f"{section}.{key} is not a setting; choose from {', '.join(known)}")
        validator = SchemaValidator(_schema(hints[key], bounds=known[key].metadata))
        # Only a float may come as text: DVC writes 1e-5, which PyYAML reads as a string.
        is_float_as_text = isinstance(value, str) and float in (hints[key], *get_args(hints[key]))
        try:
            validated[key] = validator.validate_python(value, strict=not is_float_as_text)
        except ValidationError as error:
            raise UserError(describe_failure(error, f"{section}.{key}")) from None
    return kind(**validated)


def _schema(hint: Any, bounds: Mapping[str, Any]) -> Any:
    """Return pydantic's core schema for a field: bool, int, float, str or a Literal, each perhaps with `| None`."""
    if get_origin(hint) is Literal:
        return {"type": "literal", "expected": list(get_args(hint))}
    if NoneType in get_args(hint):
        (other_type,) = set(get_args(hint)) - {NoneType}
        return {"type": "nullable", "schema": _schema(other_type, bounds)}
    return {"type": hint.__name__, **bounds}
