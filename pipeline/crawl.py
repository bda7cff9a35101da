"""Stage `crawl`: gather the chosen corpus into the raw table."""

from collections import Counter

from model.common.console import say
from pipeline.common.stage import read_params, run, say_counts
from pipeline.common.tables import RAW
from pipeline.corpora.settings import CrawlSettings
from pipeline.corpora.sources import gather


def main() -> None:
    settings = read_params("crawl", CrawlSettings)
    records = gather(settings)
    RAW.write(vars(record) for record in records)

    say(f"{len(records):,} records from the {settings.corpus} corpus")
    origins = Counter(record.text_origin or "nowhere" for record in records)
    say_counts("their text came from", origins)


if __name__ == "__main__":
    run(main)
