"""Train on the toy task, alone or under torchrun, and save what came out to the folder TOY_FOLDER."""

import json
import os
from dataclasses import replace
from pathlib import Path

import torch

from pipeline.training.distributed import DistributedContext
from tests.support import toy


def run(folder, changes, distributed):
    # 33 examples in batches of 11, which two processes can't share evenly.
    _, progress = toy.train(
        folder,
        model=replace(toy.MODEL, **changes),
        data=toy.corpus(45),
        distributed=distributed,
        epochs=2,
        batch_size=11,
        learning_rate=1e-3,
    )
    return progress


if __name__ == "__main__":
    distributed = DistributedContext.join(torch.device("cpu"))
    for name, changes in json.loads(os.environ["TOY_MODELS"]).items():
        run(Path(os.environ["TOY_FOLDER"]) / name, changes, distributed)
    distributed.leave()
