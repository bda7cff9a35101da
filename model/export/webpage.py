"""A worksheet as one printable HTML page."""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

import jinja2

from .sheet import Entry, Sheet
from .worksheet import KEY_LINE, versions_of

_TEMPLATE_PATH = Path(__file__).with_name("sheet.html")


def write_html(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    template = jinja2.Template(_TEMPLATE_PATH.read_text(encoding="utf-8"), autoescape=True)
    with versions_of(entries) as versions:
        for part in template.generate(sheet=sheet, versions=versions, key_line=KEY_LINE):
            output.write(part.encode())
