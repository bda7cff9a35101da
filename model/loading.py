"""Opening a checkpoint of any kind."""

from pathlib import Path

from .baselines.retrieval import Retriever
from .checkpoint import load_checkpoint, load_retriever, system_in
from .devices import pick_device
from .plus.bundle import Bundle, load_bundle
from .writer import Writer


def load_system(folder: Path) -> Bundle | Writer | Retriever:
    name = system_in(folder)
    if name == "retrieval":
        return load_retriever(folder)
    return (load_bundle if name == "disk-plus" else load_checkpoint)(folder, pick_device())
