import os
import signal
import stat
import subprocess
import sys

import pytest

from model.common.atomic import atomic_path, write_text
from model.common.errors import UserError
from tests.support.imports import ROOT

SIGNALLED_WRITER = """
import pathlib, signal, sys
from model.common.atomic import atomic_path
number = int(sys.argv[2])
if number != signal.SIGKILL:
    signal.signal(number, signal.SIG_DFL)
with atomic_path(pathlib.Path(sys.argv[1])) as scratch:
    scratch.write_text("half")
    signal.raise_signal(number)
"""


@pytest.fixture
def old_file(tmp_path):
    path = tmp_path / "keep [1].txt"
    path.write_text("old")
    return path


def end_while_writing(path, number):
    return subprocess.run([sys.executable, "-c", SIGNALLED_WRITER, path, str(int(number))], cwd=ROOT).returncode


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_a_file_keeps_its_mode(old_file, mode):
    old_file.chmod(mode)
    write_text(old_file, "new")
    assert stat.S_IMODE(old_file.stat().st_mode) == mode


@pytest.mark.parametrize("name", ["keep [1].txt", "absent.txt"])
def test_a_link_is_written_through(old_file, name):
    link = old_file.with_name("link.txt")
    link.symlink_to(name)
    write_text(link, "new")
    assert link.is_symlink()
    assert old_file.with_name(name).read_text() == "new"


def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UserError, match="is a pipe"):
        write_text(tmp_path / "pipe", "new")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_only_the_old_file(old_file, number):
    assert end_while_writing(old_file, number) == -number
    assert list(old_file.parent.iterdir()) == [old_file]
    assert old_file.read_text() == "old"


def test_what_a_killed_run_left_is_removed_but_not_a_running_ones(old_file):
    end_while_writing(old_file, signal.SIGKILL)
    assert len(list(old_file.parent.glob(".*.partial"))) == 1
    in_use = old_file.with_name(f".{old_file.name}.{os.getppid()}.partial")
    in_use.touch()
    write_text(old_file, "new")
    assert set(old_file.parent.iterdir()) == {old_file, in_use}


def test_the_signals_are_handed_back(old_file):
    handler = signal.getsignal(signal.SIGTERM)
    with pytest.raises(KeyboardInterrupt), atomic_path(old_file):
        raise KeyboardInterrupt
    assert signal.getsignal(signal.SIGTERM) == handler
