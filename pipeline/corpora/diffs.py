"""The Dolphin18K annotators' edits, which turn a question page's text into the clean problem."""

import io
import pickle
from collections.abc import Sequence
from typing import NamedTuple, NoReturn


class Edit(NamedTuple):
    """One of difflib's opcodes: page[start:end] is replaced by `inserted`, which lands at text[new_start:new_end]."""

    tag: str
    start: int
    end: int
    new_start: int
    new_end: int
    inserted: str


class _PlainDataUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"refusing to load {module}.{name}: a diff file holds plain data only")


def load_diffs(content: bytes) -> dict[str, list[Edit]]:
    diffs = _PlainDataUnpickler(io.BytesIO(content), encoding="utf-8").load()
    return {identifier: [Edit(*edit) for edit in edits] for identifier, edits in diffs.items()}


def replay(page: str, edits: Sequence[Edit]) -> str:
    for edit in reversed(edits):
        page = page[: edit.start] + edit.inserted + page[edit.end :]
    return page


def whole_text(edits: Sequence[Edit]) -> str | None:
    """The problem itself, where the annotators typed all of it into an empty page."""
    if len(edits) == 1 and edits[0].tag == "insert" and edits[0].start == 0 and len(edits[0].inserted) > 20:
        return edits[0].inserted
    return None


def inserts_stand(text: str, edits: Sequence[Edit]) -> bool:
    return all(edit.new_end <= len(text) and text[edit.new_start : edit.new_end] == edit.inserted for edit in edits)
