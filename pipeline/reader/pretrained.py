"""Starting the English reader from a pretrained BERT encoder, such as MiniLM."""

import json
import re
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor

from model.common.errors import UserError
from model.systems.plus.english.encoder import ReaderSizes
from model.systems.plus.english.network import EnglishReader
from model.systems.plus.english.reader_text import MAX_TEXT_PIECES, Echo
from model.systems.plus.english.word_pieces import MARKS, NUMBER, WordPieces

_FILES = ["config.json", "model.safetensors", "vocab.txt"]
# BERT lists its pieces by frequency. The rarest are left out, to keep the reader small, and are then spelt in parts.
_COMMON_PIECES = 21_000
_WORD_PIECE = re.compile(r"(##)?[a-z]+")
_SHORT_PIECE = re.compile(r"(##)?([!-~£€¢°÷π]|[a-z]{2,3})")
_LAYER_NAMES = {
    "attentions.{}.output": "attention.output.dense",
    "attentions.{}.norm": "attention.output.LayerNorm",
    "feed_forwards.{}.hidden": "intermediate.dense",
    "feed_forwards.{}.output": "output.dense",
    "feed_forwards.{}.norm": "output.LayerNorm",
}


def start_reader(name: str, dropout: float = 0.0) -> tuple[EnglishReader, WordPieces]:
    """Return a reader with the encoder that a folder or a name on the Hugging Face hub holds. Its decoder is random."""
    folder = _folder_of(name)
    config = json.loads((folder / "config.json").read_bytes())
    if config.get("model_type") != "bert":
        raise UserError(f"{name} is not a BERT encoder")
    weights = {}
    for key, weight in safetensors.torch.load_file(folder / "model.safetensors").items():
        weights[key.removeprefix("bert.")] = weight.float()

    all_pieces = (folder / "vocab.txt").read_text(encoding="utf-8").splitlines()
    embeddings = dict(zip(all_pieces, weights["embeddings.word_embeddings.weight"], strict=False))
    embeddings[NUMBER] = torch.stack([embeddings[str(digit)] for digit in range(3, 10)]).mean(dim=0)
    vocabulary = list(MARKS)
    for rank, piece in enumerate(all_pieces):
        if _SHORT_PIECE.fullmatch(piece) or (rank < _COMMON_PIECES and _WORD_PIECE.fullmatch(piece)):
            vocabulary.append(piece)

    sizes = ReaderSizes(
        vocabulary=len(vocabulary),
        width=config["hidden_size"],
        heads=config["num_attention_heads"],
        feed_forward=config["intermediate_size"],
        layers=config["num_hidden_layers"],
        dropout=dropout,
    )
    reader = EnglishReader(sizes)
    state = _encoder_state(weights, layers=sizes.layers)
    state["pieces.weight"] = torch.stack([embeddings[piece] for piece in vocabulary])
    reader.encoder.load_state_dict(state)
    return reader, WordPieces(vocabulary)


def _folder_of(name: str) -> Path:
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(name, allow_patterns=_FILES))
    except (OSError, ValueError) as error:
        raise UserError(f"the encoder {name} is no folder, and could not be downloaded: {error}") from None


def _encoder_state(weights: dict[str, Tensor], layers: int) -> dict[str, Tensor]:
    """Return BERT's weights under the names of our layers. Every echo starts as BERT's first segment."""
    state = {
        "positions.table.weight": weights["embeddings.position_embeddings.weight"][:MAX_TEXT_PIECES],
        "echoes.weight": weights["embeddings.token_type_embeddings.weight"][0].expand(len(Echo), -1),
    }
    for part in ("weight", "bias"):
        state[f"positions.norm.{part}"] = weights[f"embeddings.LayerNorm.{part}"]
        for layer in range(layers):
            theirs = f"encoder.layer.{layer}"
            projections = [weights[f"{theirs}.attention.self.{role}.{part}"] for role in ("query", "key", "value")]
            state[f"attentions.{layer}.query_key_value.{part}"] = torch.cat(projections)
            for our_name, their_name in _LAYER_NAMES.items():
                state[f"{our_name.format(layer)}.{part}"] = weights[f"{theirs}.{their_name}.{part}"]
    return state
