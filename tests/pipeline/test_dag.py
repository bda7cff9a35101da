"""dvc.yaml and params.yaml against the code. test_end_to_end.py runs the stages."""

import json
from dataclasses import asdict
from functools import cache

import pytest
import yaml

from pipeline import recipe
from pipeline.evaluation.experiments.row_params import SETTINGS_OF_SECTION
from pipeline.evaluation.reporting.page import ReportSettings
from tests.support.imports import ROOT, files_used

STAGES = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
SECTIONS = {**SETTINGS_OF_SECTION, "report": ReportSettings}


def is_within(file, dependency):
    return file == dependency or file.startswith(f"{dependency}/")


def is_code(dependency):
    return dependency.endswith(".py") or (ROOT / dependency / "__init__.py").is_file()


@cache
def code_of(stage):
    return files_used(f"pipeline.{stage}")


def stages_depending_on(file):
    return [name for name, stage in STAGES.items() if any(is_within(file, path) for path in stage["deps"])]


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_lists_all_the_code_that_it_imports(stage):
    assert [file for file in sorted(code_of(stage)) if stage not in stages_depending_on(file)] == []


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_imports_from_all_the_code_that_it_lists(stage):
    for dependency in filter(is_code, STAGES[stage]["deps"]):
        assert any(is_within(file, dependency) for file in code_of(stage)), dependency


@pytest.mark.parametrize(
    ("file", "stages"),
    [
        ("model/networks/disk/sketch.py", ["pretrain", "train", "generate", "evaluate", "report"]),
        ("pipeline/evaluation/metrics/meteor.py", ["evaluate", "report"]),
        ("pipeline/corpora/wayback.py", ["crawl", "filter", "split"]),
        ("model/cli/generate.py", []),
    ],
)
def test_a_change_to_the_code_reruns_no_slow_stage_for_nothing(file, stages):
    assert (ROOT / file).is_file()
    assert stages_depending_on(file) == stages


def test_only_generate_reads_the_decoding_params():
    assert [name for name, stage in STAGES.items() if "generate" in stage["params"]] == ["generate"]


@pytest.mark.parametrize(
    ("system", "section", "change", "retrains"),
    [
        ("disk", "plus", {"samples": 5}, False),
        ("disk", "bart", {"epochs": 5}, False),
        ("bart", "plus", {"samples": 5}, False),
        ("bart", "bart", {"epochs": 5}, True),
        ("disk-plus", "plus", {"writer_steps": 5}, True),
        ("disk-plus", "graph", {"max_phrase_tokens": 5}, True),
        ("disk-plus", "parse", {"constituency_model": "benepar_en3"}, True),
        ("disk-plus", "parse", {"workers": 1}, False),
    ],
)
def test_a_systems_own_params_retrain_that_system_alone(tmp_path, monkeypatch, system, section, change, retrains):
    def recipe_for(params):
        (tmp_path / "params.yaml").write_text(yaml.safe_dump({"model": {"name": system}, **params}))
        recipe.main()
        return json.loads(recipe.RECIPE.read_text())

    monkeypatch.chdir(tmp_path)
    assert section not in STAGES["train"]["params"]
    assert section in STAGES["recipe"]["params"]
    assert (recipe_for({section: change}) != recipe_for({})) == retrains


@pytest.mark.parametrize("section", SECTIONS)
def test_params_yaml_lists_every_setting(section):
    params = yaml.safe_load((ROOT / "params.yaml").read_text())
    assert set(params) == set(SECTIONS)
    assert set(params[section]) == set(asdict(SECTIONS[section]()))
