"""Every system, by its `model.name`. Classes are named as text, so that using one system imports no other."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from ..common.errors import UserError

if TYPE_CHECKING:
    from ..networks.base import Network
    from .base import ProblemWriter

# How the pipeline trains a system: see pipeline/training/recipes.py.
Recipe = Literal["network", "pretrained", "pairs", "fixed", "plus", "edit"]


@dataclass(frozen=True)
class Registration:
    """Classes are written as `module:Class`, with the module's path from the top of this package."""

    network: str | None = None
    writer: str = "systems.neural:NeuralWriter"
    recipe: Recipe = "network"


SYSTEMS = {
    "disk": Registration(network="networks.disk.network:Disk"),
    "disk-edit": Registration(
        network="networks.disk.edit:DiskEdit", writer="systems.disk_edit.writer:EditWriter", recipe="edit"
    ),
    "disk-plus": Registration(writer="systems.plus.system:DiskPlus", recipe="plus"),
    "transformer": Registration(network="networks.baselines.transformer:Transformer"),
    "seq2seq": Registration(network="networks.baselines.seq2seq:Seq2seq"),
    "seqgan": Registration(network="networks.baselines.seqgan:SeqGan"),
    "deepgcn": Registration(network="networks.baselines.deepgcn:DeepGcn"),
    "dualcg": Registration(network="networks.baselines.dualcg:DualCg"),
    "bart": Registration(network="networks.baselines.bart:Bart", recipe="pretrained"),
    "encoder-decoder": Registration(writer="systems.encoder_decoder:EncoderDecoderWriter", recipe="pretrained"),
    "retrieval": Registration(writer="systems.retrieval:RetrievalWriter", recipe="pairs"),
    "fixed-text": Registration(writer="systems.fixed_text:FixedText", recipe="fixed"),
}


def registration_of(name: str) -> Registration:
    if name not in SYSTEMS:
        raise UserError(f"model.name is {name!r}; choose from {', '.join(SYSTEMS)}")
    return SYSTEMS[name]


def writer_class(name: str) -> "type[ProblemWriter]":
    return _imported(registration_of(name).writer)


def network_class(name: str) -> "type[Network]":
    path = registration_of(name).network
    if path is None:
        raise UserError(f'{name} is registered with no network; give it network=, or recipe="pairs" and a writer')
    return _imported(path)


def _imported(path: str) -> Any:
    module_name, class_name = path.split(":")
    return getattr(import_module(f"..{module_name}", __package__), class_name)
