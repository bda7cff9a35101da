"""The checksums in a checkpoint's config.json: one for each other file, and one for the settings themselves."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

_OF_FILES = "checksums"
_OF_CONFIG = "config_checksum"

# Settings that people may change by hand, since the trained networks don't depend on them.
_EDITABLE = ("length_reward",)
_EDITABLE_IN_PLUS = (
    "retrieval",
    "constraints",
    "checker",
    "fallbacks",
    "samples",
    "min_probability",
    "write_threshold",
    "check_threshold",
)


def with_checksums(config: Mapping[str, Any], other_files: Mapping[str, bytes]) -> dict[str, Any]:
    """Return the content of config.json for a checkpoint with these settings and these other files."""
    content = json.loads(json.dumps(config))  # as it will be read back
    content[_OF_FILES] = {name: _checksum(stored) for name, stored in other_files.items()}
    content[_OF_CONFIG] = _config_checksum(content)
    return dict(content)


def has_checksums(config: Mapping[str, Any]) -> bool:
    """Tell whether either key is there, so that damage to the name of one can't turn the checks off."""
    return _OF_FILES in config or _OF_CONFIG in config


def verify_config(config: Mapping[str, Any]) -> None:
    """Raise `ValueError` if the settings or the list of checksums have changed."""
    if config.get(_OF_CONFIG) != _config_checksum(config):
        raise ValueError(
            f"it does not match its checksum. If you changed it on purpose, delete its keys {_OF_FILES} and "
            f"{_OF_CONFIG}"
        )


def verify_file(name: str, stored: bytes, config: Mapping[str, Any]) -> None:
    """Raise `ValueError` unless these are the bytes that were saved under this name."""
    if config[_OF_FILES].get(name) != _checksum(stored):
        raise ValueError("it does not match its checksum. Copy or train the model again")


def _config_checksum(config: Mapping[str, Any]) -> str:
    """Return a checksum of the values, which the file's spacing, line ends and order of keys don't affect."""
    covered = _without(config, (_OF_CONFIG, *_EDITABLE))
    if isinstance(covered.get("plus"), dict):
        covered["plus"] = _without(covered["plus"], _EDITABLE_IN_PLUS)
    return _checksum(json.dumps(covered, sort_keys=True).encode())


def _without(values: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key not in keys}


def _checksum(stored: bytes) -> str:
    return hashlib.sha256(stored).hexdigest()
