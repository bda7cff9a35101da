"""Garbled problems, from a small network of our own. A reader that has seen only right texts reads through them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from model.algebra import parse
from model.networks.settings import ModelSettings, SearchSettings
from model.text.tokens import tokenize
from pipeline.common.tables import Row
from pipeline.corpora.similarity import outlines, similar_pairs
from pipeline.reader.word_problem import WordProblem
from pipeline.training.corpus import build_corpus
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import fit
from pipeline.training.network_task import NetworkTask
from pipeline.training.recipes import new_writer
from pipeline.training.settings import TrainSettings

_EPOCHS = 7  # enough for fluent phrases, and too few for right problems
_COPY_SIMILARITY = 0.5


def garbled_problems(
    rows: Sequence[Row], problems: Sequence[WordProblem], folder: Path, device: torch.device
) -> list[WordProblem]:
    """Train a Transformer briefly on the training split's `rows`, and return its texts for the problems' equations.

    `folder` holds the state to resume from.
    """
    settings = TrainSettings(epochs=_EPOCHS, min_epochs=_EPOCHS, validation_sample=1)
    stand_in = rows[0]["id"]  # a Transformer retrieves nothing, but a corpus must have a pool
    labelled = [row | {"match": stand_in} for row in rows]
    labelled.append(labelled[0] | {"split": "validation"})
    corpus = build_corpus(labelled, pool_ids=[stand_in], nodes={}, edges={}, settings=settings, use_slots=True)
    writer = new_writer(ModelSettings(name="transformer"), corpus, seed=settings.seed)
    distributed = DistributedContext(device)
    fit(NetworkTask(writer, corpus, settings, distributed), distributed=distributed, folder=folder)

    systems = [parse(problem.equations) for problem in problems]
    by_text = {}
    for problem, candidates in zip(problems, writer.write_candidates(systems, SearchSettings(beam=1)), strict=True):
        for candidate in candidates:
            by_text[candidate.text] = replace(problem, text=candidate.text)
    return _without_copies(list(by_text.values()), rows)


def _without_copies(written: list[WordProblem], rows: Sequence[Row]) -> list[WordProblem]:
    """Leave out what is nearly a real problem, since that may well be right."""
    texts = [tokenize(problem.text).words for problem in written]
    texts.extend(row["tokens"] for row in rows)
    copies = set()
    for pair in similar_pairs(outlines(texts), _COPY_SIMILARITY):
        if pair.first < len(written) <= pair.second:
            copies.add(pair.first)
    return [problem for index, problem in enumerate(written) if index not in copies]
