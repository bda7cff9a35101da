import shutil
import subprocess
import sys

import pytest

from tests.support.imports import ROOT

# A module that is None in sys.modules can't be imported. The large matrix products are left out, for speed.
TRAIN_WITHOUT_OTHER_LIBRARIES = """
import sys
for name in ("bert_score", "ctranslate2", "dvc", "spacy", "benepar", "nltk", "matplotlib"):
    sys.modules[name] = None
sys.path.insert(0, sys.argv[1])

import torch
from pipeline.tools.benchmarks import command, training

training.REPEATS = 1
training._matrix_product_rate = lambda device: 1.0
figures = command.measure(["train"], torch.device("cpu"))
print(*figures["train"]["seconds"])
"""


@pytest.mark.slow
def test_the_training_benchmark_needs_no_other_benchmarks_libraries(tmp_path):
    shutil.copytree(ROOT / "tests/release/v1/tables", tmp_path / "data")
    command = [sys.executable, "-c", TRAIN_WITHOUT_OTHER_LIBRARIES, str(ROOT)]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert process.returncode == 0, process.stderr
    assert process.stdout.split() == ["ours", "peer", "disk"]
