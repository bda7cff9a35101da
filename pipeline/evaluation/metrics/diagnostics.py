"""What DISK's matcher and domains have learned. These read the references, so nothing here may reach generation."""

import math
from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor

from model.common.devices import moved
from model.networks.base import EncodedPool
from model.networks.layout import pack
from model.systems.disk_internals import DiskInternals
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row

_TEXTS_PER_BATCH = 256
_TYPICAL_WORDS = 8


@torch.inference_mode()
def diagnose(
    disk: DiskInternals, training: Sequence[Row], held_out: Sequence[Row], chosen_domains: Sequence[int]
) -> Row:
    """Describe the domains, and rate the matcher. `chosen_domains` has the domain of each held-out problem's output."""
    figures: Row = {"domains": _describe_domains(disk, training=training, chosen_domains=chosen_domains)}
    if disk.pool is not None:
        figures["matcher"] = _rate_matcher(
            disk, disk.pool, training=training, held_out=held_out, chosen_domains=chosen_domains
        )
    return figures


def ranking(scores: Tensor, labels: Tensor) -> Row:
    """Rate how high `scores` (B, P) rank `labels` (B,), in percent. A tie counts against the label."""
    label_scores = scores.gather(dim=1, index=labels[:, None])
    ranks = (scores >= label_scores).sum(dim=1)
    return _rank_figures(ranks)


def chance(pool_size: int) -> Row:
    """Return what `ranking` gives for random scores, on average."""
    return _rank_figures(torch.arange(1, pool_size + 1))


def _rank_figures(ranks: Tensor) -> Row:
    return {"top1": _mean_percent(ranks <= 1), "top5": _mean_percent(ranks <= 5), "mrr": _mean_percent(1 / ranks)}


def _mean_percent(values: Tensor) -> float:
    return round(100 * values.cpu().double().mean().item(), 2)


def _rate_matcher(
    disk: DiskInternals,
    pool: EncodedPool,
    training: Sequence[Row],
    held_out: Sequence[Row],
    chosen_domains: Sequence[int],
) -> Row:
    """Rate how high the matcher ranks each held-out problem's best match by BERTScore, beside two baselines."""
    place_in_pool = {instance.id: place for place, instance in enumerate(pool.instances)}

    def labels_of(problems: Sequence[Row]) -> Tensor:
        return torch.tensor([place_in_pool[problem["match"]] for problem in problems])

    encoded_systems = []
    for problem in held_out:
        system, _ = as_pair(problem)
        encoded_systems.append(disk.codec.encode_equations(system))
    equations = disk.network.equation_encoder(moved(pack(encoded_systems), disk.device))

    def matcher_scores(domains: Sequence[int]) -> Tensor:
        domain_vectors = disk.network.domain_vectors.weight[list(domains)]
        return disk.network.matcher(equations, domain_vectors, pool.keys).cpu()

    labels = labels_of(held_out)
    reference_domains = _domains_of(disk, _encode_texts(disk, held_out))
    label_counts = labels_of(training).bincount(minlength=len(place_in_pool))
    return {
        "given_reference_domain": ranking(matcher_scores(reference_domains), labels),
        "given_chosen_domain": ranking(matcher_scores(chosen_domains), labels),
        "commonest_label": ranking(label_counts.expand(len(labels), -1), labels),
        "chance": chance(len(place_in_pool)),
    }


def _describe_domains(disk: DiskInternals, training: Sequence[Row], chosen_domains: Sequence[int]) -> list[Row]:
    """Return each domain's share of the training texts and of the outputs, and its typical words."""
    texts = _encode_texts(disk, training)
    texts_by_domain: list[list[list[int]]] = [[] for _ in range(disk.network.domains)]
    for text, domain in zip(texts, _domains_of(disk, texts), strict=True):
        texts_by_domain[domain].append(text)
    overall_counts = _texts_with_piece(texts)

    descriptions = []
    for domain, members in enumerate(texts_by_domain):
        words = _typical_words(disk, members=members, overall_counts=overall_counts, overall_size=len(texts))
        description = {
            "training_share": round(100 * len(members) / len(texts), 1),
            "output_share": round(100 * chosen_domains.count(domain) / len(chosen_domains), 1),
            "words": " ".join(words),
        }
        descriptions.append(description)
    return descriptions


def _typical_words(
    disk: DiskInternals, members: Sequence[list[int]], overall_counts: Counter[int], overall_size: int
) -> list[str]:
    """Return the words that are common in one domain's texts, `members`, and rarer in the training texts overall."""
    vocabulary = disk.codec.text_vocabulary
    typicality = {}
    for piece, count in _texts_with_piece(members).items():
        if vocabulary[piece].isalpha():
            lift = count / len(members) * overall_size / overall_counts[piece]
            typicality[piece] = count * math.log(lift)
    most_typical = sorted(typicality, key=lambda piece: (-typicality[piece], piece))
    return [vocabulary[piece] for piece in most_typical[:_TYPICAL_WORDS]]


def _texts_with_piece(texts: Sequence[list[int]]) -> Counter[int]:
    """Count, for each piece, the texts that hold it."""
    counts: Counter[int] = Counter()
    for text in texts:
        counts.update(set(text))
    return counts


def _encode_texts(disk: DiskInternals, problems: Sequence[Row]) -> list[list[int]]:
    texts = []
    for problem in problems:
        system, tokens = as_pair(problem)
        pieces, _ = disk.codec.encode_text(tokens, system)
        texts.append(pieces[: disk.text_length])
    return texts


def _domains_of(disk: DiskInternals, texts: Sequence[list[int]]) -> list[int]:
    """Return the domain that the summarizer finds likeliest for each text."""
    domains = []
    for start in range(0, len(texts), _TEXTS_PER_BATCH):
        batch = moved(pack(texts[start : start + _TEXTS_PER_BATCH]), disk.device)
        domain_logits, _ = disk.network.summarizer(disk.network.generator.embed(batch))
        domains += domain_logits.argmax(dim=1).tolist()
    return domains
