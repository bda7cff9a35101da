"""All that disk-plus needs, and its checkpoint folder. Loading it runs no code from the files."""

import gzip
import json
from dataclasses import asdict, dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load, save

from ..atomic import atomic_path, write_json
from ..baselines.retrieval import Retriever
from ..checkpoint import FORMAT_VERSION, read_json, reading_checkpoint
from ..config import ModelSettings
from ..settings import from_mapping
from ..stories.conditions import Conditions
from ..stories.shelf import Entry, Shelf
from ..stories.story import Story
from .checker import Checker
from .coherence import Casts
from .editor import Editor
from .phrases import Ids
from .reader import Reader
from .readings import ReaderCodec
from .script import ScriptCodec
from .settings import PlusConfig, PlusSettings

_TABLES = ("phrases", "patterns", "fingerprints")


@dataclass(frozen=True)
class Habits:
    """Sorted hashes of what the training stories say."""

    casts: Casts
    phrases: Ids
    patterns: Ids
    fingerprints: Ids  # of whole stories, to measure how often the writer repeats one


@dataclass(frozen=True)
class Bundle:
    config: PlusConfig
    shelf: Shelf
    codec: ScriptCodec
    habits: Habits
    editor: Editor
    checker: Checker
    precedents: Retriever | None = None


def save_bundle(bundle: Bundle, folder: Path) -> None:
    """Weights are stored in half precision."""
    networks = {"writer": bundle.editor, "reader": bundle.checker.reader}
    with atomic_path(folder) as scratch:
        scratch.mkdir()
        for name, network in networks.items():
            weights = {key: weight.to("cpu", torch.float16, copy=True) for key, weight in network.state_dict().items()}
            (scratch / f"{name}.safetensors").write_bytes(save(weights))
        seen = {name: torch.from_numpy(getattr(bundle.habits, name)) for name in _TABLES}
        (scratch / "habits.safetensors").write_bytes(save(seen))
        config = {"format_version": FORMAT_VERSION, **asdict(bundle.config)}
        (scratch / "config.json").write_bytes(json.dumps(config, indent=2).encode() + b"\n")
        vocabulary = {
            "writer": asdict(bundle.codec),
            "reader": asdict(bundle.checker.codec),
            "casts": asdict(bundle.habits.casts),
        }
        (scratch / "vocabulary.json").write_bytes(json.dumps(vocabulary).encode())
        (scratch / "pool.json.gz").write_bytes(gzip.compress(entries_json(bundle.shelf), mtime=0))
        if bundle.precedents:
            write_json(scratch / "precedents.json", bundle.precedents.records())


def load_bundle(folder: Path, device: torch.device) -> Bundle:
    with reading_checkpoint(folder) as stored:
        place = folder / "config.json"
        config = PlusConfig(
            from_mapping(ModelSettings, stored["model"], f"{place}: model"),
            from_mapping(PlusSettings, stored["plus"], f"{place}: plus"),
        )
        vocabulary = read_json(folder / "vocabulary.json")
        codec, reader_codec = ScriptCodec(**vocabulary["writer"]), ReaderCodec(**vocabulary["reader"])
        with torch.random.fork_rng([]):  # building a network draws its first weights
            editor, reader = Editor(config, len(codec.vocabulary)), Reader(config, len(reader_codec.vocabulary))
        for name, network in (("writer", editor), ("reader", reader)):
            network.load_state_dict(load((folder / f"{name}.safetensors").read_bytes()))
            network.to(device).eval()
        seen = {name: ids.numpy() for name, ids in load((folder / "habits.safetensors").read_bytes()).items()}
        shelf = Shelf([*map(entry_of, json.loads(gzip.decompress((folder / "pool.json.gz").read_bytes())))])
        habits = Habits(Casts(**vocabulary["casts"]), **seen)
        precedents = Retriever.from_records(read_json(folder / "precedents.json")) if config.plus.precedents else None
        return Bundle(config, shelf, codec, habits, editor, Checker(reader, reader_codec), precedents)


def entries_json(shelf: Shelf) -> bytes:
    return json.dumps([asdict(entry) for entry in shelf.entries], default=str, separators=(",", ":")).encode()


def entry_of(record: dict[str, Any]) -> Entry:
    story = record["story"]
    numbers = {name: Fraction(value) for name, value in story["numbers"].items()}
    record["story"] = Story(**story | {"numbers": numbers, "conditions": Conditions(**story["conditions"])})
    return Entry(**record)
