"""`start`: whole commands from a cold start, beside a bare `import torch` and the first release."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from pipeline.common.tables import Row
from pipeline.tools.benchmarks.processes import count_reworded, generate, python, release_checkout
from pipeline.tools.benchmarks.timing import median_seconds

REPEATS = 3
_FIRST = ["x + y = 40; 5x + 3y = 180"]  # like most problems, it is paraphrased, and so needs torch
_REWORDED = ["30/(r + 2) = 18/(r - 2)", "-n", "3"]  # it has few situations, so the stored stories and the reader load
_SHEET = ["worksheet", "7.EE.B.4", "-n", "12", "--variants", "3", "--solutions", "--seed", "1"]


def benchmark(device: torch.device) -> Row:
    with release_checkout() as release, TemporaryDirectory() as scratch:
        contenders: dict[str, Callable[[], object]] = {
            "import_torch": partial(python, "-c", "import torch"),
            "first": partial(generate, *_FIRST),
            "fast": partial(generate, *_FIRST, "--fast"),
            "reworded": partial(generate, *_REWORDED),
            "sheet": partial(python, "-m", "model", *_SHEET, "--output", str(Path(scratch) / "sheet.pdf")),
        }
        # These first runs also compile the code, as installing it would.
        first_is_reworded = bool(count_reworded(generate(*_FIRST)))
        reworded_count = count_reworded(generate(*_REWORDED))
        contenders["sheet"]()
        if release:
            contenders["release"] = partial(generate, *_FIRST, checkout=release)
            contenders["release"]()
        seconds = median_seconds(contenders, repeats=REPEATS)
        return {"seconds": seconds, "first_is_reworded": first_is_reworded, "reworded_problems": reworded_count}
