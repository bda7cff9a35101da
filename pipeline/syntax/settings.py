"""The `parse` and `graph` sections of params.yaml."""

from dataclasses import dataclass

from model.common.settings import bounded


@dataclass(frozen=True)
class ParseSettings:
    dependency_model: str = "en_core_web_sm"
    constituency_model: str = "compact"
    workers: int | None = bounded(None, 1)


@dataclass(frozen=True)
class GraphSettings:
    max_phrase_tokens: int = bounded(8, 0)
