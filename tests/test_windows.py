"""What Windows needs of the code, as far as another system can show it."""

import ast
import errno
import mimetypes
from pathlib import Path

import pytest

from model.common.atomic import write_text
from model.server.app import create_app
from tests.support.imports import ROOT

POSIX_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "syslog", "termios", "tty"}


def sources_with(words):
    """Yield the path and the syntax tree of each source file that holds one of the words."""
    for path in [*(ROOT / "model").rglob("*.py"), *(ROOT / "pipeline").rglob("*.py")]:
        source = path.read_text(encoding="utf-8")
        if any(word in source for word in words):
            yield path.relative_to(ROOT), ast.parse(source)


def test_no_module_needs_a_posix_library_to_be_imported():
    statements = [f"{keyword} {name}" for keyword in ("import", "from") for name in POSIX_MODULES]
    offenders = []
    for path, tree in sources_with(statements):
        for node in tree.body:
            if isinstance(node, ast.Import) and any(alias.name in POSIX_MODULES for alias in node.names):
                offenders.append(path)
            if isinstance(node, ast.ImportFrom) and node.module in POSIX_MODULES:
                offenders.append(path)
    assert offenders == []


def test_no_text_file_is_left_to_the_locales_encoding():
    offenders = []
    for path, tree in sources_with([".read_text(", ".write_text("]):
        for node in ast.walk(tree):
            is_text_call = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("read_text", "write_text")
            if is_text_call and not any(keyword.arg == "encoding" for keyword in node.keywords):
                offenders.append(f"{path}:{node.lineno}")
    assert offenders == []


def test_scripts_are_served_as_scripts_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    with create_app(generator=None).test_client().get("/static/page.js") as response:
        assert response.mimetype == "text/javascript"


def test_a_file_that_is_open_elsewhere_is_kept_and_the_error_says_why(tmp_path, monkeypatch):
    def refuse(_scratch, _target):
        raise PermissionError(errno.EACCES, "Access is denied")

    sheet = tmp_path / "sheet.txt"
    sheet.write_text("old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(PermissionError, match="open in another program"):
        write_text(sheet, "new")
    assert sheet.read_text() == "old"
    assert list(tmp_path.iterdir()) == [sheet]
