import re

import pytest

from model.cli import main, progress


@pytest.fixture
def rows_file(tmp_path):
    path = tmp_path / "in.txt"
    path.write_text("2x = 9\nx + = 4\nx = 1\n")
    return str(path)


def test_a_short_run_reports_no_progress(rows_file, capsys):
    main(["solve", "--input", rows_file])
    assert "of 3 rows" not in capsys.readouterr().err


def test_progress_and_errors_keep_to_their_own_lines(rows_file, monkeypatch, capsys):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_REPORTS", 0)
    main(["solve", "--input", rows_file])
    messages = capsys.readouterr().err
    assert re.search(r"\n1 of 3 rows; about \d\d:\d\d left\nline 2: position 5", messages)
    assert "      ^\n2 of 3 rows" in messages
    assert "\r" not in messages
