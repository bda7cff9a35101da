"""Bytes to text, whichever way the file was saved."""

import codecs
import re

from ..common.errors import UserError
from .rows import Notify

_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around text copied from a chat or a README
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(content: bytes, notify: Notify) -> str:
    """With \\n line ends and no byte-order marks."""
    if encoding := _wide_encoding(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError as error:
            raise UserError(f"byte {error.start} is not valid {encoding.upper()}; the file may be cut off") from None
    else:
        text = _decode_narrow(content, notify)
    text = text.rstrip("\0\x1a")
    text = re.sub(r"\r{0,2}\n|\r", "\n", text.replace("\ufeff", ""))
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UserError(f"line {line} holds a NUL byte, so it is not a text file, a .xlsx workbook or a Parquet file")
    return _CODE_FENCE.sub("", text)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:400].rstrip(b"\0")
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_narrow(content: bytes, notify: Notify) -> str:
    """Line by line, since a file joined from two others may mix encodings."""
    lines, first_guess = [], None
    for number, line in enumerate(content.splitlines(keepends=True), 1):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            first_guess = first_guess or number
            try:
                lines.append(line.decode("cp1252"))
            except UnicodeDecodeError:
                raise UserError(f"line {number} is neither UTF-8 nor Windows-1252; save the file as UTF-8") from None
    if first_guess:
        notify(f"line {first_guess} is not UTF-8, so it was read as Windows-1252; if that is wrong, save it as UTF-8")
    return "".join(lines)
