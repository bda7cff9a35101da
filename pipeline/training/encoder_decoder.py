"""Starting from any pretrained encoder-decoder of the transformers library."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import torch

from model.common.errors import UserError
from model.networks.baselines.subwords import subwords
from model.networks.encoder_decoder import EncoderDecoder
from model.networks.settings import ModelSettings
from model.systems.encoder_decoder import NAME, EncoderDecoderWriter
from model.text.codec import END, GLUE, MARKS, UNKNOWN
from model.text.slots import SLOT_PIECES
from model.text.tokenizer_codec import TokenizerCodec, split_stretch
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row
from pipeline.training.corpus import Corpus, Example, validation_sample
from pipeline.training.pretrained import loading, slot_hint
from pipeline.training.settings import TrainSettings


def start_encoder_decoder(
    name: str, problems: Sequence[Row], model: ModelSettings, settings: TrainSettings
) -> tuple[EncoderDecoderWriter, Corpus]:
    """Return the pretrained model as a system to fine-tune, and the training split in its subwords."""
    torch.manual_seed(settings.seed)  # for any weight that the model's files lack
    with loading(name) as transformers:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        pretrained = transformers.AutoModelForSeq2SeqLM.from_pretrained(
            name, trust_remote_code=False, dtype=torch.float32
        )
    if pretrained.main_input_name != "input_ids":
        raise UserError(f"bart.model must read text, and {name} does not")
    tables = _embedding_tables(pretrained)
    if len({len(table) for table in tables}) > 1:
        raise UserError(f"bart.model must have one vocabulary for its encoder and its decoder, and {name} has two")

    corpus, codec = _corpus(problems, tokenizer, max_pieces=_max_pieces(pretrained), model=model, settings=settings)
    their_ids = _their_ids(codec, row_count=len(tables[0]), name=name)
    _start_slots_as_numerals(tables, codec=codec, their_ids=their_ids)

    start_id = pretrained.generation_config.decoder_start_token_id
    if start_id is None:
        start_id = their_ids[END]
    network = EncoderDecoder(pretrained, their_ids=their_ids, start_id=start_id, text_length=corpus.text_length)
    # The width sets how many problems are decoded at once. No other size of `model` is used.
    model = replace(model, name=NAME, width=tables[0].shape[1], heads=1)
    return EncoderDecoderWriter(model, codec=codec, network=network), corpus


def _embedding_tables(pretrained: Any) -> list[torch.Tensor]:
    """Return the tables that have a row for each subword. They may all be one."""
    modules = [
        pretrained.get_encoder().get_input_embeddings(),
        pretrained.get_decoder().get_input_embeddings(),
        pretrained.get_output_embeddings(),
    ]
    return [module.weight.detach() for module in modules]


def _max_pieces(pretrained: Any) -> int | None:
    limits = []
    for part in (pretrained.get_encoder(), pretrained.get_decoder()):
        limit = getattr(part.config, "max_position_embeddings", None)
        if limit:
            limits.append(limit)
    return min(limits, default=None)


def _corpus(
    problems: Sequence[Row], tokenizer: Any, max_pieces: int | None, model: ModelSettings, settings: TrainSettings
) -> tuple[Corpus, TokenizerCodec]:
    systems = []
    texts = []
    for problem in problems:
        if problem["split"] == "train":
            system, tokens = as_pair(problem)
            text = subwords(tokens, system, use_slots=model.slots, split=partial(split_stretch, tokenizer=tokenizer))
            systems.append(system)
            texts.append(text[1:] if text[0] == GLUE else text)
    codec = TokenizerCodec.from_subwords(texts, use_slots=model.slots, tokenizer=tokenizer, max_pieces=max_pieces)

    examples = []
    for system, text in zip(systems, texts, strict=True):
        equations = codec.encode_equations(system)
        examples.append(Example(equations=equations, text=codec.encode_subwords(text), group=0, label=0))
    validation = validation_sample(problems, settings)
    return Corpus(codec=codec, examples=examples, pool=[], pool_groups=[], validation=validation), codec


def _their_ids(codec: TokenizerCodec, row_count: int, name: str) -> list[int]:
    """Return the pretrained model's row for each of our pieces.

    A piece that it lacks, such as a slot, takes over the row of a subword that no training text uses. So no table is
    resized, which each kind of model does in its own way.
    """
    tokenizer = codec.tokenizer
    rows = {subword: row for subword, row in tokenizer.get_vocab().items() if row < row_count}
    for mark, subword in ((END, tokenizer.eos_token or tokenizer.sep_token), (UNKNOWN, tokenizer.unk_token)):
        if subword in rows:
            rows[MARKS[mark]] = rows[subword]

    taken = {rows[piece] for piece in codec.text_vocabulary if piece in rows} | set(tokenizer.all_special_ids)
    spare_rows = [row for row in range(row_count) if row not in taken]
    new_pieces = [piece for piece in codec.text_vocabulary if piece not in rows]
    if len(new_pieces) > len(spare_rows):
        raise UserError(
            f"the vocabulary of bart.model {name} is too small: the slots and their marks need {len(new_pieces)} "
            f"subwords that the corpus does not use, and it has {len(spare_rows)}"
        )
    for piece in new_pieces:
        rows[piece] = spare_rows.pop()
    return [rows[piece] for piece in codec.text_vocabulary]


def _start_slots_as_numerals(tables: Sequence[torch.Tensor], codec: TokenizerCodec, their_ids: Sequence[int]) -> None:
    rows = []
    hints = []
    for piece, row in zip(codec.text_vocabulary, their_ids, strict=True):
        if piece in SLOT_PIECES:
            rows.append(row)
            hints.append(codec.tokenizer.encode(slot_hint(piece), add_special_tokens=False))
    # All are read before any is written, since a slot may take over the row of a hint.
    vectors_by_table = []
    for table in tables:
        vectors_by_table.append([table[hint].mean(dim=0) for hint in hints])
    for table, vectors in zip(tables, vectors_by_table, strict=True):
        for row, vector in zip(rows, vectors, strict=True):
            table[row] = vector
