"""The `train` stage for disk-plus: train it anew, or take the packaged networks."""

import shutil
from dataclasses import asdict, replace

import torch

from model import PACKAGED_MODEL
from model.common.errors import UserError
from model.networks.settings import ModelSettings
from model.stories.corpus_index import CorpusIndex, CorpusProblem
from model.stories.frames.frame import FOLDER
from model.systems.checkpoint import load_system_as, save_system
from model.systems.plus.parts import PlusParts
from model.systems.plus.settings import PlusConfig, PlusSettings
from model.systems.plus.system import DiskPlus
from pipeline.common.problems import as_pair
from pipeline.common.stage import read_params
from pipeline.common.tables import CHECKPOINT, PAIRS, SPLITS
from pipeline.corpora.settings import CrawlSettings, FilterSettings, SplitSettings
from pipeline.syntax.settings import GraphSettings, ParseSettings
from pipeline.synthesis.real_pairs import training_rows
from pipeline.synthesis.sources import gather_sources
from pipeline.synthesis.starter_frames import OWN_FRAMES
from pipeline.training.curves import write_curves
from pipeline.training.plus.build import Curves, Job, build_parts
from pipeline.training.progress import run_folder, source_files
from pipeline.training.settings import TrainSettings

# The `plus` params that don't shape training, and so may differ from the packaged model's.
_WRITING_PARAMS = """packaged precedents retrieval constraints checker fallbacks samples min_probability write_threshold
check_threshold edit_level""".split()


def train_plus(model: ModelSettings, settings: TrainSettings) -> None:
    config = PlusConfig(model=model, plus=read_params("plus", PlusSettings))
    if config.plus.packaged:
        _save(_packaged_parts(config), curves=[])
        return
    if settings.processes > 1:
        raise UserError("train.processes must be 1 for disk-plus, which trains its two networks side by side")

    parsing = read_params("parse", ParseSettings)
    graph = read_params("graph", GraphSettings)
    story_files = sorted([*FOLDER.parent.rglob("*.yaml"), *OWN_FRAMES.glob("*.y*ml")])
    folder = run_folder(
        inputs=[PAIRS.path, SPLITS.path, *story_files, *source_files()],
        settings=(config, settings, parsing, graph),
    )
    sources = gather_sources(training_rows(), settings=config.plus, parsing=parsing, graph=graph)
    parts, curves = build_parts(sources, Job(config=config, settings=settings, folder=folder))
    _save(parts, curves)
    shutil.rmtree(folder, ignore_errors=True)


def _packaged_parts(config: PlusConfig) -> PlusParts:
    """Return the packaged model with these params. Those that shape training must be the ones it was trained with."""
    _refuse_seen_test_items()
    parts = load_system_as(DiskPlus, PACKAGED_MODEL, torch.device("cpu")).parts
    asked = asdict(config)
    for section, trained_with in asdict(parts.config).items():
        for key, value in trained_with.items():
            if asked[section][key] != value and key not in _WRITING_PARAMS:
                raise UserError(f"the packaged model was trained with {section}.{key}={value}; set plus.packaged=false")
    return replace(parts, config=config)


def _refuse_seen_test_items() -> None:
    """The packaged model has seen the default training split of `public`, so another split may test on part of it."""
    crawl = read_params("crawl", CrawlSettings)
    if crawl.corpus not in ("dolphin", "public"):
        return
    is_the_default_split = (
        crawl == CrawlSettings(corpus="public", file=crawl.file)
        and read_params("filter", FilterSettings) == FilterSettings()
        and read_params("split", SplitSettings) == SplitSettings()
    )
    if not is_the_default_split:
        raise UserError("the packaged model may have been trained on this split's test items; set plus.packaged=false")


def _save(parts: PlusParts, curves: Curves) -> None:
    if parts.config.plus.precedents:
        problems = []
        for row in training_rows():
            system, tokens = as_pair(row)
            problems.append(CorpusProblem.of(row["id"], system, tokens))
        parts = replace(parts, corpus_index=CorpusIndex(problems))
    save_system(DiskPlus(parts), CHECKPOINT)
    write_curves(curves)
