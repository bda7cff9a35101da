"""Stage `report`: one HTML page about the run, which opens offline."""

from pathlib import Path

import yaml

from model.common.atomic import write_text
from model.common.console import say
from pipeline.common.stage import PARAMS, read_params, run
from pipeline.evaluation.reporting.page import ReportSettings, report_page

REPORT = Path("data/report.html")


def main() -> None:
    settings = read_params("report", ReportSettings)
    params = yaml.safe_load(PARAMS.read_bytes())
    write_text(REPORT, report_page(settings, params))
    say(f"wrote {REPORT}")


if __name__ == "__main__":
    run(main)
