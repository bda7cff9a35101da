"""The `train` stage for disk-plus. It has no epochs and no validation, so its curves count saves."""

import shutil
from dataclasses import asdict, replace

import torch

import model
from model.common.errors import UserError
from model.networks.settings import ModelSettings
from model.stories.corpus_index import CorpusIndex, CorpusProblem
from model.systems.plus.parts import PlusParts, load_bundle, save_bundle
from model.systems.plus.settings import PlusConfig, PlusSettings
from pipeline.common.problems import as_pair
from pipeline.common.stage import read_params
from pipeline.common.tables import CHECKPOINT, PAIRS, SPLITS
from pipeline.corpora.settings import CrawlSettings, FilterSettings, SplitSettings
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.synthesis.material import gather
from pipeline.synthesis.real_pairs import training_rows
from pipeline.synthesis.stories.frames import FOLDER
from pipeline.training.curves import write_curves
from pipeline.training.plus.build import all_examples, build
from pipeline.training.progress import run_folder, source_files
from pipeline.training.settings import TrainSettings

_WRITING = """packaged precedents retrieval constraints checker fallbacks samples min_probability write_threshold
check_threshold""".split()


def train_plus(network: ModelSettings, settings: TrainSettings) -> None:
    config = PlusConfig(network, read_params("plus", PlusSettings))
    if config.plus.packaged:
        _save(_packaged(config), [])
        return
    if settings.processes > 1:
        raise UserError("train.processes must be 1 for disk-plus, which trains its two networks side by side")
    parsing, graph = read_params("parse", ParseSettings), read_params("graph", GraphSettings)
    inputs = [PAIRS.path, SPLITS.path, *sorted(FOLDER.rglob("*.yaml")), *source_files()]
    folder = run_folder(inputs, (config, settings, parsing, graph))
    material = gather(training_rows(), config.plus, parsing, graph)
    _save(*build(material, all_examples(material), config, settings, folder))
    shutil.rmtree(folder, ignore_errors=True)


def _packaged(config: PlusConfig) -> PlusParts:
    """With the params that act when writing. Those that shape training must be the ones that it was trained with."""
    _refuse_seen_test_items()
    parts = load_bundle(model.PACKAGED_MODEL, torch.device("cpu"))
    for section, asked in asdict(config).items():
        for key, value in asdict(parts.config)[section].items():
            if asked[key] != value and key not in _WRITING:
                raise UserError(f"the packaged model was trained with {section}.{key}={value}; set plus.packaged=false")
    return replace(parts, config=config)


def _refuse_seen_test_items() -> None:
    """The packaged model has seen the default training split of `public`, so another split may test on part of it."""
    crawl = read_params("crawl", CrawlSettings)
    is_default = (read_params("filter", FilterSettings), read_params("split", SplitSettings)) == (
        FilterSettings(),
        SplitSettings(),
    )
    is_same = is_default and crawl == replace(CrawlSettings(), corpus="public", file=crawl.file)
    if crawl.corpus in ("dolphin", "public") and not is_same:
        raise UserError("the packaged model may have been trained on this split's test items; set plus.packaged=false")


def _save(parts: PlusParts, curves: list[dict[str, float]]) -> None:
    if parts.config.plus.precedents:
        rows = training_rows()
        parts = replace(parts, precedents=CorpusIndex([CorpusProblem.of(row["id"], *as_pair(row)) for row in rows]))
    save_bundle(parts, CHECKPOINT)
    write_curves([{"epoch": number, **losses} for number, losses in enumerate(curves, 1)])
