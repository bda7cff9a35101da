"""The output formats. Each is imported when it is used, since the document libraries are slow to load."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from ..common.errors import UserError
from .sheet import Entry, Sheet

_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


@dataclass(frozen=True)
class Format:
    description: str
    extensions: tuple[str, ...]
    media_type: str
    writer: str

    @property
    def is_binary(self) -> bool:
        return self.extensions[0] in (".pdf", ".docx")

    def write(self, entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
        module, function = self.writer.split(".")
        getattr(import_module(f".{module}", __package__), function)(entries, sheet, output)


FORMATS = {
    "pdf": Format("PDF", (".pdf",), "application/pdf", "pdf.write_pdf"),
    "docx": Format("Word", (".docx",), _WORD_TYPE, "word.write_word"),
    "html": Format("Printable web page", (".html", ".htm"), "text/html", "webpage.write_html"),
    "moodle": Format("Moodle XML", (".xml",), "application/xml", "moodle.write_moodle"),
    "gift": Format("GIFT", (".gift",), "text/plain", "gift.write_gift"),
    "csv": Format("CSV", (".csv",), "text/csv", "listings.write_csv"),
    "text": Format("Plain text", (".txt", ""), "text/plain", "listings.write_text"),
    "jsonl": Format("JSON Lines", (".jsonl",), "application/jsonl", "listings.write_jsonl"),
}


def choose_format(name: str | None, path: Path | None) -> str:
    """A name outranks `.txt` or an unknown extension, but may not contradict another."""
    if name is not None and name not in FORMATS:
        raise UserError(f"there is no format {name!r}; choose from {', '.join(FORMATS)}")
    suffix = path.suffix.lower() if path else ""
    implied = next((key for key, it in FORMATS.items() if suffix in it.extensions), None)
    if name and implied not in (name, "text", None):
        raise UserError(f"the format is {name}, but {path} is named as {FORMATS[implied or name].description}")
    if not (chosen := name or implied):
        known = ", ".join(it.extensions[0] for it in FORMATS.values())
        raise UserError(f"the output must end in one of {known}, or have its format named; {path} does not")
    return chosen
