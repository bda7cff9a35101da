"""Stage `pretrain`: disk-edit's first weights, from edits of our own stories. Other systems get an empty folder."""

from model.common.atomic import write_json
from model.networks.settings import ModelSettings
from model.systems.registry import registration_of
from pipeline.common.stage import read_params, run
from pipeline.common.tables import PRETRAINED


def main() -> None:
    model = read_params("model", ModelSettings)
    if registration_of(model.name).recipe != "edit":
        write_json(PRETRAINED / "config.json", {})
        return
    from pipeline.training.edit.pretraining import pretrain  # the other systems need not wait for torch

    pretrain(model)


if __name__ == "__main__":
    run(main)
