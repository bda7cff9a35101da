"""A row's overrides beside params.yaml: applying them, spelling them for DVC, and finding a result that has them."""

import json
from dataclasses import fields

import yaml

from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from model.systems.plus.settings import PlusSettings
from pipeline.common.stage import PARAMS
from pipeline.corpora.settings import CrawlSettings, FilterSettings, LabelSettings, SplitSettings
from pipeline.evaluation.experiments.rows import Overrides
from pipeline.evaluation.results import Params, folder_for
from pipeline.evaluation.settings import EvaluateSettings
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.training.settings import BartSettings, TrainSettings

# The sections that a row's stages read. A setting that params.yaml lacks, as an older one may, takes its default.
SETTINGS_OF_SECTION: dict[str, type] = {
    "crawl": CrawlSettings,
    "filter": FilterSettings,
    "split": SplitSettings,
    "parse": ParseSettings,
    "graph": GraphSettings,
    "label": LabelSettings,
    "model": ModelSettings,
    "train": TrainSettings,
    "bart": BartSettings,
    "plus": PlusSettings,
    "generate": SearchSettings,
    "evaluate": EvaluateSettings,
}
# These say how disk-edit treats its instance, and change no other system's outputs.
_EDITING_PARAMS = {"generate.edit_level", "generate.misfit_edit_level", "generate.finalists", "generate.finished_edits"}


def params_with(overrides: Overrides) -> Params:
    """Return the contents of params.yaml, with the overrides applied."""
    params = yaml.safe_load(PARAMS.read_bytes())
    for name, value in overrides.items():
        section, _, key = name.partition(".")
        if key not in params.get(section, {}) and not _is_setting(section, key):
            raise UserError(f"{name} is not in {PARAMS}")
        params.setdefault(section, {})[key] = value
    return params


def _is_setting(section: str, key: str) -> bool:
    if section not in SETTINGS_OF_SECTION:
        return False
    return any(setting.name == key for setting in fields(SETTINGS_OF_SECTION[section]))


def assignments(overrides: Overrides) -> list[str]:
    """Return the overrides as DVC's `-S` takes them, such as `model.qcg=false`.

    DVC adds a setting that params.yaml lacks only if a `+` precedes its name.
    """
    params = yaml.safe_load(PARAMS.read_bytes())
    texts = []
    for name, value in overrides.items():
        section, _, key = name.partition(".")
        is_new = key not in params.get(section, {}) and _is_setting(section, key)
        prefix = "+" if is_new else ""
        spelled = value if isinstance(value, str) else json.dumps(value)
        texts.append(f"{prefix}{name}={spelled}")
    return texts


def is_finished(row: str, overrides: Overrides) -> bool:
    """Tell whether the row has a result, and every param that it recorded has the value now asked for.

    A param that is newer than the result is not compared, and nor is one on editing, for a system that doesn't edit.
    """
    params = params_with(overrides)
    if params["crawl"]["corpus"] == "file" or "crawl.pages" in overrides:
        return False  # a result records no local path, so it may come from other files

    path = folder_for(params) / f"{row}.json"
    try:
        recorded = json.loads(path.read_bytes())["params"]
    except (FileNotFoundError, ValueError, KeyError):
        return False

    if "model" not in recorded:
        return False  # it was scored from a file of outputs

    edits = recorded["model"].get("name") == "disk-edit" and recorded["model"].get("sketch", True)
    for section, recorded_values in recorded.items():
        asked = params.get(section, {})
        for key, value in recorded_values.items():
            if f"{section}.{key}" in _EDITING_PARAMS and not edits:
                continue
            if key in asked and asked[key] != value:
                return False
    return True
