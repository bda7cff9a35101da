"""Every network on a GPU, with the CPU as the reference."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers
from bert_score import BERTScorer

import model
from model.algebra import parse, solve
from model.api import ProblemGenerator
from model.networks.settings import SearchSettings
from model.stories.task import Task
from model.systems.checkpoint import load_checkpoint, save_checkpoint
from model.systems.neural import codec_class
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.checker.readings import encode_reading
from model.systems.plus.parts import load_bundle
from pipeline.evaluation.metrics.bertscore import PoolScorer
from pipeline.synthesis.examples import ReaderExample, WriterExample
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import train
from pipeline.training.plus.networks import Job, fit_reader, fit_writer
from pipeline.training.trainer import Trainer
from tests.support import toy

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
CPU, CUDA = torch.device("cpu"), torch.device("cuda")
NETWORKS = ("disk", "transformer", "seq2seq", "seqgan", "deepgcn", "dualcg")
TICKETS = "x + y = 40; 5x + 3y = 180"


@pytest.mark.parametrize("name", NETWORKS)
def test_a_step_never_synchronises(name):
    """seqgan is in its likelihood phase: its roll-outs do read back, to stop when all have ended."""
    corpus = toy.corpus(kind=codec_class(name))
    writer = toy.writer(corpus, name=name, dropout=0.1)
    writer.network.begin_epoch(4, 12)
    trainer = Trainer(corpus, writer, toy.TRAINING, DistributedContext(CUDA))
    first, second, *_ = trainer.batcher.epoch(1)
    trainer.step(*first, 1e-3)
    torch.cuda.set_sync_debug_mode("error")
    try:
        sums = trainer.step(*second, 1e-3)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert sums["generation"].isfinite()


@pytest.mark.parametrize("name", NETWORKS)
def test_it_learns_the_toy_task_and_writes_the_same_on_both_devices(name, tmp_path):
    settings = replace(toy.TRAINING, epochs=30, min_epochs=30, batch_size=8, validation_sample=1)
    network = replace(toy.MODEL, name=name, adversarial_epochs=1, rollouts=1)
    writer, _ = train(
        toy.corpus(kind=codec_class(name)), network, settings, DistributedContext(CUDA), tmp_path, SearchSettings(1)
    )
    save_checkpoint(writer, tmp_path / "checkpoint")
    for device in (CPU, CUDA):
        written = load_checkpoint(tmp_path / "checkpoint", device).write([parse("x = 97*24")], SearchSettings())
        assert written[0][0].text == toy.STORIES["x = {a}*{b}"].format(a=97, b=24)


def test_the_packaged_model_writes_and_checks_the_same_on_both_devices():
    on_cpu, on_cuda = (ProblemGenerator(load_bundle(model.PACKAGED_MODEL, device)) for device in (CPU, CUDA))
    problems = on_cuda.generate(TICKETS, n=3, seed=1)
    assert problems == on_cpu.generate(TICKETS, n=3, seed=1) and problems[0].method == "model"
    verdict, expected = (it.check(TICKETS, problems[0].text) for it in (on_cuda, on_cpu))
    assert verdict.agrees and verdict.confidence == pytest.approx(expected.confidence, abs=1e-3)


def test_disk_pluss_networks_learn(tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.training.plus.fitting._STEPS_PER_SAVE", 40)
    parts, system = load_bundle(model.PACKAGED_MODEL, CPU), parse(TICKETS)
    task, codec, reader_codec = Task.of(system, solve(system)), parts.codec, parts.checker.codec
    matches = parts.story_index.exact(task)[:20]
    pool = [codec.instance(match, task) for match in matches]
    equations = np.array(codec.encode_equations(task))
    writer_examples = [
        WriterExample(equations, at, np.array(it.pieces), np.array(it.pieces)) for at, it in enumerate(pool)
    ]
    reader_input = ReaderInput.of("40 tickets at $5 and $3 each brought in $180. How many were there of each?")
    reading = encode_reading(reader_input, system, system.unknowns, system.unknowns)
    reader_examples = [ReaderExample(np.array(reader_codec.encode(reader_input)), np.array(reading))]
    config = replace(parts.config, plus=replace(parts.config.plus, writer_steps=120, reader_steps=120))
    job = Job(config, replace(toy.TRAINING, device="cuda"), len(codec.vocabulary), tmp_path)
    _, writing = fit_writer(job, writer_examples, pool)
    _, reading = fit_reader(replace(job, vocabulary=len(reader_codec.vocabulary)), reader_examples)
    assert writing[-1]["generation"] < writing[0]["generation"] / 2
    assert reading[-1]["reading"] < reading[0]["reading"] / 2


def test_pool_scores_equal_bert_scores(tmp_path):
    """With a random encoder, so that nothing is downloaded."""
    texts = [row["text"] for row in toy.problems(12)]
    words = sorted({word.lower() for row in toy.problems(12) for word in row["tokens"]})
    (tmp_path / "vocab.txt").write_text("\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]))
    transformers.BertTokenizer(tmp_path / "vocab.txt", model_max_length=64).save_pretrained(tmp_path)
    sizes = {"hidden_size": 24, "num_hidden_layers": 2, "intermediate_size": 32}
    transformers.BertModel(transformers.BertConfig(len(words) + 5, **sizes)).save_pretrained(tmp_path)
    pairs = texts[:5] * len(texts), [text for text in texts for _ in range(5)]
    expected = BERTScorer(str(tmp_path), num_layers=2, device="cpu").score(*pairs)[2].view(len(texts), 5)
    found = torch.full_like(expected, torch.nan)
    for places, scores in PoolScorer(str(tmp_path), 2, CUDA).scores(texts, texts[:5]):
        found[places] = scores.cpu()
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)
