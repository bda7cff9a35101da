"""The `train` stage for disk-plus. It has no epochs and no validation, so its curves count saves."""

import shutil

import model
from model.config import ModelSettings
from model.errors import UserError
from model.plus.bundle import save_bundle
from model.plus.settings import PlusConfig, PlusSettings
from pipeline import plus, stories, syntax
from pipeline.graph import GraphSettings
from pipeline.plus.build import all_examples, build
from pipeline.plus.material import gather
from pipeline.plus.real_pairs import training_rows
from pipeline.stage import read_params
from pipeline.stories.frames import FOLDER
from pipeline.syntax.parsing import ParseSettings
from pipeline.tables import CHECKPOINT, PAIRS, SPLITS
from pipeline.training.curves import write_curves
from pipeline.training.progress import run_folder, source_files
from pipeline.training.settings import TrainSettings


def train_plus(network: ModelSettings, settings: TrainSettings) -> None:
    if settings.processes > 1:
        raise UserError("train.processes must be 1 for disk-plus, which trains its two networks side by side")
    config = PlusConfig(network, read_params("plus", PlusSettings))
    parsing, graph = read_params("parse", ParseSettings), read_params("graph", GraphSettings)
    inputs = [PAIRS.path, SPLITS.path, *sorted(FOLDER.rglob("*.yaml")), *source_files(model, plus, stories, syntax)]
    folder = run_folder(inputs, (config, settings, parsing, graph))
    material = gather(training_rows(), config.plus, parsing, graph)
    bundle, curves = build(material, all_examples(material), config, settings, folder)
    save_bundle(bundle, CHECKPOINT)
    write_curves([{"epoch": number, **losses} for number, losses in enumerate(curves, 1)])
    shutil.rmtree(folder, ignore_errors=True)
