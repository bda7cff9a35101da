"""Typed settings: frozen dataclasses filled from mappings, with errors that say what is allowed."""

from collections.abc import Mapping
from dataclasses import field, fields
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, get_args, get_type_hints

from .errors import UserError
from .validation import describe_failure

if TYPE_CHECKING:
    from pydantic import TypeAdapter

Settings = TypeVar("Settings")


def bounded(default: float | None, low: float, high: float | None = None) -> Any:
    """Declare a numeric field that must lie between `low` and `high`, both included."""
    return field(default=default, metadata={"ge": low, "le": high})


def from_mapping(kind: type[Settings], values: object, section: str) -> Settings:
    """Return the dataclass `kind` filled with `values`, or raise a UserError that names `section` and the bad key.

    Missing keys take their defaults, so that files written for older releases keep working.
    """
    from pydantic import ValidationError  # slow to import, and declaring settings does not need it

    if not isinstance(values, Mapping):
        raise UserError(f"{section} must hold keys and values, not {values!r}")
    known = {setting.name: setting for setting in fields(kind)}  # type: ignore[arg-type]
    hints = get_type_hints(kind)
    validated = {}
    for key, value in values.items():
        if key not in known:
            raise UserError(f"{section}.{key} is not a setting; choose from {', '.join(known)}")
        validator = _validator(hints[key], **known[key].metadata)
        # Only a float may come as text: DVC writes 1e-5, which PyYAML reads as a string.
        is_float_as_text = isinstance(value, str) and float in (hints[key], *get_args(hints[key]))
        try:
            validated[key] = validator.validate_python(value, strict=not is_float_as_text)
        except ValidationError as error:
            raise UserError(describe_failure(error, f"{section}.{key}")) from None
    return kind(**validated)


@cache
def _validator(hint: Any, ge: float | None = None, le: float | None = None) -> "TypeAdapter[Any]":
    """Return a validator for one field. Pydantic's strict mode would not fill a whole dataclass from a mapping."""
    from pydantic import Field, TypeAdapter

    return TypeAdapter(Annotated[hint, Field(ge=ge, le=le)])
