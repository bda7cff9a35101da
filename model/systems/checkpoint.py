"""A trained model as one folder of JSON and safetensors. Loading it runs no code from the files."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load, save

from ..common.atomic import atomic_path, write_json
from ..common.errors import UserError
from ..common.settings import from_mapping
from ..networks.instance import Instance
from ..networks.settings import ModelSettings
from ..stories.corpus_index import CorpusIndex
from .neural import NeuralWriter, codec_class

FORMAT_VERSION = 1
_DAMAGE = (OSError, EOFError, ValueError, LookupError, TypeError, RuntimeError, SafetensorError, zlib.error)


def save_checkpoint(writer: NeuralWriter, folder: Path) -> None:
    documents = {
        "config": {
            "format_version": FORMAT_VERSION,
            "model": asdict(writer.settings),
            "text_length": writer.text_length,
            "length_reward": writer.length_reward,
        },
        "vocabulary": asdict(writer.codec),
        "pool": [asdict(instance) for instance in writer.pool],
    }
    weights = {name: weight.cpu().contiguous() for name, weight in writer.network.state_dict().items()}
    with atomic_path(folder) as scratch:
        scratch.mkdir()
        (scratch / "model.safetensors").write_bytes(save(weights))
        for name, document in documents.items():
            (scratch / f"{name}.json").write_bytes(json.dumps(document, ensure_ascii=False).encode())


def load_checkpoint(folder: Path, device: torch.device) -> NeuralWriter:
    with reading_checkpoint(folder) as config:
        settings = from_mapping(ModelSettings, config["model"], f"{folder / 'config.json'}: model")
        codec = codec_class(settings.name)(**read_json(folder / "vocabulary.json"))
        pool = [Instance(**instance) for instance in read_json(folder / "pool.json")]
        with torch.random.fork_rng([]):  # building a network draws its first weights
            writer = NeuralWriter(settings, codec, config["text_length"], pool)
        writer.length_reward = config.get("length_reward")
        writer.network.load_state_dict(load((folder / "model.safetensors").read_bytes()))
        writer.encode_pool()
    writer.network.to(device)
    return writer


def save_retriever(corpus_index: CorpusIndex, folder: Path) -> None:
    with atomic_path(folder) as scratch:
        write_json(scratch / "config.json", {"format_version": FORMAT_VERSION, "model": {"name": "retrieval"}})
        write_json(scratch / "pool.json", corpus_index.records())


def load_retriever(folder: Path) -> CorpusIndex:
    with reading_checkpoint(folder):
        return CorpusIndex.from_records(read_json(folder / "pool.json"))


def system_in(folder: Path) -> str:
    """The checkpoint's `model.name`."""
    with reading_checkpoint(folder) as config:
        return str(config["model"]["name"])


@contextmanager
def reading_checkpoint(folder: Path) -> Iterator[dict[str, Any]]:
    """Yield the folder's config, and turn any fault in reading its files into one message."""
    if not (folder / "config.json").is_file():
        raise UserError(f"{folder} is not a model folder: it has no config.json. `dvc repro` trains data/checkpoint.")
    try:
        config = read_json(folder / "config.json")
        if config["format_version"] > FORMAT_VERSION:
            raise UserError(f"{folder} has format {config['format_version']}, from a newer disk-mwp; upgrade to use it")
        yield config
    except _DAMAGE as error:
        raise UserError(f"the model in {folder} is damaged: {' '.join(str(error).split())[:300]}") from None


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None
