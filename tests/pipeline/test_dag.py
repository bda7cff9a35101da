from dataclasses import asdict

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml

from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from model.systems.plus.settings import PlusSettings
from pipeline.common.tables import POOL, TABLES
from pipeline.corpora.settings import CrawlSettings, FilterSettings, LabelSettings, SplitSettings
from pipeline.evaluation.export import PAPER_RECIPE, system_name
from pipeline.evaluation.settings import EvaluateSettings
from pipeline.report import ReportSettings
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.training.pretrained import BartSettings
from pipeline.training.settings import TrainSettings
from tests.support.imports import ROOT, files_used

STAGES = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
SECTIONS = {
    "crawl": CrawlSettings,
    "filter": FilterSettings,
    "split": SplitSettings,
    "parse": ParseSettings,
    "graph": GraphSettings,
    "label": LabelSettings,
    "model": ModelSettings,
    "train": TrainSettings,
    "bart": BartSettings,
    "report": ReportSettings,
    "plus": PlusSettings,
    "generate": SearchSettings,
    "evaluate": EvaluateSettings,
}


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_lists_exactly_the_code_it_imports(stage):
    paths = [ROOT / dependency for dependency in STAGES[stage]["deps"]]
    files = {
        file for path in paths for file in (path.glob("*.py") if path.is_dir() else [path]) if file.suffix == ".py"
    }
    listed, used = {file.relative_to(ROOT).as_posix() for file in files}, files_used(f"pipeline.{stage}")
    assert used <= listed
    assert all(name.endswith(("__init__.py", "torchrun.py")) for name in listed - used)


def test_params_yaml_lists_every_setting():
    params = yaml.safe_load((ROOT / "params.yaml").read_text())
    assert {name: set(keys) for name, keys in params.items()} == {
        n: set(asdict(kind())) for n, kind in SECTIONS.items()
    }


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_column_is_documented(table):
    section = (ROOT / "docs/tables.md").read_text().split(f"## {table.name}\n")[1].split("\n## ")[0]
    assert [column for column in table.columns if f"`{column}`" not in section and column != "id"] == []


def test_a_missing_damaged_or_newer_table_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match="dvc repro label"):
        POOL.read()
    POOL.write([{"id": "a"}])
    POOL.path.write_bytes(POOL.path.read_bytes()[:-5])
    with pytest.raises(UserError, match="damaged"):
        POOL.read()
    pq.write_table(pa.table({"id": ["a"]}, metadata={"disk_mwp.format_version": "99"}), POOL.path)
    with pytest.raises(UserError, match="newer"):
        POOL.read()


@pytest.mark.parametrize(
    ("model", "name"),
    [({}, "disk"), ({"qcg": False}, "no-qcg"), ({"sketch": False}, "no-cs"), ({"name": "transformer"}, "transformer")],
)
def test_exported_systems_are_named_by_their_params(model, name):
    params = {section: asdict(kind()) for section, kind in SECTIONS.items()}
    assert system_name(params | {"model": params["model"] | model}) == name


def test_a_changed_recipe_never_overwrites_the_standard_system():
    params = {"model": {"slots": False}, "train": dict(PAPER_RECIPE), "generate": {}}
    assert system_name(params) == "disk-as-written"
    with pytest.raises(UserError, match="--name"):
        system_name(params | {"model": {}})
