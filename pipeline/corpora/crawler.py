"""Recover missing Dolphin18K texts from saved or archived question pages."""

import gzip
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tqdm import tqdm

from model.common.errors import UserError
from pipeline.corpora.archive import Archive
from pipeline.corpora.diffs import Edit, replay
from pipeline.corpora.page_checks import failed_check
from pipeline.corpora.pages import DEAD_NOTICE, question_texts
from pipeline.corpora.records import Record
from pipeline.corpora.wayback import Blocked, Unavailable

FAILURES_IN_A_ROW = 10
RECOVERED = "recovered"
_MOST_GZIP_LAYERS = 2
_MOST_PAGE_BYTES = 20_000_000
_QUESTION_ID = re.compile("[0-9]{13,14}[a-z0-9]*")  # 20090101000000aabcdef


def saved_pages(folder: Path) -> dict[str, Path]:
    """Return a folder's pages by lower-cased question id, which may stand anywhere in a file's name."""
    if not folder.is_dir():
        raise UserError(f"crawl.pages is {folder}, which is not a folder")
    pages = {}
    for path in sorted(folder.rglob("*")):
        question_id = _QUESTION_ID.search(path.name.lower())
        if question_id and path.is_file():
            pages[question_id.group()] = path
    return pages


def recover_texts(
    records: Sequence[Record],
    diffs: Mapping[str, list[Edit]],
    saved: Mapping[str, Path],
    archive: Archive | None,
) -> Counter[str]:
    """Fill in each record's text, or else its defect, and return the count of each outcome.

    A saved page is tried before the archive.
    """
    outcomes: Counter[str] = Counter()
    failures_in_a_row = 0
    for record in tqdm(records, desc="question pages", disable=None):
        question_id = record.id.split(".")[-1]
        edits = diffs.get(record.id, [])
        outcome = "no saved page"

        saved_path = saved.get(question_id.lower())
        if saved_path is not None:
            outcome = _try_pages(record, edits=edits, pages=[saved_path.read_bytes()], origin="saved_page")

        if archive is not None and outcome != RECOVERED:
            try:
                outcome = _try_pages(record, edits=edits, pages=archive.pages(question_id), origin="wayback")
                failures_in_a_row = 0
            except Blocked:
                outcome = "blocked"
            except Unavailable as error:
                outcome = "archive unavailable"
                failures_in_a_row += 1
                if failures_in_a_row >= min(FAILURES_IN_A_ROW, len(records)):
                    raise UserError(
                        f"{archive.client.base_url} keeps failing ({error}). Fetched pages are kept: "
                        "run again to resume, or set crawl.wayback to false."
                    ) from None

        outcomes[outcome] += 1
        if record.text is None:
            record.defect = outcome
    return outcomes


def _try_pages(record: Record, edits: list[Edit], pages: Iterable[bytes], origin: str) -> str:
    """Give the record its text from the first page that passes the checks. Return the last page's outcome."""
    outcome = "never archived"
    for page in pages:
        html = _unzipped(page).decode("utf-8", errors="replace")
        if DEAD_NOTICE in html:
            outcome = "dead question"
            continue
        outcome = "unknown layout"
        for question in question_texts(html):
            failure = failed_check(question, edits=edits, equations=record.equations)
            if failure is None:
                record.text = replay(question, edits)
                record.text_origin = origin
                record.training_only = False
                return RECOVERED
            outcome = f"failed check: {failure}"
    return outcome


def _unzipped(page: bytes) -> bytes:
    """Remove any gzip that is left. The archive zips some zipped captures again, and declares only one layer."""
    for _ in range(_MOST_GZIP_LAYERS):
        try:
            page = gzip.GzipFile(fileobj=io.BytesIO(page)).read(_MOST_PAGE_BYTES)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            break
    return page
