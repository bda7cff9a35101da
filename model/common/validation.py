"""Pydantic's errors as one line for the user, for settings and for request bodies."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

# The keys are pydantic's error types. The braces take `input` and the error's context.
_COMPLAINTS = {
    "bool_type": "must be true or false, not {input!r}",
    "int_type": "must be a whole number, not {input!r}",
    "float_type": "must be a number, not {input!r}",
    "float_parsing": "must be a number, not {input!r}",
    "string_type": "must be text, not {input!r}",
    "list_type": "must be a list, not {input!r}",
    "dict_type": "must be a JSON object, not {input!r}",
    "model_type": "must be a JSON object, not {input!r}",
    "literal_error": "must be {expected}, not {input!r}",
    "greater_than_equal": "must be at least {ge}, not {input}",
    "less_than_equal": "must be at most {le}, not {input}",
    "too_short": "must not be empty",
    "too_long": "must have at most {max_length} items, not {actual_length}",
    "missing": "is missing",
    "extra_forbidden": "is not a known field",
    "value_error": "{error}",
}


def describe_failure(error: "ValidationError", name: str) -> str:
    """Say where the value called `name` first fails, and why: "request.problems[2].text must be text, not 4"."""
    failure = error.errors()[0]
    place = name
    for step in failure["loc"]:
        place += f"[{step}]" if isinstance(step, int) else f".{step}"
    if failure["type"] not in _COMPLAINTS:
        return f"{place}: {failure['msg']}"
    complaint = _COMPLAINTS[failure["type"]].format(input=failure["input"], **failure.get("ctx", {}))
    return f"{place} {complaint}"
