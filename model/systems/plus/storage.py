"""disk-plus's checkpoint files. Their names and keys are a released format, so some differ from the code's names."""

from dataclasses import asdict
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any

from ...common.settings import from_mapping
from ...networks.settings import ModelSettings
from ...stories.conditions import Conditions
from ...stories.corpus_index import CorpusIndex
from ...stories.index import IndexedStory, StoryIndex
from ...stories.story import Story
from ..base import DevicePicker, Files
from ..stored_files import when_needed
from .english import SETTINGS_FILE
from .parts import Networks, PlusParts
from .settings import PlusConfig, PlusSettings
from .writer.codec import WriterCodec
from .writer.coherence import WordLists

if TYPE_CHECKING:
    from .english.checker import EnglishChecker

_STORED_KEYS = {"number_kind": "mood", "scenario": "setting", "of_scenario": "of_setting"}
_fraction = cache(Fraction)  # the pool repeats a few numbers, and parsing them is half of loading it
_NETWORK_FILES = ("writer.safetensors", "reader.safetensors", "habits.safetensors")


def parts_to_files(parts: PlusParts) -> Files:
    from .english.storage import checker_to_files
    from .network_files import networks_to_files

    files = {
        "config.json": asdict(parts.config),
        "vocabulary.json": {
            "writer": asdict(parts.codec),
            "reader": asdict(parts.checker.codec),
            "casts": _with_stored_keys(asdict(parts.training_phrases.word_lists)),
        },
        **networks_to_files(parts.load_networks()),
        "pool.json.gz": [_story_record(entry) for entry in parts.story_index.entries],
    }
    if parts.corpus_index:
        files["precedents.json"] = parts.corpus_index.records()
    if parts.load_english_checker:
        files.update(checker_to_files(parts.load_english_checker()))
    return files


def parts_from_files(files: Files, pick_device: DevicePicker) -> PlusParts:
    plus = {"paraphrases": 0} | files["config.json"]["plus"]  # the writer of version 0.1.0 learned none
    config = PlusConfig(
        model=from_mapping(ModelSettings, files["config.json"]["model"], "model"),
        plus=from_mapping(PlusSettings, plus, "plus"),
    )
    vocabulary = files["vocabulary.json"]

    def networks_from(files: Files) -> Networks:
        from .network_files import networks_from_files

        word_lists = WordLists(**_with_field_names(vocabulary["casts"]))
        return networks_from_files(files, config=config, word_lists=word_lists, device=pick_device())

    def english_checker_from(files: Files) -> "EnglishChecker":
        from .english.storage import checker_from_files

        return checker_from_files(files, pick_device())

    has_english_checker = SETTINGS_FILE in files or SETTINGS_FILE in files["config.json"].get("checksums", {})
    return PlusParts(
        config=config,
        codec=WriterCodec(**vocabulary["writer"]),
        load_networks=when_needed(networks_from, files, read_now=_NETWORK_FILES),
        load_story_index=when_needed(_story_index_from, files, read_now=["pool.json.gz"]),
        load_english_checker=when_needed(english_checker_from, files) if has_english_checker else None,
        corpus_index=CorpusIndex.from_records(files["precedents.json"]) if config.plus.precedents else None,
    )


def _story_index_from(files: Files) -> StoryIndex:
    return StoryIndex([_indexed_story(record) for record in files["pool.json.gz"]])


def _story_record(entry: IndexedStory) -> dict[str, Any]:
    record = _with_stored_keys(asdict(entry))
    record["story"] = _with_stored_keys(record["story"])
    record["story"]["numbers"] = {name: str(value) for name, value in entry.story.numbers.items()}
    return record


def _indexed_story(record: dict[str, Any]) -> IndexedStory:
    story = _with_field_names(record["story"])
    story["numbers"] = {name: _fraction(value) for name, value in story["numbers"].items()}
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
