"""Finding damage in a checkpoint that has no checksums, as those of version 0.1.0 don't.

Only what is impossible can be found: a slightly changed weight or a misspelt word passes. Each check raises
`ValueError`, or whatever error a missing key or a wrong type gives.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from fractions import Fraction
from typing import Any, Protocol

import torch
from torch import Tensor

from ..networks.instance import POS_TAGS
from ..text.codec import MARKS
from ..text.slots import MAX_SLOTS, SLOT_PIECES
from .registry import Registration, registration_of

_LARGEST_WEIGHT = 1000  # those of the packaged model stay below 11
_PIECE_MASK = 0xFFFF  # the bits of a phrase that hold its last piece: see plus/writer/phrases.py
_WRITER_MARKS = """<answer> <money> <words> <times> <percent> <cents> <whole> <decimal> <fraction> <signed> <roots>
<+> <-> <*> </> <^> <(> <)> <=> <;> <neg>""".split()
_NUMBER = re.compile(r"(?<![\w.])[0-9.]+")
_SYMBOLS_OF_EQUATIONS = re.compile(r"[\w .+\-*/^()=;']+")


class CheckedFiles(Protocol):
    def checking(self, name: str) -> AbstractContextManager[Any]:
        """Give the file's content, and blame the file for any error in the block."""


def look_for_damage(files: CheckedFiles, system_name: str) -> None:
    """Check the files of one of our own systems. Nothing is known about those of others."""
    if system_name == "disk-plus":
        _check_plus(files)
    elif system_name == "retrieval":
        with files.checking("pool.json") as records:
            _check_corpus_problems(records)
    elif registration_of(system_name).writer == Registration.writer:
        _check_network(files)


def _check_network(files: CheckedFiles) -> None:
    with files.checking("config.json") as config:
        text_length = config["text_length"]
        _require(isinstance(text_length, int) and text_length > 0, "text_length is not a length")
    with files.checking("vocabulary.json") as vocabulary:
        _require(
            vocabulary.keys() == {"use_slots", "equation_vocabulary", "text_vocabulary", "spellings"},
            "its keys are not those of a vocabulary",
        )
        pieces = vocabulary["text_vocabulary"]
        _check_distinct(pieces)
        _check_distinct(vocabulary["equation_vocabulary"])
        first_pieces = [*MARKS, *(piece for piece in pieces if piece in SLOT_PIECES)]
        _require(pieces[: len(first_pieces)] == first_pieces, "it does not start with the marks and the slots")
    with files.checking("pool.json") as instances:
        for instance in instances:
            _require(instance.keys() == {"id", "pieces", "nodes", "pos", "edges"}, "an instance has the wrong keys")
            _check_ids(instance["pieces"], count=len(pieces))
            _check_ids(instance["nodes"], count=len(instance["pieces"]))
            _check_graph(instance)
    with files.checking("model.safetensors") as weights:
        _check_weights(weights)


def _check_plus(files: CheckedFiles) -> None:
    with files.checking("vocabulary.json") as vocabulary:
        pieces = vocabulary["writer"]["vocabulary"]
        _check_plus_vocabulary(vocabulary)
    for name in ("writer.safetensors", "reader.safetensors"):
        with files.checking(name) as weights:
            _check_weights(weights)
    with files.checking("habits.safetensors") as tables:
        for name in ("phrases", "patterns", "fingerprints"):
            _check_hashes(tables[name], name)
        last_pieces = tables["phrases"] & _PIECE_MASK
        _require(int(last_pieces.max()) < len(pieces), "a phrase has a piece that the vocabulary lacks")
    with files.checking("pool.json.gz") as stories:  # gzip has a checksum of its own
        _require(len(stories) > 0, "it is empty")
        for story in stories:
            _check_graph(story)
    with files.checking("config.json") as config:
        has_precedents = config["plus"].get("precedents")
    if has_precedents:
        with files.checking("precedents.json") as records:
            _check_corpus_problems(records)


def _check_plus_vocabulary(vocabulary: Mapping[str, Any]) -> None:
    _require(vocabulary["writer"].keys() == {"vocabulary", "spellings"}, "the writer's part has the wrong keys")
    _require(vocabulary["reader"].keys() == {"vocabulary"}, "the reader's part has the wrong keys")
    _check_distinct(vocabulary["reader"]["vocabulary"])

    pieces = vocabulary["writer"]["vocabulary"]
    _check_distinct(pieces)
    slots = [f"{{n{slot}}}" for slot in range(MAX_SLOTS)]
    for mark in (*MARKS, *_WRITER_MARKS, *slots):
        _require(mark in pieces, f"it lacks {mark}")

    word_lists = vocabulary["casts"]["lists"]
    for indices in vocabulary["casts"]["of_setting"].values():
        _check_ids(indices, count=len(word_lists))


def _check_weights(weights: Mapping[str, Tensor]) -> None:
    for name, weight in weights.items():
        _require(weight.is_floating_point(), f"{name} does not hold weights")
        # A comparison with NaN is false.
        _require(bool((weight.abs() < _LARGEST_WEIGHT).all()), f"{name} has an impossible weight")


def _check_hashes(table: Tensor, name: str) -> None:
    _require(table.dtype == torch.int64 and table.dim() == 1, f"{name} does not hold hashes")
    _require(len(table) > 0, f"{name} is empty")
    _require(bool(table[0] >= 0) and bool((table[:-1] <= table[1:]).all()), f"{name} is out of order")


def _check_graph(record: Mapping[str, Any]) -> None:
    node_count = len(record["nodes"])
    _require(len(record["pos"]) == node_count, "a graph's nodes and parts of speech differ in number")
    _check_ids(record["pos"], count=len(POS_TAGS))
    for first, second in record["edges"]:
        _check_ids((first, second), count=node_count)


def _check_corpus_problems(records: Sequence[Mapping[str, Any]]) -> None:
    """Check that each problem's parts agree, without parsing its equations, which would take seconds for a corpus."""
    _require(len(records) > 0, "it is empty")
    for record in records:
        complaint = f"the parts of problem {record['id']} don't agree"
        equations = record["equations"]
        values = {Fraction(number) for number in _NUMBER.findall(equations)}
        _require(len(record["numbers"]) == record["shape"].count("#"), complaint)
        _require(all(Fraction(number) in values for number in record["numbers"]), complaint)
        for piece in record["pieces"]:
            if piece in SLOT_PIECES:
                slot, _form = SLOT_PIECES[piece]
                _require(slot < len(values), complaint)
        for symbol in "=;^":
            _require(equations.count(symbol) == record["shape"].count(symbol), complaint)
        _require(equations.count("(") == equations.count(")"), complaint)
        _require(_SYMBOLS_OF_EQUATIONS.fullmatch(equations) is not None, complaint)


def _check_distinct(pieces: Sequence[str]) -> None:
    _require(len(set(pieces)) == len(pieces), "it holds a piece twice")


def _check_ids(ids: Iterable[Any], count: int) -> None:
    for value in ids:
        if not isinstance(value, int) or not 0 <= value < count:
            raise ValueError(f"the id {value!r} is not one of 0 to {count - 1}")


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)
