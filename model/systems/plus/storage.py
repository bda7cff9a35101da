"""disk-plus's checkpoint files. Their names and keys are a released format, so some differ from the code's names."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

import torch
from torch import Tensor, nn

from ...common.settings import from_mapping
from ...networks.settings import ModelSettings
from ...stories.conditions import Conditions
from ...stories.corpus_index import CorpusIndex
from ...stories.index import IndexedStory, StoryIndex
from ...stories.story import Story
from ..base import Files
from .checker.reader import Reader
from .checker.readings import ReaderCodec
from .checker.verdicts import Checker
from .parts import PlusParts, TrainingPhrases
from .settings import PlusConfig, PlusSettings
from .writer.codec import WriterCodec
from .writer.coherence import WordLists
from .writer.network import WriterNetwork

_STORED_KEYS = {"number_kind": "mood", "scenario": "setting", "of_scenario": "of_setting"}


def parts_to_files(parts: PlusParts) -> Files:
    phrases = parts.training_phrases
    files = {
        "config.json": asdict(parts.config),
        "vocabulary.json": {
            "writer": asdict(parts.codec),
            "reader": asdict(parts.checker.codec),
            "casts": _with_stored_keys(asdict(phrases.word_lists)),
        },
        "writer.safetensors": _half_precision(parts.writer),
        "reader.safetensors": _half_precision(parts.checker.reader),
        "habits.safetensors": {
            "phrases": torch.from_numpy(phrases.phrases),
            "patterns": torch.from_numpy(phrases.patterns),
            "fingerprints": torch.from_numpy(phrases.fingerprints),
        },
        "pool.json.gz": [_story_record(entry) for entry in parts.story_index.entries],
    }
    if parts.corpus_index:
        files["precedents.json"] = parts.corpus_index.records()
    return files


def parts_from_files(files: Files, device: torch.device) -> PlusParts:
    config = PlusConfig(
        model=from_mapping(ModelSettings, files["config.json"]["model"], "model"),
        plus=from_mapping(PlusSettings, files["config.json"]["plus"], "plus"),
    )
    vocabulary = files["vocabulary.json"]

    writer_codec = WriterCodec(**vocabulary["writer"])
    writer = WriterNetwork(config, len(writer_codec.vocabulary))
    writer.load_state_dict(files["writer.safetensors"])

    reader_codec = ReaderCodec(**vocabulary["reader"])
    reader = Reader(config, len(reader_codec.vocabulary))
    reader.load_state_dict(files["reader.safetensors"])

    hashes = files["habits.safetensors"]
    training_phrases = TrainingPhrases(
        word_lists=WordLists(**_with_field_names(vocabulary["casts"])),
        phrases=hashes["phrases"].numpy(),
        patterns=hashes["patterns"].numpy(),
        fingerprints=hashes["fingerprints"].numpy(),
    )
    return PlusParts(
        config=config,
        story_index=StoryIndex([_indexed_story(record) for record in files["pool.json.gz"]]),
        codec=writer_codec,
        training_phrases=training_phrases,
        writer=writer.to(device).eval(),
        checker=Checker(reader.to(device).eval(), reader_codec),
        corpus_index=CorpusIndex.from_records(files["precedents.json"]) if config.plus.precedents else None,
    )


def _half_precision(network: nn.Module) -> dict[str, Tensor]:
    weights = {}
    for name, weight in network.state_dict().items():
        weights[name] = weight.to("cpu", torch.float16, copy=True)
    return weights


def _story_record(entry: IndexedStory) -> dict[str, Any]:
    record = _with_stored_keys(asdict(entry))
    record["story"] = _with_stored_keys(record["story"])
    record["story"]["numbers"] = {name: str(value) for name, value in entry.story.numbers.items()}
    return record


def _indexed_story(record: dict[str, Any]) -> IndexedStory:
    story = _with_field_names(record["story"])
    story["numbers"] = {name: Fraction(value) for name, value in story["numbers"].items()}
    story["conditions"] = Conditions(**story["conditions"])
    entry = _with_field_names(record)
    entry["story"] = Story(**story)
    return IndexedStory(**entry)


def _with_stored_keys(fields: dict[str, Any]) -> dict[str, Any]:
    return {_STORED_KEYS.get(name, name): value for name, value in fields.items()}


def _with_field_names(record: dict[str, Any]) -> dict[str, Any]:
    fields = dict(record)
    for name, stored_key in _STORED_KEYS.items():
        if stored_key in fields:
            fields[name] = fields.pop(stored_key)
    return fields
