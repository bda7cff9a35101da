"""Training and the packaged model behave as they did in the release.

Processors round differently. That moves a loss slightly, and can change a sampled word. So the losses have a tolerance,
and a small share of the sampled problems may differ. `--fast` uses no network, and is compared exactly. For a
comparison bit for bit, run capture.py on two checkouts on one machine.

Unlike the rest of this folder, these tests pin behaviour that was not promised. A change that means to alter it
replaces the curves or outputs concerned with those that capture.py then gives.
"""

import pandas as pd
import pytest

from tests.release import support
from tests.release.support import V1

pytestmark = pytest.mark.slow

LOSSES = ["generation", "matching", "orthogonality", "cluster", "prior"]
LOSS_TOLERANCE = 0.002
MAX_SHARE_REWORDED = 0.15


def released_fields(record):
    fields = {}
    for name in ["row", "input", "version", *support.PROBLEM_TYPES]:
        fields[name] = record.get(name)
    fields["amounts"] = []
    for amount in record.get("amounts", []):
        fields["amounts"].append({name: amount[name] for name in support.AMOUNT_FIELDS})
    return fields


def stored_and_present(name, options):
    """Return each stored record of a run beside the one that the same command gives now."""
    stored = support.stored_records(name)
    equations_by_row = {record["row"]: record["input"] for record in stored}
    typed = "\n".join(equations_by_row.values())
    outcome = support.disk_mwp("generate", "--input", "-", "--format", "jsonl", "--seed", "1", *options, typed=typed)
    assert outcome.status == 0, outcome.messages
    assert len(outcome.records) == len(stored)
    pairs = []
    for before, now in zip(stored, outcome.records, strict=True):
        pairs.append((released_fields(before), released_fields(now)))
    return pairs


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


def test_fast_problems_are_exactly_the_released_ones():
    for before, now in stored_and_present("packaged-fast", ["--fast"]):
        assert now == before


@pytest.mark.parametrize(
    ("name", "options"),
    [("packaged", ["-n", "2"]), ("packaged-variants", ["--variants", "3", "--topic", "money"])],
)
def test_sampled_problems_are_nearly_all_the_released_ones(name, options):
    pairs = stored_and_present(name, options)
    differing = []
    for before, now in pairs:
        if now != before:
            differing.append((before, now))
    assert len(differing) <= MAX_SHARE_REWORDED * len(pairs), differing
