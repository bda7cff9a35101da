"""Spreadsheet cells with raised or lowered characters, which plain text would flatten: 3² must not become 32."""

import re
from itertools import groupby
from typing import Any

from openpyxl.cell.rich_text import CellRichText, TextBlock

from ..algebra.characters import SUBSCRIPTS, SUPERSCRIPT_MINUS, SUPERSCRIPTS

_RAISED = str.maketrans("0123456789-−–", SUPERSCRIPTS + 3 * SUPERSCRIPT_MINUS)
_LOWERED = str.maketrans("0123456789", SUBSCRIPTS)
_WHOLE_NUMBER = re.compile("[-−–]?[0-9]+")
_RAISED_BY_CUSTOM = re.compile(r"(?i:st|nd|rd|th|tm)|\W")  # the end of 1st, or a sign such as ° or a full stop


def text_with_scripts(cell: Any) -> str | None:
    """Returns a cell's text with its superscripts and subscripts spelled out, or None if it has only one font."""
    if not isinstance(cell.value, CellRichText):
        return None
    runs = []
    for run in cell.value:
        font = run.font if isinstance(run, TextBlock) else cell.font
        runs.append((font.vertAlign, str(run)))

    text = ""
    for alignment, aligned_runs in groupby(runs, key=lambda run: run[0]):  # a change of colour also starts a run
        characters = "".join(run_text for _, run_text in aligned_runs)
        script = characters.strip()
        if script and alignment == "superscript":
            characters = characters.replace(script, _raised(script, preceding=text))
        elif script and alignment == "subscript":
            characters = characters.replace(script, _lowered(script))
        text += characters
    return text


def _raised(script: str, preceding: str) -> str:
    if _WHOLE_NUMBER.fullmatch(script):
        return script.translate(_RAISED)
    if _RAISED_BY_CUSTOM.fullmatch(script):
        return script
    if script == "o" and preceding[-1:].isdigit():
        return "°"
    return f"^({script})"


def _lowered(script: str) -> str:
    if script.isdecimal():
        return script.translate(_LOWERED)
    return f"_{{{script}}}"
