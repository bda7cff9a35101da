"""Stage `crawl`: gather the chosen corpus into the raw table."""

import hashlib
from collections import Counter
from pathlib import Path

from model.common.console import say
from pipeline.common.cache import cache_folder
from pipeline.common.stage import read_params, run, say_counts
from pipeline.common.tables import RAW
from pipeline.corpora.crawler import Archive, recover_texts, saved_pages
from pipeline.corpora.dolphin import read_dolphin
from pipeline.corpora.public import read_others
from pipeline.corpora.records import Record
from pipeline.corpora.settings import CrawlSettings
from pipeline.corpora.starter import read_starter
from pipeline.corpora.user_file import read_user_file
from pipeline.corpora.wayback import Wayback


def gather(settings: CrawlSettings) -> list[Record]:
    if settings.corpus == "starter":
        return list(read_starter(settings.starter_size, settings.seed))
    if settings.corpus == "file":
        return list(read_user_file(Path(settings.file)))
    saved = saved_pages(Path(settings.pages))
    records, diffs = read_dolphin(settings.full_eval)
    archive = None
    if settings.wayback:
        kept = cache_folder("wayback", hashlib.sha256(settings.wayback_url.encode()).hexdigest()[:12])
        archive = Archive(Wayback(settings.wayback_url), kept)
    if saved or archive:
        lacking = [record for record in records if record.text is None and record.equations.strip()]
        say_counts("question pages, by outcome", recover_texts(lacking, diffs, saved, archive))
    return [*records, *read_others()] if settings.corpus == "public" else records


def main() -> None:
    settings = read_params("crawl", CrawlSettings)
    records = gather(settings)
    RAW.write(map(vars, records))
    say(f"{len(records):,} records from the {settings.corpus} corpus")
    say_counts("their text came from", Counter(record.text_origin or "nowhere" for record in records))


if __name__ == "__main__":
    run(main)
