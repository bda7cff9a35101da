from dataclasses import replace

import pandas as pd
import pytest
import torch

from model.algebra import parse
from model.common.errors import UserError
from model.networks.settings import SearchSettings
from pipeline.evaluation.sketches import MATCHERS, outputs_by_sketch
from tests.release import support
from tests.support import toy

SEARCH = SearchSettings(beam=1)
PROBLEMS = toy.problems()[-6:]


@pytest.fixture(scope="module")
def writer():
    """Its weights are large and random, so that every input changes what it writes."""
    writer = toy.writer(toy.corpus(), domains=1)
    for weight in writer.network.generator.layers.parameters():
        weight.detach().normal_(generator=torch.Generator().manual_seed(weight.numel()))
    return writer


def test_a_label_that_is_the_matchers_pick_gives_the_matchers_output(writer):
    written = writer.write_candidates([parse(problem["equations"]) for problem in PROBLEMS], SEARCH)
    relabelled = [problem | {"match": best.instance} for problem, (best,) in zip(PROBLEMS, written, strict=True)]
    outputs = outputs_by_sketch(writer, relabelled, search=SEARCH, seed=0)
    assert outputs["labelled"] == outputs[MATCHERS]


def test_each_kind_of_sketch_reaches_the_decoder(writer):
    outputs = outputs_by_sketch(writer, PROBLEMS, search=SEARCH, seed=0)
    assert len({tuple(texts) for texts in outputs.values()}) == 4


def test_the_empty_sketch_owes_nothing_to_the_pool(writer):
    garbled = writer.with_pool([replace(instance, pieces=instance.pieces[::-1]) for instance in writer.pool])
    before, after = (outputs_by_sketch(each, PROBLEMS, search=SEARCH, seed=0) for each in (writer, garbled))
    assert after["empty"] == before["empty"]
    assert after["labelled"] != before["labelled"]


def test_a_model_without_a_sketch_is_refused():
    with pytest.raises(UserError, match="has no fixed pool"):
        outputs_by_sketch(toy.writer(toy.corpus(), sketch=False), PROBLEMS, search=SEARCH, seed=0)


def test_labels_of_another_pool_are_refused(writer):
    with pytest.raises(UserError, match="pool lacks"):
        outputs_by_sketch(writer, [PROBLEMS[0] | {"match": "other.1"}], search=SEARCH, seed=0)


@pytest.mark.slow
def test_the_command_scores_the_validation_split_whatever_the_params_say(tmp_path):
    outcome = support.python_m("pipeline.sketches", folder=support.lay_out_workspace(tmp_path, support.tiny_params()))
    assert outcome.status == 0, outcome.messages
    size = (pd.read_parquet(tmp_path / "data/splits.parquet").split == "validation").sum()
    assert f"{size} synthetic validation items" in outcome.output
    assert [line.split(" | ")[0] for line in outcome.output.splitlines()[-4:]] == [
        f"| {sketch}" for sketch in ("labelled", MATCHERS, "random", "empty")
    ]
