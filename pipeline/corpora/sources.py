"""The corpora that `crawl.corpus` can name, and the readers behind each."""

import hashlib
from pathlib import Path

from pipeline.common.cache import cache_folder
from pipeline.common.stage import say_counts
from pipeline.corpora.archive import Archive
from pipeline.corpora.crawler import recover_texts, saved_pages
from pipeline.corpora.dolphin import read_dolphin
from pipeline.corpora.public import read_other_corpora
from pipeline.corpora.records import Record
from pipeline.corpora.settings import CrawlSettings
from pipeline.corpora.starter import read_starter
from pipeline.corpora.user_file import read_user_file
from pipeline.corpora.wayback import Wayback

_URL_DIGEST_LENGTH = 12


def gather(settings: CrawlSettings) -> list[Record]:
    """Return every record of the chosen corpus, usable or not."""
    if settings.corpus == "starter":
        return list(read_starter(size=settings.starter_size, seed=settings.seed))
    if settings.corpus == "file":
        return list(read_user_file(Path(settings.file)))
    records = _gather_dolphin(settings)
    if settings.corpus == "public":
        records.extend(read_other_corpora())
    return records


def _gather_dolphin(settings: CrawlSettings) -> list[Record]:
    """Return Dolphin18K's records, with missing texts recovered from question pages where the settings offer any."""
    saved = saved_pages(Path(settings.pages))
    records, diffs = read_dolphin(full_eval=settings.full_eval)
    archive = None
    if settings.wayback:
        archive = _open_archive(settings.wayback_url)
    if not saved and archive is None:
        return records

    lacking_text = []
    for record in records:
        if record.text is None and record.equations.strip():
            lacking_text.append(record)
    outcomes = recover_texts(lacking_text, diffs=diffs, saved=saved, archive=archive)
    say_counts("question pages, by outcome", outcomes)
    return records


def _open_archive(url: str) -> Archive:
    """Return the archive at this address, with a cache folder that no other address shares."""
    url_digest = hashlib.sha256(url.encode()).hexdigest()[:_URL_DIGEST_LENGTH]
    folder = cache_folder("wayback", url_digest)
    return Archive(client=Wayback(url), folder=folder)
