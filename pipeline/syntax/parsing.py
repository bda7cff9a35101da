"""A spaCy dependency tree and a benepar constituency tree over our own tokens."""

import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

import benepar
import spacy
import torch
import transformers
from benepar.integrations.downloader import load_trained_model, locate_model
from benepar.integrations.spacy_plugin import SentenceWrapper
from spacy.language import Language
from spacy.tokens import Doc, Span

from model.common.errors import UserError
from model.text.tokens import sentence_starts
from pipeline.common.processes import exit_with_parent
from pipeline.common.tables import Row
from pipeline.syntax.compact import assembled_folder
from pipeline.syntax.settings import ParseSettings

CHUNK = 256  # fixed, so that the number of workers changes no batch and so no tree
_MOST_DEFAULT_WORKERS = 4  # each holds its own models, about 1 GB
_BATCH_PIECES = 300
_UNITS = frozenset("cm ft gal hr hrs in km lb lbs mi min oz sec sq yd".split())


def parse_all(pairs: Sequence[Row], settings: ParseSettings) -> Iterator[Row]:
    """One row of the trees table for each pair, in order."""
    if not (spacy.util.is_package(settings.dependency_model) or Path(settings.dependency_model).is_dir()):
        name = settings.dependency_model
        raise UserError(f"spaCy's model {name} is not installed; run `make setup` or `python -m spacy download {name}`")
    work = partial(_parse_chunk, settings.dependency_model, _locate_constituency_model(settings.constituency_model))
    chunks = [pairs[start : start + CHUNK] for start in range(0, len(pairs), CHUNK)]
    workers = min(settings.workers or min(os.cpu_count() or 1, _MOST_DEFAULT_WORKERS), len(chunks))
    if workers <= 1:
        for chunk in chunks:
            yield from work(chunk)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), exit_with_parent) as pool:
        for rows in pool.map(work, chunks):
            yield from rows


def _locate_constituency_model(name: str) -> str:
    if name == "compact":
        return str(assembled_folder())
    for may_download in (name.startswith("benepar_"), False):
        try:
            return str(locate_model(name))
        except LookupError:
            if not (may_download and benepar.download(name, quiet=True)):
                break
    raise UserError(f"parse.constituency_model is {name}, which is not a folder or a benepar model that can be fetched")


@cache
def _models(dependency_model: str, constituency_model: str) -> tuple[Language, Any]:
    transformers.logging.set_verbosity_error()
    torch.distributions.Distribution.set_default_validate_args(False)  # torch-struct predates the checks
    parser = load_trained_model(constituency_model).to("cuda" if torch.cuda.is_available() else "cpu")
    return spacy.load(dependency_model, exclude=["ner", "lemmatizer"]), parser


def _parse_chunk(dependency_model: str, constituency_model: str, pairs: Sequence[Row]) -> list[Row]:
    nlp, parser = _models(dependency_model, constituency_model)
    docs = list(
        nlp.pipe(
            Doc(nlp.vocab, pair["tokens"], pair["space_after"], sent_starts=_sentence_starts(pair["tokens"]))
            for pair in pairs
        )
    )
    rows = [
        {
            "id": pair["id"],
            "tokens": pair["tokens"],
            "pos": [token.pos_ for token in doc],
            "heads": [token.head.i for token in doc],
            "relations": [token.dep_ for token in doc],
            "constituents": [],
        }
        for pair, doc in zip(pairs, docs, strict=True)
    ]
    sentences = [(row, sentence) for row, doc in zip(rows, docs, strict=True) for sentence in doc.sents]
    for (row, _), found in zip(sentences, _constituents(parser, [span for _, span in sentences]), strict=True):
        row["constituents"] += found
    return rows


def _sentence_starts(words: list[str]) -> list[bool | int | None]:
    """No sentence starts inside "a 60 ft. pipe"."""
    return [
        starts and not (at > 1 and words[at].islower() and words[at - 2].lower() in _UNITS)
        for at, starts in enumerate(sentence_starts(words))
    ]


def _constituents(parser: Any, sentences: list[Span]) -> Iterator[list[Row]]:
    """benepar's spaCy component parses one problem at a time; its parser batches many sentences by length."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        wrapped = [SentenceWrapper(sentence) for sentence in sentences]
        parses = parser.parse(wrapped, return_compressed=True, subbatch_max_tokens=_BATCH_PIECES)
    finally:
        torch.set_num_threads(threads)
    labels = {index: label for label, index in parser.label_vocab.items()}
    for sentence, parse in zip(sentences, parses, strict=True):
        yield [
            {"start": sentence.start + int(start), "end": sentence.start + int(end), "label": label}
            for start, end, index in zip(parse.starts, parse.ends, parse.labels, strict=True)
            for label in labels[index].split("::")
            if label
        ]
