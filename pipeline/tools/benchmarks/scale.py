"""Time and memory of the data stages at the starter's size and at ten times that: `make scale`."""

import tempfile
from contextlib import chdir
from pathlib import Path

from model.common.atomic import write_json
from model.common.console import say
from pipeline.common.tables import PAIRS, Row
from pipeline.corpora.settings import CrawlSettings
from pipeline.tools.benchmarks.workspace import DATA_STAGES, lay_out, run_stage

RESULTS = Path("results/scale.json")
_SIZE_FACTORS = (1, 10)


def main() -> None:
    runs = []
    for factor in _SIZE_FACTORS:
        runs.append(_measure_data_stages(starter_size=factor * CrawlSettings.starter_size))
    write_json(RESULTS, {"corpus": "starter", "synthetic": True, "runs": runs})
    say(f"wrote {RESULTS}")


def _measure_data_stages(starter_size: int) -> Row:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lay_out(folder, starter_size=starter_size)
        stages = {}
        for stage in DATA_STAGES:
            stages[stage] = run_stage(stage, folder)
        with chdir(folder):
            pair_count = len(PAIRS.read_arrow("id"))
    return {"pairs": pair_count, "stages": stages}
