"""disk-edit's examples as batches. An example is a text to write, and the instance to start from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

import torch

from model.algebra import shape
from model.networks.batches import Batch, Choices, Retrieval
from model.networks.disk.edit import mark_of
from model.networks.instance import Instance
from model.networks.layout import MASKED, pack
from model.systems.disk_edit.instances import GraphedProblem, aligned
from model.systems.disk_edit.writer import EditWriter
from model.text.slots import slots_of, to_pieces
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row

# A pair's edit level is the number of these that its share of changed pieces exceeds.
_LEVEL_BOUNDS = (0.0, 0.15, 0.35, 0.6)


@dataclass(frozen=True)
class EditExample:
    target: Row
    instance: str  # an id
    rivals: Sequence[str] = ()  # instances that the matcher should rank below it


def edit_level(instance: Sequence[int], text: Sequence[int]) -> int:
    changed_share = 1 - SequenceMatcher(a=instance, b=text, autojunk=False).ratio()
    return sum(changed_share > bound for bound in _LEVEL_BOUNDS)


def batch_of(examples: Sequence[EditExample], problems: Mapping[str, GraphedProblem], writer: EditWriter) -> Batch:
    codec = writer.codec
    settings = writer.settings
    equations = []
    texts = []
    candidates: list[Instance] = []
    owners = []
    chosen = []
    marks = []
    for index, example in enumerate(examples):
        system, tokens = as_pair(example.target)
        slots = slots_of(system)
        pieces = [piece for token_pieces in to_pieces(tokens, slots) for piece in token_pieces]
        equations.append(codec.encode_equations(system))
        if not settings.sketch:
            texts.append(codec.encode_pieces(pieces, rare_words=[]))
            continue

        wanted = shape(system)
        instances = []
        for instance_id in (example.instance, *example.rivals):
            instances.append(aligned(problems[instance_id], wanted, slots, codec, align_slots=settings.aligned_slots))
        start = instances[0]
        texts.append(codec.encode_pieces(pieces, rare_words=start.rare_words))
        marks.append(mark_of(start.fits, level=edit_level(start.instance.pieces, texts[-1])))
        chosen.append(len(candidates))
        candidates.extend(instance.instance for instance in instances)
        owners.extend([index] * len(instances))

    retrieval = None
    if settings.sketch:
        is_anothers = torch.arange(len(examples))[:, None] != torch.tensor(owners)
        retrieval = Retrieval(
            candidates=pack([candidate.pieces for candidate in candidates]),
            offsets=MASKED * is_anothers,
            labels=torch.tensor(chosen),
            choices=Choices.of(candidates, chosen),
            marks=torch.tensor(marks),
        )
    return Batch(equations=pack(equations), text=pack(texts), retrieval=retrieval)
