"""A damaged checkpoint is refused when it is opened, with a message that names the file."""

import json
import math
import random
import shutil

import pytest
import safetensors.torch
import torch

import model
from model import UserError
from model.systems.checkpoint import load_system, save_system
from tests.support.imports import ROOT

RELEASED = ROOT / "tests/release/v1/checkpoints"
KINDS = ["disk", "disk-plus", "retrieval"]  # every other system has the files of `disk`
FILES = [(kind, path.name) for kind in KINDS for path in sorted((RELEASED / kind).iterdir())]
CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    for kind in KINDS:
        save_system(load_system(RELEASED / kind, CPU), folder / kind)
    return folder


def copy_of(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "copy")


def refusal(folder):
    with pytest.raises(UserError) as caught:
        load_system(folder, CPU)
    return str(caught.value)


def change_json(path, keys, value):
    content = json.loads(path.read_text())
    holder = content
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = value
    path.write_text(json.dumps(content))


@pytest.mark.parametrize(("kind", "name"), [file for file in FILES if file[1] != "config.json"])
def test_any_flipped_bit_is_found(saved, tmp_path, kind, name):
    folder = copy_of(saved / kind, tmp_path)
    stored = (folder / name).read_bytes()
    rng = random.Random(0)
    for position in (9, rng.randrange(len(stored)), len(stored) - 1):
        damaged = bytearray(stored)
        damaged[position] ^= 1
        (folder / name).write_bytes(damaged)
        assert f"is damaged: {name}: it does not match its checksum" in refusal(folder)


def test_a_flipped_bit_anywhere_in_the_config_is_found(saved, tmp_path):
    folder = copy_of(saved / "retrieval", tmp_path)
    stored = (folder / "config.json").read_bytes()
    for position in range(len(stored)):
        damaged = bytearray(stored)
        damaged[position] ^= 1
        (folder / "config.json").write_bytes(damaged)
        assert "config.json" in refusal(folder)


@pytest.mark.parametrize("has_checksums", [True, False])
@pytest.mark.parametrize(("kind", "name"), FILES)
def test_a_cut_or_missing_file_is_named(saved, tmp_path, has_checksums, kind, name):
    folder = copy_of((saved if has_checksums else RELEASED) / kind, tmp_path)
    (folder / name).write_bytes((folder / name).read_bytes()[:-5])
    assert f"is damaged: {name}: " in refusal(folder)
    (folder / name).unlink()
    assert name in refusal(folder)


def test_a_threshold_may_be_changed_by_hand(saved, tmp_path):
    folder = copy_of(saved / "disk-plus", tmp_path)
    change_json(folder / "config.json", ["plus", "check_threshold"], 0.55)
    assert load_system(folder, CPU).parts.config.plus.check_threshold == 0.55


@pytest.mark.parametrize(("kind", "keys"), [("disk-plus", ["plus", "check_threshold"]), ("disk", ["length_reward"])])
def test_a_bad_value_that_was_set_by_hand_is_named(saved, tmp_path, kind, keys):
    folder = copy_of(saved / kind, tmp_path)
    change_json(folder / "config.json", keys, "high")
    assert keys[-1] in refusal(folder)


def test_a_fault_in_the_code_is_not_blamed_on_whole_files(saved, monkeypatch):
    monkeypatch.delattr("model.stories.corpus_index.CorpusIndex.from_records")
    with pytest.raises(AttributeError, match="from_records"):
        load_system(saved / "retrieval", CPU)


def test_a_setting_that_the_weights_depend_on_may_not(saved, tmp_path):
    folder = copy_of(saved / "disk", tmp_path)
    change_json(folder / "config.json", ["model", "heads"], 4)
    assert "config.json: it does not match its checksum" in refusal(folder)


def test_the_line_ends_of_the_config_do_not_matter(saved, tmp_path):
    folder = copy_of(saved / "disk", tmp_path)
    config = folder / "config.json"
    config.write_bytes(config.read_bytes().replace(b"\n", b"\r\n"))
    assert load_system(folder, CPU).settings.name == "disk"


def test_the_packaged_model_has_a_checksum_for_each_file():
    config = json.loads((model.PACKAGED_MODEL / "config.json").read_text())
    names = {path.name for path in model.PACKAGED_MODEL.iterdir()}
    assert set(config["checksums"]) == names - {"config.json", "README.md", "english.LICENSE.md"}


@pytest.mark.parametrize(
    ("file", "tensor", "damage"),
    [
        ("disk/model.safetensors", "generator.bias", lambda weight: weight * math.nan),
        ("disk/model.safetensors", "generator.bias", lambda weight: weight + 1e30),
        ("disk/model.safetensors", "generator.bias", lambda weight: weight.view(torch.int32)),
        ("disk/model.safetensors", "generator.bias", lambda weight: weight[1:]),
        ("disk-plus/writer.safetensors", "generator.bias", None),
        ("disk-plus/reader.safetensors", "generator.bias", lambda weight: weight + math.inf),
        ("disk-plus/habits.safetensors", "phrases", lambda hashes: hashes.flip(0)),
        ("disk-plus/habits.safetensors", "phrases", lambda hashes: hashes + 0x8000),
        ("disk-plus/habits.safetensors", "patterns", lambda hashes: hashes[:0]),
        ("disk-plus/habits.safetensors", "patterns", None),
    ],
)
def test_impossible_tensors_are_found_without_checksums(tmp_path, file, tensor, damage):
    kind, name = file.split("/")
    folder = copy_of(RELEASED / kind, tmp_path)
    tensors = safetensors.torch.load((folder / name).read_bytes())
    original = tensors.pop(tensor)
    if damage:
        tensors[tensor] = damage(original)
    (folder / name).write_bytes(safetensors.torch.save(tensors))
    assert f"is damaged: {name}" in refusal(folder)


@pytest.mark.parametrize(
    ("file", "keys", "value"),
    [
        ("disk/config.json", ["text_length"], 5.5),
        ("disk/pool.json", [0, "pieces", 0], 9999),
        ("disk/pool.json", [0, "nodes", 0], 999),
        ("disk/pool.json", [0, "pos", 0], 99),
        ("disk/pool.json", [0, "edges", 0, 1], 99),
        ("disk/vocabulary.json", ["text_vocabulary", 2], "<n0:digitz>"),
        ("disk-plus/vocabulary.json", ["casts", "of_setting", "new"], [999]),
        ("disk-plus/vocabulary.json", ["writer", "vocabulary", 3], "<answes>"),
        ("disk-plus/precedents.json", [0, "pieces", 0], "<n9:digits>"),
        ("retrieval/pool.json", [0, "numbers"], []),
        ("retrieval/pool.json", [0, "equations"], "x + 5*x = 19"),
    ],
)
def test_impossible_values_are_found_without_checksums(tmp_path, file, keys, value):
    kind, name = file.split("/")
    folder = copy_of(RELEASED / kind, tmp_path)
    change_json(folder / name, keys, value)
    assert f"is damaged: {name}: " in refusal(folder)
