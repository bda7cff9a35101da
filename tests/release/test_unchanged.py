"""Training follows the release's curves, and the packaged model reads and solves equations as the release did.

Processors round differently, so the losses have a tolerance. The curves were not promised: a change that means to alter
them replaces them with those that capture.py then gives. The stories differ from the release's, and are not compared.
"""

import pandas as pd
import pytest

from tests.release import support
from tests.release.support import V1

pytestmark = pytest.mark.slow

LOSSES = ["generation", "matching", "orthogonality", "cluster", "prior"]
LOSS_TOLERANCE = 0.002


def readings(records):
    """Return what each row was read as. Later versions of a row have numbers of their own."""
    found = []
    for record in records:
        if record.get("version") in (None, "A"):
            reading = {name: record[name] for name in ("row", "input", "equations", "solutions", "checked")}
            if reading not in found:
                found.append(reading)
    return found


@pytest.mark.parametrize("name", ["disk", "seq2seq"])
def test_training_follows_the_released_curve(name, tmp_path):
    params = support.tiny_params()
    params["model"]["name"] = name
    support.remove_training_outputs(support.lay_out_workspace(tmp_path, params))
    outcome = support.python_m("pipeline.train", folder=tmp_path)
    assert outcome.status == 0, outcome.messages
    released = pd.read_csv(V1 / "curves" / f"{name}.csv")
    present = pd.read_csv(tmp_path / "data/curves.csv")
    assert list(present["epoch"]) == list(released["epoch"])
    for loss in LOSSES:
        assert list(present[loss]) == pytest.approx(list(released[loss]), abs=LOSS_TOLERANCE), loss


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("packaged-fast", ["--fast"]),
        ("packaged", ["-n", "2"]),
        ("packaged-variants", ["--variants", "3", "--topic", "money"]),
    ],
)
def test_each_row_gets_no_fewer_checked_problems_with_the_released_solutions(name, options):
    stored = support.stored_records(name)
    equations_by_row = {record["row"]: record["input"] for record in stored}
    typed = "\n".join(equations_by_row.values())
    outcome = support.disk_mwp("generate", "--input", "-", "--format", "jsonl", "--seed", "1", *options, typed=typed)
    assert outcome.status == 0, outcome.messages
    assert len(outcome.records) >= len(stored)
    assert readings(outcome.records) == readings(stored)
