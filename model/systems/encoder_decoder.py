"""A fine-tuned encoder-decoder of the transformers library. Its checkpoint holds all of it, and needs no hub."""

import base64
import json
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor, nn

from ..common.errors import UserError
from ..common.settings import from_mapping
from ..networks.encoder_decoder import EncoderDecoder
from ..networks.settings import ModelSettings
from ..text.tokenizer_codec import TokenizerCodec
from .base import DevicePicker, Files
from .neural import NeuralWriter, stored_length_reward

NAME = "encoder-decoder"


class EncoderDecoderWriter(NeuralWriter):
    codec: TokenizerCodec
    network: EncoderDecoder

    def __init__(self, settings: ModelSettings, codec: TokenizerCodec, network: EncoderDecoder) -> None:
        super().__init__(settings, codec=codec, text_length=network.text_length, pool=[], network=network)

    def save(self) -> Files:
        architecture = json.loads(self.network.model.config.to_json_string(use_diff=False))
        architecture.pop("_name_or_path", None)
        weights = {}
        for name, weight in _distinct_weights(self.network).items():
            weights[name] = weight.cpu().contiguous()
        config = {"model": asdict(self.settings), "text_length": self.text_length, "length_reward": self.length_reward}
        vocabulary = {
            "use_slots": self.codec.use_slots,
            "text_vocabulary": self.codec.text_vocabulary,
            "max_pieces": self.codec.max_pieces,
            "their_ids": self.network.their_ids.tolist(),
            "start_id": self.network.start_id,
        }
        return {
            "config.json": config,
            "architecture.json": architecture,
            "vocabulary.json": vocabulary,
            "tokenizer.json.gz": _tokenizer_files(self.codec.tokenizer),
            "model.safetensors": weights,
        }

    @classmethod
    def load(cls, files: Files, pick_device: DevicePicker) -> Self:
        try:
            import transformers
        except ImportError:
            raise UserError('this model needs the transformers library: pip install "transformers<5"') from None
        transformers.logging.set_verbosity_error()

        config = files["config.json"]
        vocabulary = files["vocabulary.json"]
        # Building a network draws its first weights, which must not disturb the caller's random numbers.
        with torch.random.fork_rng([]):
            # Both options keep the files from naming code to fetch and run.
            model = transformers.AutoModelForSeq2SeqLM.from_config(
                transformers.AutoConfig.for_model(**files["architecture.json"]),
                trust_remote_code=False,
                attn_implementation="eager",
            )
        network = EncoderDecoder(
            model, their_ids=vocabulary["their_ids"], start_id=vocabulary["start_id"], text_length=config["text_length"]
        )
        weights = files["model.safetensors"]
        if weights.keys() != _distinct_weights(network).keys():
            raise UserError(f"its weights don't fit the model that transformers {transformers.__version__} builds")
        network.load_state_dict(weights, strict=False)
        network.to(pick_device())

        codec = TokenizerCodec(
            use_slots=vocabulary["use_slots"],
            equation_vocabulary=[],
            text_vocabulary=vocabulary["text_vocabulary"],
            spellings={},
            tokenizer=_load_tokenizer(files["tokenizer.json.gz"]),
            max_pieces=vocabulary["max_pieces"],
        )
        writer = cls(from_mapping(ModelSettings, config["model"], "model"), codec=codec, network=network)
        writer.length_reward = stored_length_reward(config)
        return writer


def _distinct_weights(network: nn.Module) -> dict[str, Tensor]:
    """Return the state with each tied weight once, since safetensors stores no aliases."""
    by_identity: dict[int, tuple[str, Tensor]] = {}
    for name, weight in network.state_dict(keep_vars=True).items():
        by_identity.setdefault(id(weight), (name, weight.detach()))
    return dict(by_identity.values())


def _tokenizer_files(tokenizer: Any) -> dict[str, str]:
    """Return the files that the tokenizer saves, in Base64, since some are binary."""
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        tokenizer.save_pretrained(folder)
        for path in sorted(Path(folder).iterdir()):
            if path.is_file():
                files[path.name] = base64.b64encode(path.read_bytes()).decode()
    return files


def _load_tokenizer(files: dict[str, str]) -> Any:
    import transformers

    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            (Path(folder) / Path(name).name).write_bytes(base64.b64decode(content))
        return transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False, local_files_only=True)
