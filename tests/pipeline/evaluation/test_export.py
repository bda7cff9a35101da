from dataclasses import asdict

import pytest

from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from pipeline.evaluation.experiments.rows import ABLATIONS, BASELINES, overrides
from pipeline.evaluation.export import system_name
from pipeline.training.settings import TrainSettings

# The released command for the paper's recipe, which has none of the `train.validation_*` keys.
RELEASED_RECIPE = {
    "model.slots": False,
    "model.domain_prior": False,
    "train.hard_domains": False,
    "train.own_pick_rate": 0,
    "train.cluster_epochs": 0,
    "train.matcher_negatives": None,
    "generate.length_normalize": False,
    "generate.length_reward": 0,
}


def defaults_with(changes):
    params = {"model": asdict(ModelSettings()), "train": asdict(TrainSettings()), "generate": asdict(SearchSettings())}
    for name, value in changes.items():
        section, key = name.split(".")
        params.setdefault(section, {})[key] = value
    return params


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({}, "disk"),
        ({"model.qcg": False}, "no-qcg"),
        ({"model.sketch": False}, "no-cs"),
        ({"model.sketch": False, "model.slots": False}, "no-cs-no-slots"),
        ({"model.name": "transformer"}, "transformer"),
        ({"model.name": "transformer", "model.slots": False}, "transformer-no-slots"),
        (RELEASED_RECIPE, "disk-as-written"),
    ],
)
def test_exported_systems_are_named_by_their_params(changes, name):
    assert system_name(defaults_with(changes)) == name


@pytest.mark.parametrize("row", [*BASELINES, *ABLATIONS, "disk", "disk-as-written", "disk-plus"])
def test_a_rows_params_are_exported_under_the_rows_name(row):
    assert system_name(defaults_with(overrides(row))) == row


def test_a_param_that_is_left_out_counts_as_its_default():
    assert system_name({"model": {"qcg": False}, "train": {}, "generate": {}}) == "no-qcg"


def test_a_changed_recipe_never_overwrites_the_standard_system():
    with pytest.raises(UserError, match="--name"):
        system_name(defaults_with(RELEASED_RECIPE | {"model.slots": True}))
