"""Starting `bart` from a pretrained model: its sizes, its subwords and its weights."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from model.common.errors import UserError
from model.common.settings import bounded
from model.networks.baselines.subwords import GLUE, SubwordCodec, subwords
from model.networks.settings import ModelSettings
from model.systems.neural import NeuralWriter
from model.text.codec import END, MARKS, UNKNOWN
from model.text.slots import SLOT_PIECES
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row
from pipeline.training.corpus import Corpus, Example, validation_sample
from pipeline.training.settings import TrainSettings

_POSITION_OFFSET = 2  # BART leaves its first two positions unused
_FIRST_NUMERAL = 11
_FORM_HINTS = {"word": " three", "percent": " percent", "cents": " cents", "fraction": " half", "twice": " twice"}


@dataclass(frozen=True)
class BartSettings:
    model: str = "facebook/bart-base"
    epochs: int = bounded(2, 1)
    learning_rate: float = bounded(1.5e-4, 0)
    warmup_steps: int = bounded(40, 0)
    validation_sample: int = bounded(100, 1)

    def applied_to(self, train: TrainSettings) -> TrainSettings:
        own = {key: value for key, value in vars(self).items() if key != "model"}
        return replace(train, **own, min_epochs=min(train.min_epochs, self.epochs))


class Pretrained:
    def __init__(self, name: str) -> None:
        import transformers  # plain DISK trains without it

        transformers.logging.set_verbosity_error()
        try:
            self.config = config = transformers.AutoConfig.from_pretrained(name)
            is_bart = (
                config.model_type == "bart" and config.activation_function == "gelu" and not config.scale_embedding
            )
            sides = ("layers", "attention_heads", "ffn_dim")
            if not is_bart or any(getattr(config, f"encoder_{it}") != getattr(config, f"decoder_{it}") for it in sides):
                raise UserError(f"bart.model must be a BART whose encoder and decoder are of one size; {name} is not")
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(name)
            self.weights: dict[str, Tensor] = transformers.BartModel.from_pretrained(name).state_dict()
        except (OSError, ValueError) as error:
            raise UserError(f"could not load bart.model {name}: {str(error).splitlines()[0]}") from None

    def sized(self, settings: ModelSettings) -> ModelSettings:
        config = self.config
        sizes = {"heads": config.encoder_attention_heads, "feed_forward": config.encoder_ffn_dim}
        return replace(settings, width=config.d_model, layers=config.encoder_layers, **sizes)

    def corpus(self, problems: Sequence[Row], settings: TrainSettings, use_slots: bool) -> Corpus:
        pairs = [as_pair(problem) for problem in problems if problem["split"] == "train"]
        texts = [subwords(tokens, system, use_slots, self.tokenizer.tokenize) for system, tokens in pairs]
        codec = SubwordCodec.from_subwords(texts, use_slots)
        examples = [
            Example(codec.encode_equations(system), codec.encode_subwords(text), 0, 0)
            for (system, _), text in zip(pairs, texts, strict=True)
        ]
        return Corpus(codec, examples, [], [], validation_sample(problems, settings))

    def load_into(self, writer: NeuralWriter) -> None:
        """Then lets go of the pretrained weights, which are large."""
        state = writer.network.state_dict()
        state["generator.pieces.weight"] = torch.stack([*map(self._embedding, writer.codec.text_vocabulary)])
        for ours, theirs in (("encoder", "encoder"), ("generator", "decoder")):
            table = self.weights[f"{theirs}.embed_positions.weight"][_POSITION_OFFSET:]
            state[f"{ours}.positions.table.weight"] = table[: len(state[f"{ours}.positions.table.weight"])]
        for ours, sources in _layer_names(writer.settings.layers).items():
            for kind in ("weight", "bias"):
                state[f"{ours}.{kind}"] = torch.cat([self.weights[f"{source}.{kind}"] for source in sources])
        writer.network.load_state_dict(state)
        self.weights = {}

    def _embedding(self, piece: str) -> Tensor:
        """A slot starts as a numeral of its own, mixed with a word that hints at its form."""
        if piece in SLOT_PIECES:
            slot, form = SLOT_PIECES[piece]
            known = self.tokenizer.tokenize(f" {_FIRST_NUMERAL + slot}{_FORM_HINTS.get(form, '')}")
        else:
            known = [{MARKS[UNKNOWN]: "<unk>", MARKS[END]: "</s>", GLUE: "<pad>"}.get(piece, piece)]
        return self.weights["shared.weight"][self.tokenizer.convert_tokens_to_ids(known)].mean(0)


def _layer_names(layers: int) -> dict[str, list[str]]:
    """Each of our layers, and the pretrained ones that it joins."""
    names = {
        "encoder.positions.norm": ["encoder.layernorm_embedding"],
        "generator.positions.norm": ["decoder.layernorm_embedding"],
    }
    for at in range(layers):
        encoder, decoder, layer = f"encoder.layers.{at}", f"decoder.layers.{at}", f"generator.layers.{at}"
        attentions = {
            f"encoder.attentions.{at}": (f"{encoder}.self_attn", {"query_key_value": "qkv"}),
            f"{layer}.self_attention": (f"{decoder}.self_attn", {"query_key_value": "qkv"}),
            f"{layer}.cross_attentions.0": (f"{decoder}.encoder_attn", {"query": "q", "key_value": "kv"}),
        }
        for ours, (theirs, inputs) in attentions.items():
            names |= {f"{ours}.{name}": [f"{theirs}.{it}_proj" for it in parts] for name, parts in inputs.items()}
            names |= {f"{ours}.output": [f"{theirs}.out_proj"], f"{ours}.norm": [f"{theirs}_layer_norm"]}
        for ours, theirs in ((f"encoder.feed_forwards.{at}", encoder), (f"{layer}.feed_forward", decoder)):
            parts = {"hidden": "fc1", "output": "fc2", "norm": "final_layer_norm"}
            names |= {f"{ours}.{name}": [f"{theirs}.{part}"] for name, part in parts.items()}
    return names
