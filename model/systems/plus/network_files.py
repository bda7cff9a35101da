"""The files of disk-plus's networks. Most problems need no network, so this is imported only when one does."""

import torch
from torch import Tensor, nn

from ..base import Files
from .checker.reader import Reader
from .checker.readings import ReaderCodec
from .checker.verdicts import Checker
from .parts import Networks, TrainingPhrases
from .settings import PlusConfig
from .writer.coherence import WordLists
from .writer.network import WriterNetwork


def networks_to_files(networks: Networks) -> Files:
    phrases = networks.training_phrases
    return {
        "writer.safetensors": _half_precision(networks.writer),
        "reader.safetensors": _half_precision(networks.checker.reader),
        "habits.safetensors": {
            "phrases": torch.from_numpy(phrases.phrases),
            "patterns": torch.from_numpy(phrases.patterns),
            "fingerprints": torch.from_numpy(phrases.fingerprints),
        },
    }


@torch.inference_mode(False)  # the first use may come from within it
def networks_from_files(files: Files, config: PlusConfig, word_lists: WordLists, device: torch.device) -> Networks:
    vocabulary = files["vocabulary.json"]
    reader_codec = ReaderCodec(**vocabulary["reader"])
    # Building a network draws its first weights, which must not disturb the caller's random numbers.
    with torch.random.fork_rng([]):
        writer = WriterNetwork(config, len(vocabulary["writer"]["vocabulary"]))
        reader = Reader(config, len(reader_codec.vocabulary))
    # The writer of version 0.1.0 had no marks. Those that add nothing leave it as it was.
    no_marks = {"marks.weight": torch.zeros_like(writer.marks.weight)}
    writer.load_state_dict(no_marks | files["writer.safetensors"])
    reader.load_state_dict(files["reader.safetensors"])

    hashes = files["habits.safetensors"]
    return Networks(
        writer=writer.to(device).eval(),
        checker=Checker(reader.to(device).eval(), reader_codec),
        training_phrases=TrainingPhrases(
            word_lists=word_lists,
            phrases=hashes["phrases"].numpy(),
            patterns=hashes["patterns"].numpy(),
            fingerprints=hashes["fingerprints"].numpy(),
        ),
    )


def _half_precision(network: nn.Module) -> dict[str, Tensor]:
    weights = {}
    for name, weight in network.state_dict().items():
        weights[name] = weight.to("cpu", torch.float16, copy=True)
    return weights
