"""A worksheet as one printable HTML page."""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

import jinja2

from .sheet import Entry, Sheet, versions_of


def write_html(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    template = jinja2.Template(Path(__file__).with_name("sheet.html").read_text(), autoescape=True)
    with versions_of(entries) as versions:
        output.writelines(part.encode() for part in template.generate(sheet=sheet, versions=versions))
