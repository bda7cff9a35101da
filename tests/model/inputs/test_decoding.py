import subprocess
import sys

import pytest

from model.common.errors import UserError
from model.inputs.decoding import decode

MARK = "\ufeff"
UNICODE_ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
WINDOWS_1252_TEXTS = ["2×3", "6 ÷ 2\n", "x=½", "£5", "5€", "x²", "café", "equations,text\n2 × 3,£2 or 3€ for ½ m²\n"]
TEXTS = ["1", "x=1", "48/6", "5−1", "x=1,小明在桌子上有五个苹果。\n", "x=1,У Маши 😀", *WINDOWS_1252_TEXTS]
LONG_ASCII = "x + 1 = 2\n" * 40_000  # longer than chardet reads by default


def decoded(content):
    notes = []
    text = decode(content, notes.append)
    return text, notes


@pytest.mark.parametrize("mark", ["", MARK], ids=["unmarked", "marked"])
@pytest.mark.parametrize("encoding", UNICODE_ENCODINGS)
def test_unicode_is_read_without_a_note(encoding, mark):
    for text in TEXTS:
        assert decoded((mark + text).encode(encoding)) == (text, [])


@pytest.mark.parametrize("original", WINDOWS_1252_TEXTS)
def test_windows_1252_is_read_with_a_note(original):
    text, (note,) = decoded(original.encode("cp1252"))
    assert text == original
    assert "read as Windows-1252" in note


def test_windows_1252_that_partly_looks_like_utf_8_is_not_taken_for_a_mixture():
    original = "3×£5\n2×½\nJOSÉ’S\n2 × 3\n"
    text, _ = decoded(original.encode("cp1252"))
    assert text == original


@pytest.mark.parametrize("ending", ["2 × 3\n", "café"])
def test_a_late_first_sign_of_utf_8_is_seen(ending):
    text, notes = decoded((LONG_ASCII + ending).encode())
    assert text.removeprefix(LONG_ASCII) == ending
    assert notes == []


@pytest.mark.parametrize("ending", ["2 × 3\n", "café"])
def test_a_late_first_sign_of_windows_1252_is_seen(ending):
    text, (note,) = decoded((LONG_ASCII + ending).encode("cp1252"))
    assert text.removeprefix(LONG_ASCII) == ending
    assert note.startswith("line 40001 is not UTF-8")


@pytest.mark.parametrize("padding", ["\x1a", "\0" * 50], ids=["ctrl-z", "nuls"])
@pytest.mark.parametrize("encoding", ["cp1252", *UNICODE_ENCODINGS])
def test_padding_at_the_end_is_dropped(encoding, padding):
    text, _ = decoded(f"2 × 3\r\n{padding}".encode(encoding))
    assert text == "2 × 3\n"


def test_an_empty_file_is_empty_text():
    assert decoded(b"") == ("", [])


@pytest.mark.parametrize(
    ("parts", "line"),
    [
        ([("x = 1\n2 × 3\n", "utf-8"), ("6 ÷ 2\n", "cp1252")], 2),
        ([("6 ÷ 2\r\nx = 1\r\n", "cp1252"), ("5 − 1\r\n", "utf-8")], 3),
        ([("x = 1\n2 × 3,", "utf-8"), ("café", "cp1252")], 2),
        ([("x = 1\n", "utf-8-sig"), ("6 ÷ 2\n", "cp1252")], 1),
        ([("6 ÷ 2\n", "cp1252"), (LONG_ASCII + "2 × 3\n", "utf-8")], 40002),
        ([("2 × 3\n", "utf-8"), (LONG_ASCII + "6 ÷ 2\n", "cp1252")], 1),
        ([("x = 1\n", "utf-16"), ("x = 2 × 3\n", "cp1252")], 2),
        ([("x = 2 + 3\n", "utf-8"), ("x = 1\n" * 20, "utf-16-le")], 1),
    ],
)
def test_a_file_that_mixes_two_encodings_is_refused_by_line(parts, line):
    content = b"".join(text.encode(encoding) for text, encoding in parts)
    with pytest.raises(UserError, match=f"mixes two encodings: line {line} "):
        decoded(content)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("x = 1\nx = 2".encode("utf-16")[:-1], "line 2 is not valid UTF-16; the file may be cut off"),
        (b"x = 1\nx = \x81\n", "line 2 is neither UTF-8 nor Windows-1252"),
        ("2 × 3\n".encode() + "x = 1".encode("utf-16-le"), "line 2 holds a NUL byte"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "line 1 .* not be text"),
    ],
)
def test_bytes_that_no_encoding_reads_are_refused_by_line(content, message):
    with pytest.raises(UserError, match=message):
        decoded(content)


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [["--help"], ["solve", "x + 1 = 2"]])
def test_a_command_without_a_file_does_not_import_chardet(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "model", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "chardet" not in imports
