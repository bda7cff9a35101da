"""Every network on a GPU, with the CPU as the reference."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers
from bert_score import BERTScorer

import model
from model.algebra import parse, solve
from model.api import ProblemGenerator, solve_equations
from model.stories.task import Task
from model.systems.checkpoint import load_system, save_system
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.checker.readings import encode_reading
from model.systems.plus.rewording import reword
from model.systems.plus.stored_stories import fitting_stories
from pipeline.evaluation.metrics.bertscore import PoolScorer
from pipeline.synthesis.examples import ReaderExample, WriterExample
from pipeline.training.distributed import DistributedContext
from pipeline.training.plus.build import Job, fit_reader, fit_writer
from pipeline.training.trainer import Trainer
from tests.support import toy

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
CPU, CUDA = torch.device("cpu"), torch.device("cuda")
ON_GPU = DistributedContext(CUDA)
NETWORKS = ("disk", "transformer", "seq2seq", "seqgan", "deepgcn", "dualcg")
TICKETS = "x + y = 40; 5x + 3y = 180"


@pytest.mark.parametrize("name", NETWORKS)
def test_a_step_never_synchronises(name):
    """seqgan is in its likelihood phase: its roll-outs do read back, to stop when all have ended."""
    task = toy.task(replace(toy.MODEL, name=name, dropout=0.1), distributed=ON_GPU, epochs=12)
    trainer = Trainer(task, ON_GPU)
    first, second, *_ = task.steps(epoch=4)
    trainer.step(first)
    torch.cuda.set_sync_debug_mode("error")
    try:
        sums = trainer.step(second)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert sums["generation"].isfinite()


@pytest.mark.parametrize("name", NETWORKS)
def test_it_learns_the_toy_task_and_writes_the_same_on_both_devices(name, tmp_path):
    network = replace(toy.MODEL, name=name, adversarial_epochs=1, rollouts=1)
    writer, _ = toy.train(
        tmp_path, network, distributed=ON_GPU, epochs=30, min_epochs=30, batch_size=8, validation_sample=1
    )
    save_system(writer, tmp_path / "checkpoint")
    for device in (CPU, CUDA):
        (problem,) = ProblemGenerator(load_system(tmp_path / "checkpoint", device)).generate("x = 97*24")
        assert problem.text == toy.STORIES["x = {a}*{b}"].format(a=97, b=24)


def checked_rewordings(generator):
    """Call the networks directly, since `generate` prefers stories that need none."""
    equations = solve_equations(TICKETS)
    task = Task.of(equations.system, equations.solutions)
    parts = generator._writer.parts
    matches = fitting_stories(parts.story_index, equations, task)[:8]
    problems = reword(parts, equations=equations, task=task, matches=matches, rng=np.random.default_rng(1))
    return [problem.text for problem in problems if problem.checked]


def test_the_packaged_model_writes_and_checks_the_same_on_both_devices():
    on_cpu = ProblemGenerator(load_system(model.PACKAGED_MODEL, CPU))
    on_cuda = ProblemGenerator(load_system(model.PACKAGED_MODEL, CUDA))
    texts = checked_rewordings(on_cuda)
    assert texts
    assert texts == checked_rewordings(on_cpu)
    verdict = on_cuda.check(TICKETS, texts[0])
    assert verdict.confidence > 0
    assert verdict.confidence == pytest.approx(on_cpu.check(TICKETS, texts[0]).confidence, abs=1e-3)


@pytest.fixture
def parts():
    return load_system(model.PACKAGED_MODEL, CPU).parts


@pytest.fixture
def job(parts, tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.training.fixed_steps.STEPS_PER_EPOCH", 40)
    config = replace(parts.config, plus=replace(parts.config.plus, writer_steps=120, reader_steps=120))
    return Job(config, replace(toy.TRAINING, device="cuda"), tmp_path)


def test_disk_pluss_writer_learns(parts, job):
    system = parse(TICKETS)
    task = Task.of(system, solve(system))
    pool = [parts.codec.instance(match, task) for match in parts.story_index.exact(task)[:20]]
    equations = np.array(parts.codec.encode_equations(task))
    examples = []
    for index, instance in enumerate(pool):
        examples.append(WriterExample(equations, index, np.array(instance.pieces), np.array(instance.pieces)))
    curves = fit_writer(job, len(parts.codec.vocabulary), examples, pool).curves
    assert curves[-1]["generation"] < curves[0]["generation"] / 2


def test_disk_pluss_reader_learns(parts, job):
    system = parse(TICKETS)
    codec = parts.checker.codec
    text = ReaderInput.of("40 tickets at $5 and $3 each brought in $180. How many were there of each?")
    reading = encode_reading(text, system, system.unknowns, system.unknowns)
    examples = [ReaderExample(np.array(codec.encode(text)), np.array(reading))]
    curves = fit_reader(job, len(codec.vocabulary), examples).curves
    assert curves[-1]["reading"] < curves[0]["reading"] / 2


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
    computed = torch.full_like(expected, torch.nan)
    for places, scores in PoolScorer(str(tmp_path), 2, CUDA).scores(texts, texts[:5]):
        computed[places] = scores.cpu()
    torch.testing.assert_close(computed, expected, atol=1e-4, rtol=0)
