"""Recover missing Dolphin18K texts from saved or archived question pages."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from tqdm import tqdm

from model.common.atomic import atomic_path, write_json
from model.common.errors import UserError
from pipeline.corpora.diffs import Edit, replay
from pipeline.corpora.page_checks import failed_check
from pipeline.corpora.pages import DEAD_NOTICE, question_texts
from pipeline.corpora.records import Record
from pipeline.corpora.wayback import Blocked, Capture, Unavailable, Wayback

QUESTION_URL = "https://answers.yahoo.com/question/index?qid={}"
ANNOTATION_DATE = 20160101  # the diffs were made from pages of about this time
CAPTURES_TRIED = 3
FAILURES_IN_A_ROW = 10
RECOVERED = "recovered"


def question_id(record: Record) -> str:
    return record.id.rpartition(".")[2]


class Archive:
    """The Wayback Machine behind a folder that keeps all it has answered, so that a crawl resumes."""

    def __init__(self, client: Wayback, folder: Path) -> None:
        self.client, self.folder = client, folder

    def pages(self, qid: str) -> Iterator[bytes]:
        folder = self.folder / qid.lower()
        failure: Unavailable | None = None
        listing = folder / "captures.json"
        if (folder / "blocked").exists():
            raise Blocked
        try:
            if not listing.exists():
                write_json(listing, [vars(capture) for capture in self.client.captures(QUESTION_URL.format(qid))])
            captures = [Capture(**capture) for capture in json.loads(listing.read_bytes())]
            usable = (capture for capture in captures if re.fullmatch("[0-9]{14}", capture.timestamp))
            for capture in sorted(usable, key=lambda c: abs(int(c.timestamp[:8]) - ANNOTATION_DATE))[:CAPTURES_TRIED]:
                kept = folder / f"{capture.timestamp}.html"
                try:
                    if not kept.exists():
                        with atomic_path(kept) as scratch:
                            scratch.write_bytes(self.client.page(capture) or b"")
                except Unavailable as error:
                    failure = error  # another capture may still work
                    continue
                if page := kept.read_bytes():
                    yield page
            if failure:
                raise failure
        except Blocked:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "blocked").touch()
            raise


def saved_pages(folder: Path) -> dict[str, Path]:
    """Pages by lower-cased question id, which may stand anywhere in the file's name."""
    if not folder.is_dir():
        raise UserError(f"crawl.pages is {folder}, which is not a folder")
    named = ((re.search("[0-9]{13,14}[a-z0-9]*", path.name.lower()), path) for path in sorted(folder.rglob("*")))
    return {match[0]: path for match, path in named if match and path.is_file()}


def recover_texts(
    records: Sequence[Record], diffs: Mapping[str, list[Edit]], saved: Mapping[str, Path], archive: Archive | None
) -> Counter[str]:
    """Fill in each record's text, or its defect. Returns the count of each outcome."""
    outcomes: Counter[str] = Counter()
    failures = 0
    for record in tqdm(records, desc="question pages", disable=None):
        edits, outcome = diffs.get(record.id, []), "no saved page"
        if path := saved.get(question_id(record).lower()):
            outcome = _try_pages(record, edits, [path.read_bytes()], "saved_page")
        if archive and outcome != RECOVERED:
            try:
                outcome, failures = _try_pages(record, edits, archive.pages(question_id(record)), "wayback"), 0
            except Blocked:
                outcome = "blocked"
            except Unavailable as error:
                outcome, failures = "archive unavailable", failures + 1
                if failures >= min(FAILURES_IN_A_ROW, len(records)):
                    raise UserError(
                        f"{archive.client.base_url} keeps failing ({error}). Fetched pages are kept: "
                        "run again to resume, or set crawl.wayback to false."
                    ) from None
        outcomes[outcome] += 1
        if record.text is None:
            record.defect = outcome
    return outcomes


def _try_pages(record: Record, edits: list[Edit], pages: Iterable[bytes], origin: str) -> str:
    outcome = "never archived"
    for page in pages:
        html = page.decode("utf-8", errors="replace")
        readings = [] if DEAD_NOTICE in html else question_texts(html)
        outcome = "dead question" if DEAD_NOTICE in html else "unknown layout"
        for reading in readings:
            if failure := failed_check(reading, edits, record.equations):
                outcome = f"failed check: {failure}"
                continue
            record.text, record.text_origin, record.training_only = replay(reading, edits), origin, False
            return RECOVERED
    return outcome
