"""A spaCy dependency tree and a benepar constituency tree over our own tokens."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import benepar
import spacy
import torch
import transformers
from benepar.integrations.downloader import load_trained_model, locate_model
from benepar.integrations.spacy_plugin import SentenceWrapper
from benepar.parse_base import CompressedParserOutput
from benepar.parse_chart import ChartParser
from spacy.language import Language
from spacy.tokens import Doc, Span

from model.common.devices import pick_device
from model.common.errors import UserError
from model.text.tokens import sentence_starts
from pipeline.common.processes import worker_pool
from pipeline.common.tables import Row
from pipeline.syntax.compact import assembled_folder
from pipeline.syntax.settings import ParseSettings

CHUNK_SIZE = 256  # fixed, so that the number of workers changes no batch and so no tree
_MOST_DEFAULT_WORKERS = 4  # each holds its own models, about 1 GB
_BATCH_PIECES = 300
_ABBREVIATED_UNITS = frozenset("cm ft gal hr hrs in km lb lbs mi min oz sec sq yd".split())


def parse_all(pairs: Sequence[Row], settings: ParseSettings) -> Iterator[Row]:
    """Yield one row of the trees table for each pair, in order."""
    _require_dependency_model(settings.dependency_model)
    parse_chunk = partial(
        _parse_chunk,
        dependency_model=settings.dependency_model,
        constituency_folder=_locate_constituency_model(settings.constituency_model),
    )
    chunks = []
    for start in range(0, len(pairs), CHUNK_SIZE):
        chunks.append(pairs[start : start + CHUNK_SIZE])

    workers = settings.workers
    if not workers:
        workers = min(os.cpu_count() or 1, _MOST_DEFAULT_WORKERS)
    workers = min(workers, len(chunks))
    if workers <= 1:
        for chunk in chunks:
            yield from parse_chunk(chunk)
        return
    with worker_pool(workers) as pool:
        for rows in pool.map(parse_chunk, chunks):
            yield from rows


def _require_dependency_model(name: str) -> None:
    if not spacy.util.is_package(name) and not Path(name).is_dir():
        raise UserError(f"spaCy's model {name} is not installed; run `make setup` or `python -m spacy download {name}`")


def _locate_constituency_model(name: str) -> str:
    """Return the folder of a benepar model, after downloading the model if it is one of benepar's own."""
    if name == "compact":
        return str(assembled_folder())
    with suppress(LookupError):
        return str(locate_model(name))
    if name.startswith("benepar_") and benepar.download(name, quiet=True):
        with suppress(LookupError):
            return str(locate_model(name))
    raise UserError(f"parse.constituency_model is {name}, which is not a folder or a benepar model that can be fetched")


@cache
def _load_parsers(dependency_model: str, constituency_folder: str) -> tuple[Language, ChartParser]:
    transformers.logging.set_verbosity_error()
    torch.distributions.Distribution.set_default_validate_args(False)  # torch-struct predates the checks
    constituency_parser = load_trained_model(constituency_folder).to(pick_device())
    dependency_parser = spacy.load(dependency_model, exclude=["ner", "lemmatizer"])
    return dependency_parser, constituency_parser


def _parse_chunk(pairs: Sequence[Row], dependency_model: str, constituency_folder: str) -> list[Row]:
    dependency_parser, constituency_parser = _load_parsers(dependency_model, constituency_folder)
    docs = []
    for pair in pairs:
        doc = Doc(
            dependency_parser.vocab,
            words=pair["tokens"],
            spaces=pair["space_after"],
            sent_starts=_sentence_starts(pair["tokens"]),
        )
        docs.append(doc)

    rows = []
    sentences = []
    row_of_sentence = []
    for pair, doc in zip(pairs, dependency_parser.pipe(docs), strict=True):
        row = _dependency_row(pair, doc)
        rows.append(row)
        for sentence in doc.sents:
            sentences.append(sentence)
            row_of_sentence.append(row)

    for row, constituents in zip(row_of_sentence, _constituents(constituency_parser, sentences), strict=True):
        row["constituents"].extend(constituents)
    return rows


def _sentence_starts(words: list[str]) -> list[bool | int | None]:
    """Return whether each word starts a sentence. None starts inside "a 60 ft. pipe"."""
    starts: list[bool | int | None] = list(sentence_starts(words))
    for index in range(2, len(words)):
        if words[index].islower() and words[index - 2].lower() in _ABBREVIATED_UNITS:
            starts[index] = False
    return starts


def _dependency_row(pair: Row, doc: Doc) -> Row:
    """Return a row of the trees table that still lacks its constituents."""
    row: Row = {"id": pair["id"], "tokens": pair["tokens"], "pos": [], "heads": [], "relations": [], "constituents": []}
    for token in doc:
        row["pos"].append(token.pos_)
        row["heads"].append(token.head.i)
        row["relations"].append(token.dep_)
    return row


def _constituents(parser: ChartParser, sentences: list[Span]) -> Iterator[list[Row]]:
    """Yield each sentence's constituents.

    This calls benepar's parser, which batches many sentences by length. Its spaCy component takes a problem at a time.
    """
    wrapped_sentences = [SentenceWrapper(sentence) for sentence in sentences]
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        parses = parser.parse(wrapped_sentences, return_compressed=True, subbatch_max_tokens=_BATCH_PIECES)
    finally:
        torch.set_num_threads(threads)

    label_names = {number: name for name, number in parser.label_vocab.items()}
    for sentence, parse in zip(sentences, parses, strict=True):
        yield _labelled_spans(parse, first_token=sentence.start, label_names=label_names)


def _labelled_spans(parse: CompressedParserOutput, first_token: int, label_names: Mapping[int, str]) -> list[Row]:
    """Return a sentence's constituents, with their tokens counted from the start of the problem."""
    spans = []
    for start, end, label_number in zip(parse.starts, parse.ends, parse.labels, strict=True):
        # benepar labels constituents that cover the same words as one, "S::VP", and a span that is none as "".
        for label in label_names[label_number].split("::"):
            if label:
                spans.append({"start": first_token + int(start), "end": first_token + int(end), "label": label})
    return spans
