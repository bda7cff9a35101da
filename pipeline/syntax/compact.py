"""The compact benepar model: only its difference from a public encoder is stored, in 8 bits."""

import hashlib
import json
from pathlib import Path
from typing import Any

import torch
from benepar.nkutil import HParams
from benepar.parse_chart import ChartParser
from safetensors.torch import load_file, save_file

from model.common.atomic import atomic_path, write_json
from model.common.errors import UserError
from pipeline.common.cache import cache_folder

FOLDER = Path(__file__).with_name("compact_parser")
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
FORMAT_VERSION = 1
HPARAMS = {
    "pretrained_model": ENCODER,
    "use_pretrained": True,
    "use_chars_lstm": False,
    "use_encoder": False,
    "d_model": 384,
    "d_label_hidden": 160,
    "predict_tags": True,
    "d_tag_hidden": 128,
    "tag_loss_scale": 1.0,
    "force_root_constituent": True,
}
_WEIGHTS_FILE = "trained.safetensors"
_CONFIG_FILE = "config.json"
_LARGEST_INT8 = 127
_SMALLEST_CHANGE = 1e-12  # keeps the scale of an unchanged row above zero
_STAMP_DIGITS = 16

Weights = dict[str, torch.Tensor]


def new_parser(labels: dict[str, int], tags: dict[str, int], hparams: dict[str, Any] = HPARAMS) -> ChartParser:
    """Return an untrained parser on the pretrained encoder, whose word embeddings and unused pooler are frozen."""
    parser = ChartParser(tag_vocab=tags, label_vocab=labels, char_vocab=None, hparams=HParams(**hparams))
    parser.pretrained_model.embeddings.word_embeddings.requires_grad_(False)
    parser.pretrained_model.pooler.requires_grad_(False)
    return parser


def encoder_weights(parser: ChartParser) -> Weights:
    """Return copies of the encoder's weights. Before training, these are the pretrained ones."""
    weights = {}
    for name, parameter in parser.named_parameters():
        if "pretrained_model" in name:
            weights[name] = parameter.detach().clone()
    return weights


def save_trained_part(parser: ChartParser, pretrained: Weights, folder: Path) -> None:
    """Store each of the encoder's matrices as its change from `pretrained`, and the other trained weights whole."""
    stored: Weights = {}
    for name, parameter in parser.named_parameters():
        if not parameter.requires_grad:
            continue
        weight = parameter.detach()
        if name in pretrained and weight.dim() == 2:
            change, scale = _quantize(weight - pretrained[name])
            stored[f"{name}.change"] = change
            stored[f"{name}.scale"] = scale
        else:
            stored[name] = weight.contiguous()
    with atomic_path(folder / _WEIGHTS_FILE) as scratch:
        save_file(stored, scratch)

    config = {
        "format_version": FORMAT_VERSION,
        "encoder_sha256": _digest(pretrained),
        "hparams": parser.config["hparams"],
        "labels": parser.label_vocab,
        "tags": parser.tag_vocab,
    }
    write_json(folder / _CONFIG_FILE, config)


def load_parser(folder: Path = FOLDER) -> ChartParser:
    """Return the parser that `save_trained_part` stored, rebuilt on the public encoder."""
    config = json.loads((folder / _CONFIG_FILE).read_text(encoding="utf-8"))
    parser = new_parser(labels=config["labels"], tags=config["tags"], hparams=config["hparams"])
    if _digest(encoder_weights(parser)) != config["encoder_sha256"]:
        raise UserError(
            f"{ENCODER} has changed since the compact parser was trained on it. "
            "Run `make parser`, or set parse.constituency_model to benepar_en3."
        )
    stored = load_file(folder / _WEIGHTS_FILE)
    with torch.no_grad():
        for name, parameter in parser.named_parameters():
            if f"{name}.change" in stored:
                parameter.add_(stored[f"{name}.change"] * stored[f"{name}.scale"])
            elif parameter.requires_grad:
                parameter.copy_(stored[name])
    return parser.eval()


def assembled_folder() -> Path:
    """Return a folder that holds the whole model in benepar's own format. It is built once, in the cache."""
    stored_bytes = (FOLDER / _WEIGHTS_FILE).read_bytes()
    stamp = hashlib.sha256(stored_bytes).hexdigest()[:_STAMP_DIGITS]
    folder = cache_folder("benepar") / stamp
    if folder.is_dir():
        return folder
    parser = load_parser()
    with atomic_path(folder) as scratch:
        parser.pretrained_model.config.benepar = parser.config
        parser.pretrained_model.config.save_pretrained(scratch)
        parser.retokenizer.tokenizer.save_pretrained(scratch)
        torch.save(parser.state_dict(), scratch / "benepar_model.bin")
    return folder


def _quantize(matrix: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Return 8-bit integers, (rows, columns), and scales, (rows, 1), whose product is close to the matrix."""
    largest_in_row = matrix.abs().amax(dim=1, keepdim=True)
    scale = largest_in_row.clamp(min=_SMALLEST_CHANGE) / _LARGEST_INT8
    integers = (matrix / scale).round().to(torch.int8)
    return integers, scale


def _digest(weights: Weights) -> str:
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].numpy().tobytes())
    return digest.hexdigest()
