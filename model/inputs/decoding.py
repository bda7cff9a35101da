"""Bytes to text, whichever way the file was saved."""

import re

from ..common.errors import UserError
from .rows import Notify

_WINDOWS_1252 = "cp1252"
_WIDE_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", _WINDOWS_1252, *_WIDE_ENCODINGS)
_PADDING = "\0\x1a"  # NUL and Ctrl-Z, with which some programs end a file
_WIDEST_CHARACTER_BYTES = 4
_SPACES_ADDED = 16

_LINE_END = re.compile(r"\r{0,2}\n|\r")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around text copied from a chat or a README
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
# Only what Windows-1252 text never holds: the bytes of its "3×£5" or "JOSÉ’S" are valid UTF-8 too.
_SIGN_OF_UTF_8 = re.compile(
    rb"""
      [\xc2-\xc5\xce-\xd1][\x80-\xbf]  # a Latin, Greek or Cyrillic letter, or a sign such as the times sign
    | \xe2[\x80-\xbf]{2}               # a curly quote, a dash, the minus sign or the euro sign
    | \xef\xbb\xbf                     # the byte-order mark
    """,
    re.VERBOSE,
)
# In UTF-16 and UTF-32, NUL bytes would stand between these characters.
_SIGN_OF_NARROW_TEXT = re.compile(
    rb"""
      [0-9 ] [-+*/=] [0-9 ]                      # 1+2
    | [0-9 ] (\xc3[\x97\xb7]|[\xd7\xf7]) [1-9 ]  # 2 times 3, or 6 divided by 2, in UTF-8 or Windows-1252
    | =[1-9]                                     # x=3
    | [ -~] \r\n                                 # a Windows line end
    """,
    re.VERBOSE,
)


def decode(content: bytes, notify: Notify) -> str:
    """Returns a file's text, with \\n line ends and without byte-order marks or code fences."""
    encoding = _encoding_of(content)
    _refuse_mixed_encodings(content, encoding)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = _line_number(content, error.start, encoding)
        if encoding == _WINDOWS_1252:
            raise UserError(f"line {line} is neither UTF-8 nor Windows-1252; save the file as UTF-8") from None
        raise UserError(
            f"line {line} is not valid {encoding.upper()}; the file may be cut off, mix two encodings, or not be text"
        ) from None
    if encoding == _WINDOWS_1252:
        _note_windows_1252(content, notify)
    return _tidied(text)


def _encoding_of(content: bytes) -> str:
    import chardet  # slow to import, and a typed equation needs no file

    sample = _ending_in_spaces(content)
    detection = chardet.detect(
        sample,
        include_encodings=_ENCODINGS,
        max_bytes=max(len(sample), 1),  # by default it looks at the first 200 kB only
        compat_names=False,
    )
    return detection["encoding"] or "utf-8"  # None stands for binary data; decoding it finds the line to report


def _ending_in_spaces(content: bytes) -> bytes:
    """Returns the content without its padding, followed by spaces that are as wide as its first characters.

    On the bare content, chardet can't tell the byte order of a very short file, takes a padded file for binary data,
    and takes a last Windows-1252 letter for a UTF-8 character that was cut off.
    """
    unpadded = content.rstrip(_PADDING.encode())
    spaces = re.sub(rb"[^\0]", b" ", content[:_WIDEST_CHARACTER_BYTES]) * _SPACES_ADDED
    return unpadded + spaces[len(unpadded) % _WIDEST_CHARACTER_BYTES :]


def _refuse_mixed_encodings(content: bytes, encoding: str) -> None:
    """Raises if a part of the file is in another encoding, which would decode to nonsense without an error."""
    if encoding == _WINDOWS_1252:
        stray = _SIGN_OF_UTF_8.search(content)
        mixture = "is UTF-8, but other text in the file is not"
    elif encoding in _WIDE_ENCODINGS:
        stray = _SIGN_OF_NARROW_TEXT.search(content)
        mixture = "is not UTF-16 or UTF-32, but other text in the file is"
    else:
        return
    if stray:
        line = _line_number(content, stray.start(), encoding)
        raise UserError(f"it mixes two encodings: line {line} {mixture}; save each part as UTF-8 before joining them")


def _note_windows_1252(content: bytes, notify: Notify) -> None:
    first_guess = _NOT_ASCII.search(content)
    if first_guess:
        line = _line_number(content, first_guess.start(), _WINDOWS_1252)
        notify(f"line {line} is not UTF-8, so it was read as Windows-1252; if that is wrong, save it as UTF-8")


def _line_number(content: bytes, offset: int, encoding: str) -> int:
    """Returns the line, counted from 1, that holds the byte at `offset`."""
    text_before = content[:offset].decode(encoding, errors="replace")
    return len(_LINE_END.findall(text_before)) + 1


def _tidied(text: str) -> str:
    text = text.rstrip(_PADDING).replace("\ufeff", "")
    text = _LINE_END.sub("\n", text)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UserError(f"line {line} holds a NUL byte, so it is not a text file, a .xlsx workbook or a Parquet file")
    return _CODE_FENCE.sub("", text)
