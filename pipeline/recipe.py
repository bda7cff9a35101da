"""Stage `recipe`: copy out the params that only some systems train with, if `model.name` is one of those.

DVC can't make a dependency conditional. `train` depends on this stage's file instead of on those params, so that a
change to `plus` or `bart` retrains no other system.
"""

from dataclasses import asdict
from pathlib import Path

from model.common.atomic import write_json
from model.networks.settings import ModelSettings
from model.systems.plus.settings import PlusSettings
from model.systems.registry import registration_of
from pipeline.common.stage import read_params, run
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.training.settings import BartSettings

RECIPE = Path("data/recipe.json")


def main() -> None:
    recipe = registration_of(read_params("model", ModelSettings).name).recipe
    params = {}
    if recipe == "pretrained":
        params["bart"] = asdict(read_params("bart", BartSettings))
    if recipe == "plus":
        params["plus"] = asdict(read_params("plus", PlusSettings))
        # disk-plus parses its own stories. The number of workers changes no result.
        params["parse"] = asdict(read_params("parse", ParseSettings))
        del params["parse"]["workers"]
        params["graph"] = asdict(read_params("graph", GraphSettings))
    write_json(RECIPE, params)


if __name__ == "__main__":
    run(main)
