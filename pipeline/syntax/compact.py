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

Weights = dict[str, torch.Tensor]


def new_parser(labels: dict[str, int], tags: dict[str, int], hparams: dict[str, Any] = HPARAMS) -> ChartParser:
    parser = ChartParser(tags, labels, None, HParams(**hparams))
    parser.pretrained_model.embeddings.word_embeddings.requires_grad_(False)
    parser.pretrained_model.pooler.requires_grad_(False)
    return parser


def encoder_weights(parser: ChartParser) -> Weights:
    """Copies of the pretrained weights; call it before training."""
    return {name: weight.detach().clone() for name, weight in parser.named_parameters() if "pretrained_model" in name}


def save_trained_part(parser: ChartParser, base: Weights, folder: Path) -> None:
    stored: Weights = {}
    for name, parameter in parser.named_parameters():
        if not parameter.requires_grad:
            continue
        weight = parameter.detach()
        if name in base and weight.dim() == 2:
            change = weight - base[name]
            scale = change.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
            stored[f"{name}.change"] = (change / scale).round().to(torch.int8)
            stored[f"{name}.scale"] = scale
        else:
            stored[name] = weight.contiguous()
    with atomic_path(folder / "trained.safetensors") as scratch:
        save_file(stored, scratch)
    config = {
        "format_version": FORMAT_VERSION,
        "encoder_sha256": _digest(base),
        "hparams": parser.config["hparams"],
        "labels": parser.label_vocab,
        "tags": parser.tag_vocab,
    }
    write_json(folder / "config.json", config)


def load_parser(folder: Path = FOLDER) -> ChartParser:
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    parser = new_parser(config["labels"], config["tags"], config["hparams"])
    base = encoder_weights(parser)
    if _digest(base) != config["encoder_sha256"]:
        raise UserError(
            f"{ENCODER} has changed since the compact parser was trained on it. "
            "Run `make parser`, or set parse.constituency_model to benepar_en3."
        )
    stored = load_file(folder / "trained.safetensors")
    with torch.no_grad():
        for name, parameter in parser.named_parameters():
            if f"{name}.change" in stored:
                parameter += stored[f"{name}.change"] * stored[f"{name}.scale"]
            elif parameter.requires_grad:
                parameter.copy_(stored[name])
    return parser.eval()


def assembled_folder() -> Path:
    """The whole model in benepar's own folder format, built once in the cache."""
    stamp = hashlib.sha256((FOLDER / "trained.safetensors").read_bytes()).hexdigest()[:16]
    target = cache_folder("benepar") / stamp
    if not target.is_dir():
        parser = load_parser()
        with atomic_path(target) as scratch:
            parser.pretrained_model.config.benepar = parser.config
            parser.pretrained_model.config.save_pretrained(scratch)
            parser.retokenizer.tokenizer.save_pretrained(scratch)
            torch.save(parser.state_dict(), scratch / "benepar_model.bin")
    return target


def _digest(weights: Weights) -> str:
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].numpy().tobytes())
    return digest.hexdigest()
