"""The `crawl`, `filter`, `split` and `label` sections of params.yaml."""

from dataclasses import dataclass
from typing import Literal

from model.common.settings import bounded


@dataclass(frozen=True)
class CrawlSettings:
    corpus: Literal["starter", "dolphin", "public", "file"] = "starter"
    file: str = "data/starter/example.csv"
    starter_size: int = bounded(1500, 1)
    seed: int = 0
    full_eval: bool = False
    pages: str = "pipeline/corpora/no_pages"
    wayback: bool = False
    wayback_url: str = "https://web.archive.org"


@dataclass(frozen=True)
class FilterSettings:
    min_tokens: int = bounded(10, 1)
    max_tokens: int = bounded(45, 1, 200)


@dataclass(frozen=True)
class SplitSettings:
    validation: float = bounded(0.1, 0, 1)
    test: float = bounded(0.1, 0, 1)
    seed: int = 0
    twin_similarity: float = bounded(0.7, 0.1, 1)
    close_similarity: float = bounded(0.5, 0.1, 1)


@dataclass(frozen=True)
class LabelSettings:
    pool_size: int = bounded(500, 2)
    seed: int = 0
    model: str = "distilbert-base-uncased"
    layer: int | None = bounded(None, 1)
