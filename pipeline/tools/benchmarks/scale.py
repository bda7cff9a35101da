"""Time and memory of the data stages at the starter's size and at ten times that: `make scale`."""

import tempfile
from contextlib import chdir
from pathlib import Path

from model.common.atomic import write_json
from model.common.console import say
from pipeline.common.tables import PAIRS
from pipeline.corpora.settings import CrawlSettings
from pipeline.tools.benchmarks.workspace import DATA_STAGES, lay_out, run_stage

RESULTS = Path("results/scale.json")


def main() -> None:
    runs = []
    for factor in (1, 10):
        with tempfile.TemporaryDirectory() as scratch:
            lay_out(Path(scratch), starter_size=factor * CrawlSettings.starter_size)
            stages = {stage: run_stage(stage, Path(scratch)) for stage in DATA_STAGES}
            with chdir(scratch):
                runs.append({"pairs": len(PAIRS.read_arrow("id")), "stages": stages})
    write_json(RESULTS, {"corpus": "starter", "synthetic": True, "runs": runs})
    say(f"wrote {RESULTS}")
