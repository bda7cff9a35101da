"""Starting `bart` from a pretrained model: its sizes, its subwords and its weights."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from model.common.errors import UserError
from model.networks.baselines.subwords import MAX_SOURCE, SPACE, SubwordCodec, subwords
from model.networks.settings import ModelSettings
from model.systems.neural import NeuralWriter
from model.text.codec import END, GLUE, MARKS, UNKNOWN
from model.text.slots import SLOT_PIECES
from pipeline.common.pretrained import explained_failure
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row
from pipeline.training.corpus import Corpus, Example, validation_sample
from pipeline.training.settings import TrainSettings

_POSITION_OFFSET = 2  # BART leaves its first two positions unused
_FIRST_NUMERAL = 11
_FORM_HINTS = {"word": " three", "percent": " percent", "cents": " cents", "fraction": " half", "twice": " twice"}
_BART_MARKS = {MARKS[UNKNOWN]: "<unk>", MARKS[END]: "</s>", GLUE: "<pad>"}

# For each of our layers, the pretrained layers whose weights it joins.
LayerSources = dict[str, list[str]]


@contextmanager
def loading(name: str) -> Iterator[Any]:
    """Give the transformers library, and turn its failure to load the model into one line."""
    import transformers  # plain DISK trains without it

    transformers.logging.set_verbosity_error()
    with explained_failure(name, description=f"bart.model {name}"):
        yield transformers


def fits_our_layers(name: str) -> bool:
    """Tell whether the model is a BART that `Pretrained` can take. Refuse one that is no encoder-decoder at all."""
    with loading(name) as transformers:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
    if not config.is_encoder_decoder:
        raise UserError(f"bart.model must be an encoder-decoder, such as BART or T5; {name} is a {config.model_type}")
    if config.model_type != "bart" or config.activation_function != "gelu" or config.scale_embedding:
        return False
    encoder = (config.encoder_layers, config.encoder_attention_heads, config.encoder_ffn_dim)
    decoder = (config.decoder_layers, config.decoder_attention_heads, config.decoder_ffn_dim)
    if encoder != decoder or config.max_position_embeddings < MAX_SOURCE:
        return False
    with loading(name) as transformers:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    return bool(tokenizer.tokenize(" x") == [SPACE + "x"])  # some BARTs come with another kind of tokenizer


def slot_hint(piece: str) -> str:
    """Return the text whose mean vector a slot starts as: a numeral of its own, and a hint at its form."""
    slot, form = SLOT_PIECES[piece]
    return f" {_FIRST_NUMERAL + slot}{_FORM_HINTS.get(form, '')}"


class Pretrained:
    """A BART whose weights load into our own layers, which train and decode faster than the library's."""

    def __init__(self, name: str) -> None:
        with loading(name) as transformers:
            self.config = transformers.AutoConfig.from_pretrained(name)
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(name)
            self.weights: dict[str, Tensor] = transformers.BartModel.from_pretrained(name).state_dict()

    def sized(self, settings: ModelSettings) -> ModelSettings:
        return replace(
            settings,
            width=self.config.d_model,
            layers=self.config.encoder_layers,
            heads=self.config.encoder_attention_heads,
            feed_forward=self.config.encoder_ffn_dim,
        )

    def corpus(self, problems: Sequence[Row], settings: TrainSettings, use_slots: bool) -> Corpus:
        """Encode the training split in the pretrained model's subwords."""
        systems = []
        texts = []
        for problem in problems:
            if problem["split"] == "train":
                system, tokens = as_pair(problem)
                systems.append(system)
                texts.append(subwords(tokens, system, use_slots=use_slots, split=self.tokenizer.tokenize))
        codec = SubwordCodec.from_subwords(texts, use_slots)

        examples = []
        for system, text in zip(systems, texts, strict=True):
            equations = codec.encode_equations(system)
            examples.append(Example(equations=equations, text=codec.encode_subwords(text), group=0, label=0))
        validation = validation_sample(problems, settings)
        return Corpus(codec=codec, examples=examples, pool=[], pool_groups=[], validation=validation)

    def load_into(self, writer: NeuralWriter) -> None:
        """Copy the pretrained weights into the network, and then let go of them, since they are large."""
        state = writer.network.state_dict()
        embeddings = [self._embedding(piece) for piece in writer.codec.text_vocabulary]
        state["generator.pieces.weight"] = torch.stack(embeddings)

        for ours, theirs in (("encoder", "encoder"), ("generator", "decoder")):
            key = f"{ours}.positions.table.weight"
            positions = self.weights[f"{theirs}.embed_positions.weight"][_POSITION_OFFSET:]
            state[key] = positions[: len(state[key])]

        for ours, sources in _layer_sources(writer.settings.layers).items():
            for kind in ("weight", "bias"):
                state[f"{ours}.{kind}"] = torch.cat([self.weights[f"{source}.{kind}"] for source in sources])
        writer.network.load_state_dict(state)
        self.weights = {}

    def _embedding(self, piece: str) -> Tensor:
        if piece in SLOT_PIECES:
            bart_pieces = self.tokenizer.tokenize(slot_hint(piece))
        else:
            bart_pieces = [_BART_MARKS.get(piece, piece)]
        return self.weights["shared.weight"][self.tokenizer.convert_tokens_to_ids(bart_pieces)].mean(0)


def _layer_sources(layers: int) -> LayerSources:
    sources = {
        "encoder.positions.norm": ["encoder.layernorm_embedding"],
        "generator.positions.norm": ["decoder.layernorm_embedding"],
    }
    for index in range(layers):
        their_encoder = f"encoder.layers.{index}"
        sources |= _self_attention(f"encoder.attentions.{index}", f"{their_encoder}.self_attn")
        sources |= _feed_forward(f"encoder.feed_forwards.{index}", their_encoder)

        our_decoder = f"generator.layers.{index}"
        their_decoder = f"decoder.layers.{index}"
        sources |= _self_attention(f"{our_decoder}.self_attention", f"{their_decoder}.self_attn")
        sources |= _cross_attention(f"{our_decoder}.cross_attentions.0", f"{their_decoder}.encoder_attn")
        sources |= _feed_forward(f"{our_decoder}.feed_forward", their_decoder)
    return sources


def _self_attention(ours: str, theirs: str) -> LayerSources:
    return {
        f"{ours}.query_key_value": [f"{theirs}.q_proj", f"{theirs}.k_proj", f"{theirs}.v_proj"],
        f"{ours}.output": [f"{theirs}.out_proj"],
        f"{ours}.norm": [f"{theirs}_layer_norm"],
    }


def _cross_attention(ours: str, theirs: str) -> LayerSources:
    return {
        f"{ours}.query": [f"{theirs}.q_proj"],
        f"{ours}.key_value": [f"{theirs}.k_proj", f"{theirs}.v_proj"],
        f"{ours}.output": [f"{theirs}.out_proj"],
        f"{ours}.norm": [f"{theirs}_layer_norm"],
    }


def _feed_forward(ours: str, theirs: str) -> LayerSources:
    return {
        f"{ours}.hidden": [f"{theirs}.fc1"],
        f"{ours}.output": [f"{theirs}.fc2"],
        f"{ours}.norm": [f"{theirs}.final_layer_norm"],
    }
