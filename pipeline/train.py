"""Stage `train`: fit the system that `model.name` names, and write its checkpoint and curves."""

from model.networks.settings import ModelSettings
from model.systems.registry import registration_of
from pipeline.common.stage import read_params, run
from pipeline.training.recipes import RECIPES
from pipeline.training.settings import TrainSettings


def main() -> None:
    model = read_params("model", ModelSettings)
    train = RECIPES[registration_of(model.name).recipe]
    train(model, read_params("train", TrainSettings))


if __name__ == "__main__":
    run(main)
