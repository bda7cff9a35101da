"""A row's overrides beside params.yaml: applying them, spelling them for DVC, and finding a result that has them."""

import json

import yaml

from model.common.errors import UserError
from pipeline.common.stage import PARAMS
from pipeline.evaluation.experiments.rows import Overrides
from pipeline.evaluation.results import Params, folder_for


def params_with(overrides: Overrides) -> Params:
    """Return the contents of params.yaml, with the overrides applied."""
    params = yaml.safe_load(PARAMS.read_bytes())
    for name, value in overrides.items():
        section, _, key = name.partition(".")
        if key not in params.get(section, {}):
            raise UserError(f"{name} is not in {PARAMS}")
        params[section][key] = value
    return params


def assignments(overrides: Overrides) -> list[str]:
    """Return the overrides as DVC's `-S` takes them, such as `model.qcg=false`."""
    texts = []
    for name, value in overrides.items():
        spelled = value if isinstance(value, str) else json.dumps(value)
        texts.append(f"{name}={spelled}")
    return texts


def is_finished(row: str, overrides: Overrides) -> bool:
    """Tell whether the row has a result, and every param that it recorded has the value now asked for.

    A param that is newer than the result is not compared.
    """
    params = params_with(overrides)
    if params["crawl"]["corpus"] == "file" or "crawl.pages" in overrides:
        return False  # a result records no local path, so it may come from other files

    path = folder_for(params) / f"{row}.json"
    try:
        recorded = json.loads(path.read_bytes())["params"]
    except (FileNotFoundError, ValueError, KeyError):
        return False

    for section, recorded_values in recorded.items():
        asked = params.get(section, {})
        for key, value in recorded_values.items():
            if key in asked and asked[key] != value:
                return False
    return True
