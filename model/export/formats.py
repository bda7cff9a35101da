"""The output formats. Each is imported when it is used, since the document libraries are slow to load."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from ..common.errors import UserError
from .sheet import Entry, Sheet


@dataclass(frozen=True)
class Format:
    description: str
    extensions: tuple[str, ...]  # the usual one first
    media_type: str
    writer: str  # "module.function", in this package

    @property
    def is_binary(self) -> bool:
        return self.extensions[0] in (".pdf", ".docx", ".zip")

    def write(self, entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
        module_name, function_name = self.writer.split(".")
        module = import_module(f".{module_name}", __package__)
        write = getattr(module, function_name)
        write(entries=entries, sheet=sheet, output=output)


FORMATS = {
    "pdf": Format(description="PDF", extensions=(".pdf",), media_type="application/pdf", writer="pdf.write_pdf"),
    "docx": Format(
        description="Word",
        extensions=(".docx",),
        media_type="application/vnd.openxmlformats-officedocument.wordprocessingml.document",
        writer="word.write_word",
    ),
    "html": Format(
        description="Printable web page",
        extensions=(".html", ".htm"),
        media_type="text/html",
        writer="webpage.write_html",
    ),
    "moodle": Format(
        description="Moodle XML",
        extensions=(".xml",),
        media_type="application/xml",
        writer="moodle.write_moodle",
    ),
    "gift": Format(description="GIFT", extensions=(".gift",), media_type="text/plain", writer="gift.write_gift"),
    "qti": Format(description="Canvas QTI", extensions=(".zip",), media_type="application/zip", writer="qti.write_qti"),
    "csv": Format(description="CSV", extensions=(".csv",), media_type="text/csv", writer="listings.write_csv"),
    "text": Format(
        description="Plain text",
        extensions=(".txt", ""),
        media_type="text/plain",
        writer="listings.write_text",
    ),
    "jsonl": Format(
        description="JSON Lines",
        extensions=(".jsonl",),
        media_type="application/jsonl",
        writer="listings.write_jsonl",
    ),
}


def choose_format(name: str | None, path: Path | None) -> str:
    """Returns the key in FORMATS for a format's name and an output path, either of which may be missing.

    A name outranks `.txt` or an unknown extension, but may not contradict another.
    """
    implied = _format_of_extension(path.suffix.lower() if path else "")
    if name is None:
        if implied is None:
            extensions = ", ".join(output_format.extensions[0] for output_format in FORMATS.values())
            raise UserError(f"the output must end in one of {extensions}, or have its format named; {path} does not")
        return implied
    if name not in FORMATS:
        raise UserError(f"there is no format {name!r}; choose from {', '.join(FORMATS)}")
    if implied is not None and implied not in (name, "text"):
        raise UserError(f"the format is {name}, but {path} is named as {FORMATS[implied].description}")
    return name


def _format_of_extension(extension: str) -> str | None:
    for name, output_format in FORMATS.items():
        if extension in output_format.extensions:
            return name
    return None
