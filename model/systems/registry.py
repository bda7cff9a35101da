"""Opening a checkpoint of any kind."""

from pathlib import Path

from ..common.devices import pick_device
from ..stories.corpus_index import CorpusIndex
from .checkpoint import load_checkpoint, load_retriever, system_in
from .neural import NeuralWriter
from .plus.parts import PlusParts, load_bundle


def load_system(folder: Path) -> PlusParts | NeuralWriter | CorpusIndex:
    name = system_in(folder)
    if name == "retrieval":
        return load_retriever(folder)
    return (load_bundle if name == "disk-plus" else load_checkpoint)(folder, pick_device())
