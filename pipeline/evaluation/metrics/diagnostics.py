"""What DISK's matcher and domains have learned. These read the references, so nothing here may reach generation."""

import math
from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor

from model.common.devices import moved
from model.networks.disk.network import Disk
from model.networks.layout import pack
from model.systems.neural import NeuralWriter
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row

_AT_ONCE = 256
_TYPICAL_WORDS = 8


@torch.inference_mode()
def diagnose(writer: NeuralWriter, training: Sequence[Row], held_out: Sequence[Row], chosen: Sequence[int]) -> Row:
    """`chosen` holds the domain of each held-out problem's output."""
    network = writer.network.eval()
    if not isinstance(network, Disk):
        return {}
    texts = _texts(writer, training)
    found: Row = {"domains": _describe(writer, texts, _domains(network, texts, writer.device), chosen)}
    if pool := writer.encode_pool():
        places = {instance.id: place for place, instance in enumerate(pool.instances)}
        labels = torch.tensor([places[problem["match"]] for problem in held_out])
        systems = pack([writer.codec.encode_equations(as_pair(problem)[0]) for problem in held_out])
        equations = network.equation_encoder(moved(systems, writer.device))
        own = _domains(network, _texts(writer, held_out), writer.device)
        scores = {
            name: network.matcher(equations, network.domain_vectors.weight[domains], pool.keys).cpu()
            for name, domains in (("given_reference_domain", own), ("given_chosen_domain", list(chosen)))
        }
        uses = torch.tensor([places[problem["match"]] for problem in training]).bincount(minlength=len(places))
        scores["commonest_label"] = uses.expand(len(labels), -1)
        found["matcher"] = {name: ranking(it, labels) for name, it in scores.items()} | {"chance": chance(len(places))}
    return found


def ranking(scores: Tensor, labels: Tensor) -> Row:
    """Percentages. A tie counts against the label."""
    return _from_ranks((scores >= scores.gather(1, labels[:, None])).sum(1))


def chance(pool_size: int) -> Row:
    return _from_ranks(torch.arange(1, pool_size + 1))


def _from_ranks(ranks: Tensor) -> Row:
    figures = {"top1": ranks <= 1, "top5": ranks <= 5, "mrr": 1 / ranks}
    return {name: round(100 * values.double().mean().item(), 2) for name, values in figures.items()}


def _texts(writer: NeuralWriter, problems: Sequence[Row]) -> list[list[int]]:
    pairs = map(as_pair, problems)
    return [writer.codec.encode_text(tokens, system)[0][: writer.text_length] for system, tokens in pairs]


def _domains(network: Disk, texts: Sequence[list[int]], device: torch.device) -> list[int]:
    batches = (moved(pack(texts[start : start + _AT_ONCE]), device) for start in range(0, len(texts), _AT_ONCE))
    return [at for it in batches for at in network.summarizer(network.generator.embed(it))[0].argmax(1).tolist()]


def _describe(
    writer: NeuralWriter, texts: Sequence[list[int]], domains: Sequence[int], chosen: Sequence[int]
) -> list[Row]:
    """A typical word is common in the domain's training texts and rarer in the others'."""
    words, everywhere = writer.codec.text_vocabulary, Counter(piece for text in texts for piece in set(text))
    described = []
    for domain in range(writer.network.domains):
        members = [text for text, own in zip(texts, domains, strict=True) if own == domain]
        inside = Counter(piece for text in members for piece in set(text) if words[piece].isalpha())
        weights = {it: n * math.log(n / len(members) * len(texts) / everywhere[it]) for it, n in inside.items()}
        described.append(
            {
                "training_share": round(100 * len(members) / len(texts), 1),
                "output_share": round(100 * chosen.count(domain) / len(chosen), 1),
                "words": " ".join(
                    words[it] for it in sorted(weights, key=lambda it: (-weights[it], it))[:_TYPICAL_WORDS]
                ),
            }
        )
    return described
