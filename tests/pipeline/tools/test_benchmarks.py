import json
import shutil
import subprocess
import sys

import pytest

from pipeline.tools.benchmarks.table import refresh_page, table_of
from tests.support.imports import ROOT

# A module that is None in sys.modules can't be imported. The large matrix products are left out, for speed.
TRAIN_WITHOUT_OTHER_LIBRARIES = """
import sys
for name in ("bert_score", "ctranslate2", "dvc", "spacy", "benepar", "nltk", "matplotlib"):
    sys.modules[name] = None
sys.path.insert(0, sys.argv[1])

import torch
from pipeline.tools.benchmarks import command, training

training._matrix_product_rate = lambda device: 1.0
figures = command.measure("train", torch.device("cpu"))
print(*figures["seconds"])
"""


@pytest.mark.slow
def test_the_training_benchmark_needs_no_other_benchmarks_libraries(tmp_path):
    shutil.copytree(ROOT / "tests/release/v1/tables", tmp_path / "data")
    command = [sys.executable, "-c", TRAIN_WITHOUT_OTHER_LIBRARIES, str(ROOT)]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert process.returncode == 0, process.stderr
    assert process.stdout.split() == ["ours", "peer"]


def test_the_docs_table_agrees_with_the_results():
    figures = json.loads((ROOT / "results/benchmarks.json").read_bytes())
    assert table_of(figures) + "\n" in (ROOT / "docs/speed.md").read_text(encoding="utf-8")


def test_refreshing_replaces_only_the_table_and_leaves_out_what_was_not_measured(tmp_path, monkeypatch):
    def start_figures(first):
        seconds = {"import_torch": 2.0, "first": first, "fast": 1.0, "reworded": 4.0, "sheet": 2.0}
        return {"start": {"seconds": seconds, "reworded_problems": 2}}

    monkeypatch.chdir(tmp_path)
    page = tmp_path / "docs/speed.md"
    page.parent.mkdir()
    page.write_text(f"Before\n\n{table_of(start_figures(first=8.0))}\n| another | table |\n")
    refresh_page(start_figures(first=0.5))
    lines = page.read_text().splitlines()
    assert lines[4] == "| `start` | the first problem | 0.5 s | a bare `import torch` | 2 s | 4.00 |"
    assert lines[8:] == ["", "| another | table |"]
