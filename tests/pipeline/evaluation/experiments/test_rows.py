from pathlib import Path

import pytest
import yaml

from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from pipeline.evaluation.experiments.row_params import params_with
from pipeline.evaluation.experiments.rows import ROWS, SYSTEMS, overrides
from pipeline.training.recipes import train_plus
from pipeline.training.settings import TrainSettings
from tests.support.imports import ROOT


def test_every_row_has_params_of_its_own():
    assert set(SYSTEMS) < set(ROWS)
    assert len({str(overrides(row)) for row in ROWS}) == len(ROWS)


@pytest.mark.parametrize("row", ["disk", "disk-as-written"])
def test_a_row_validates_with_the_search_that_it_is_tested_with(row, monkeypatch):
    monkeypatch.chdir(ROOT)
    params = params_with(overrides(row))
    assert TrainSettings(**params["train"]).validation_search() == SearchSettings(**params["generate"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "params", [{"crawl": {"corpus": "dolphin"}}, {"crawl": {"corpus": "public"}, "split": {"seed": 1}}]
)
def test_the_packaged_model_is_never_tested_on_a_split_that_it_may_have_seen(tmp_path, monkeypatch, params):
    monkeypatch.chdir(tmp_path)
    Path("params.yaml").write_text(yaml.safe_dump(params | {"plus": {"packaged": True}}))
    with pytest.raises(UserError, match="may have been trained on"):
        train_plus(ModelSettings(name="disk-plus"), TrainSettings())
