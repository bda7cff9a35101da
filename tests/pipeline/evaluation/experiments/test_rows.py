import shutil
from pathlib import Path

import pytest
import yaml
from dvc.utils.hydra import apply_overrides

from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from pipeline.evaluation.experiments.own_rows import RowList
from pipeline.evaluation.experiments.row_params import assignments, params_with
from pipeline.evaluation.experiments.rows import SYSTEMS, overrides
from pipeline.training.recipes import train_plus
from pipeline.training.settings import TrainSettings
from tests.support.imports import ROOT

ROWS = RowList.built_in().rows


def test_every_row_has_params_of_its_own():
    assert set(SYSTEMS) < set(ROWS)
    assert len({str(overrides(row)) for row in ROWS}) == len(ROWS)


@pytest.mark.parametrize("row", ["disk", "disk-as-written"])
def test_a_row_validates_with_the_search_that_it_is_tested_with(row, monkeypatch):
    monkeypatch.chdir(ROOT)
    params = params_with(overrides(row))
    assert TrainSettings(**params["train"]).validation_search() == SearchSettings(**params["generate"])


@pytest.mark.parametrize("row", ["disk-as-written", "disk-plus"])
def test_dvc_can_apply_a_row_to_params_that_lack_its_settings(tmp_path, monkeypatch, row):
    monkeypatch.chdir(tmp_path)
    Path("params.yaml").write_text(yaml.safe_dump({"crawl": {"corpus": "starter"}, "train": {"epochs": 1}}))
    expected = params_with(overrides(row))
    apply_overrides("params.yaml", assignments(overrides(row)))
    assert yaml.safe_load(Path("params.yaml").read_text()) == expected


def test_the_first_releases_params_serve_for_every_row(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/release/v1/params.yaml", "params.yaml")
    params = {row: params_with(overrides(row)) for row in ROWS}
    assert params["disk-as-written"]["train"]["validation_length_reward"] == 0


@pytest.mark.parametrize("name", ["train.epoch", "training.epochs", "epochs"])
def test_a_misspelt_param_is_refused(monkeypatch, name):
    monkeypatch.chdir(ROOT)
    with pytest.raises(UserError, match=f"^{name} is not in params.yaml"):
        params_with({name: 3})


@pytest.mark.slow
@pytest.mark.parametrize(
    "params", [{"crawl": {"corpus": "dolphin"}}, {"crawl": {"corpus": "public"}, "split": {"seed": 1}}]
)
def test_the_packaged_model_is_never_tested_on_a_split_that_it_may_have_seen(tmp_path, monkeypatch, params):
    monkeypatch.chdir(tmp_path)
    Path("params.yaml").write_text(yaml.safe_dump(params | {"plus": {"packaged": True}}))
    with pytest.raises(UserError, match="may have been trained on"):
        train_plus(ModelSettings(name="disk-plus"), TrainSettings())
