"""The English reader's files. Each row of a matrix is kept in 8 bits, with a scale of its own."""

from dataclasses import asdict

import torch
from torch import Tensor

from ....common.errors import UserError
from ....common.settings import from_mapping
from ...base import Files
from . import SETTINGS_FILE
from .checker import EnglishChecker, Thresholds
from .encoder import ReaderSizes
from .network import EnglishReader
from .word_pieces import WordPieces

_FORMAT_VERSION = 1
_EMBEDDINGS_FILE = "english.pieces.safetensors"  # apart from the layers, to keep each file small
_LAYERS_FILE = "english.layers.safetensors"
FILE_NAMES = (SETTINGS_FILE, _EMBEDDINGS_FILE, _LAYERS_FILE)

_EMBEDDINGS = "encoder.pieces."
_SCALES = ".scales"
_LARGEST_LEVEL = 127


def checker_to_files(checker: EnglishChecker) -> Files:
    embeddings: dict[str, Tensor] = {}
    layers: dict[str, Tensor] = {}
    for name, tensor in in_8_bits(checker.reader.state_dict()).items():
        (embeddings if name.startswith(_EMBEDDINGS) else layers)[name] = tensor
    settings = {
        "format_version": _FORMAT_VERSION,
        "sizes": asdict(checker.reader.sizes),
        "thresholds": asdict(checker.thresholds),
        "vocabulary": checker.word_pieces.vocabulary,
    }
    return {SETTINGS_FILE: settings, _EMBEDDINGS_FILE: embeddings, _LAYERS_FILE: layers}


def checker_from_files(files: Files, device: torch.device) -> EnglishChecker:
    settings = files[SETTINGS_FILE]
    if settings.get("format_version", 1) > _FORMAT_VERSION:
        raise UserError(f"{SETTINGS_FILE} is from a newer disk-mwp; upgrade to use it")
    # Building the network draws its first weights, which must not disturb the caller's random numbers.
    with torch.random.fork_rng([]):
        reader = EnglishReader(from_mapping(ReaderSizes, settings["sizes"], "sizes"))
    reader.load_state_dict(from_8_bits(files[_EMBEDDINGS_FILE] | files[_LAYERS_FILE]))
    return EnglishChecker(
        reader=reader.to(device).eval(),
        word_pieces=WordPieces(settings["vocabulary"]),
        thresholds=from_mapping(Thresholds, settings["thresholds"], "thresholds"),
    )


def in_8_bits(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    stored = {}
    for name, weight in weights.items():
        weight = weight.detach().to("cpu", torch.float32)
        if weight.dim() == 2:
            scales = weight.abs().amax(dim=1, keepdim=True).clamp(min=1e-8) / _LARGEST_LEVEL
            stored[name] = (weight / scales).round().to(torch.int8)
            stored[name + _SCALES] = scales
        else:
            stored[name] = weight.half()
    return stored


def from_8_bits(stored: dict[str, Tensor]) -> dict[str, Tensor]:
    weights = {}
    for name, tensor in stored.items():
        if tensor.dtype == torch.int8:
            weights[name] = tensor * stored[name + _SCALES]
        elif not name.endswith(_SCALES):
            weights[name] = tensor.float()
    return weights
