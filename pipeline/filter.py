"""Stage `filter`: keep the usable pairs, and say why each other record was left out."""

from pathlib import Path

from model.common.console import say
from model.common.errors import UserError
from pipeline.common.stage import read_params, run
from pipeline.common.tables import PAIRS, RAW, REJECTED
from pipeline.corpora.cleaning import clean, report_rejected
from pipeline.corpora.settings import CrawlSettings, FilterSettings
from pipeline.corpora.user_file import places_in


def main() -> None:
    settings = read_params("filter", FilterSettings)
    pairs, rejected = clean(RAW.read(), settings)

    REJECTED.write(rejected)
    places = {}
    if any(row["source"] == "file" for row in rejected):
        places = places_in(Path(read_params("crawl", CrawlSettings).file))
    report_rejected(rejected, places=places)
    if not pairs:
        raise UserError(f"no usable pair is left; see the reasons in {REJECTED.path}")
    PAIRS.write(pairs)
    say(f"{len(pairs):,} pairs kept")


if __name__ == "__main__":
    run(main)
