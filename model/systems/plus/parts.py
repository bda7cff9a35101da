"""All that disk-plus needs, and its checkpoint folder. Loading it runs no code from the files."""

import gzip
import json
from dataclasses import asdict, dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load, save

from ...common.atomic import atomic_path, write_json
from ...common.settings import from_mapping
from ...networks.settings import ModelSettings
from ...stories.conditions import Conditions
from ...stories.corpus_index import CorpusIndex
from ...stories.index import IndexedStory, StoryIndex
from ...stories.story import Story
from ..checkpoint import FORMAT_VERSION, read_json, reading_checkpoint
from .checker.reader import Reader
from .checker.readings import ReaderCodec
from .checker.verdicts import Checker
from .settings import PlusConfig, PlusSettings
from .writer.codec import WriterCodec
from .writer.coherence import WordLists
from .writer.network import WriterNetwork
from .writer.phrases import Ids

_TABLES = ("phrases", "patterns", "fingerprints")


@dataclass(frozen=True)
class TrainingPhrases:
    """Sorted hashes of what the training stories say."""

    word_lists: WordLists
    phrases: Ids
    patterns: Ids
    fingerprints: Ids  # of whole stories, to measure how often the writer repeats one


@dataclass(frozen=True)
class PlusParts:
    config: PlusConfig
    story_index: StoryIndex
    codec: WriterCodec
    training_phrases: TrainingPhrases
    editor: WriterNetwork
    checker: Checker
    precedents: CorpusIndex | None = None


def save_bundle(parts: PlusParts, folder: Path) -> None:
    """Weights are stored in half precision."""
    networks = {"writer": parts.editor, "reader": parts.checker.reader}
    with atomic_path(folder) as scratch:
        scratch.mkdir()
        for name, network in networks.items():
            weights = {key: weight.to("cpu", torch.float16, copy=True) for key, weight in network.state_dict().items()}
            (scratch / f"{name}.safetensors").write_bytes(save(weights))
        seen = {name: torch.from_numpy(getattr(parts.training_phrases, name)) for name in _TABLES}
        (scratch / "habits.safetensors").write_bytes(save(seen))
        config = {"format_version": FORMAT_VERSION, **asdict(parts.config)}
        (scratch / "config.json").write_bytes(json.dumps(config, indent=2).encode() + b"\n")
        vocabulary = {
            "writer": asdict(parts.codec),
            "reader": asdict(parts.checker.codec),
            "casts": {
                "lists": parts.training_phrases.word_lists.lists,
                "of_setting": parts.training_phrases.word_lists.of_scenario,
            },
        }
        (scratch / "vocabulary.json").write_bytes(json.dumps(vocabulary).encode())
        (scratch / "pool.json.gz").write_bytes(gzip.compress(entries_json(parts.story_index), mtime=0))
        if parts.precedents:
            write_json(scratch / "precedents.json", parts.precedents.records())


def load_bundle(folder: Path, device: torch.device) -> PlusParts:
    with reading_checkpoint(folder) as stored:
        place = folder / "config.json"
        config = PlusConfig(
            from_mapping(ModelSettings, stored["model"], f"{place}: model"),
            from_mapping(PlusSettings, stored["plus"], f"{place}: plus"),
        )
        vocabulary = read_json(folder / "vocabulary.json")
        codec, reader_codec = WriterCodec(**vocabulary["writer"]), ReaderCodec(**vocabulary["reader"])
        with torch.random.fork_rng([]):  # building a network draws its first weights
            editor, reader = WriterNetwork(config, len(codec.vocabulary)), Reader(config, len(reader_codec.vocabulary))
        for name, network in (("writer", editor), ("reader", reader)):
            network.load_state_dict(load((folder / f"{name}.safetensors").read_bytes()))
            network.to(device).eval()
        seen = {name: ids.numpy() for name, ids in load((folder / "habits.safetensors").read_bytes()).items()}
        story_index = StoryIndex([*map(entry_of, json.loads(gzip.decompress((folder / "pool.json.gz").read_bytes())))])
        training_phrases = TrainingPhrases(
            WordLists(vocabulary["casts"]["lists"], vocabulary["casts"]["of_setting"]), **seen
        )
        precedents = CorpusIndex.from_records(read_json(folder / "precedents.json")) if config.plus.precedents else None
        return PlusParts(
            config, story_index, codec, training_phrases, editor, Checker(reader, reader_codec), precedents
        )


def entries_json(story_index: StoryIndex) -> bytes:
    records = []
    for entry in story_index.entries:
        record = {("mood" if k == "number_kind" else k): v for k, v in asdict(entry).items()}
        record["story"] = {("setting" if k == "scenario" else k): v for k, v in record["story"].items()}
        records.append(record)
    return json.dumps(records, default=str, separators=(",", ":")).encode()


def entry_of(record: dict[str, Any]) -> IndexedStory:
    story = record["story"]
    story["scenario"] = story.pop("setting")
    record["number_kind"] = record.pop("mood")
    numbers = {name: Fraction(value) for name, value in story["numbers"].items()}
    record["story"] = Story(**story | {"numbers": numbers, "conditions": Conditions(**story["conditions"])})
    return IndexedStory(**record)
