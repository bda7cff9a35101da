"""The Dolphin18K annotators' edits, which turn a question page's text into the clean problem."""

import io
import pickle
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

_LONGEST_PARTIAL_INSERT = 20  # characters; a lone insert at the start that is longer is a whole problem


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
    """Return the edits in a diff file, by record id. The file is a pickle, so it may name no class or function."""
    opcodes_by_id = _PlainDataUnpickler(io.BytesIO(content), encoding="utf-8").load()
    diffs = {}
    for record_id, opcodes in opcodes_by_id.items():
        diffs[record_id] = [Edit(*opcode) for opcode in opcodes]
    return diffs


def replay(page: str, edits: Sequence[Edit]) -> str:
    """Return the page's text with the edits made. They are made last to first, so that no offset moves."""
    text = page
    for edit in reversed(edits):
        text = text[: edit.start] + edit.inserted + text[edit.end :]
    return text


def whole_text(edits: Sequence[Edit]) -> str | None:
    """Return the problem itself, where the annotators typed all of it into an empty page."""
    if len(edits) != 1:
        return None
    edit = edits[0]
    if edit.tag == "insert" and edit.start == 0 and len(edit.inserted) > _LONGEST_PARTIAL_INSERT:
        return edit.inserted
    return None


def inserts_are_in_place(text: str, edits: Sequence[Edit]) -> bool:
    """Return whether each piece of text that the edits insert is found at its recorded place in `text`."""
    for edit in edits:
        if edit.new_end > len(text):
            return False
        if text[edit.new_start : edit.new_end] != edit.inserted:
            return False
    return True
