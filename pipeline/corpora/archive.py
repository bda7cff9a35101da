"""Archived question pages, kept on disk so that an interrupted crawl resumes."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path

from model.common.atomic import atomic_path, write_json
from pipeline.corpora.wayback import Blocked, Capture, Unavailable, Wayback

QUESTION_URL = "https://answers.yahoo.com/question/index?qid={}"
ANNOTATION_DATE = datetime(2016, 1, 1)  # the diffs were made from pages of about this time
CAPTURES_TRIED = 3
_TIMESTAMP = re.compile("[0-9]{14}")  # 20160301120000; it becomes a file's name, so nothing else may pass


class Archive:
    """The Wayback Machine behind a folder that keeps all that it has answered.

    Each question has a subfolder, with `captures.json`, a `TIMESTAMP.html` for each capture that was fetched (empty if
    the archive has no page for it), and a file named `blocked` if the archive refuses to show the question.
    """

    def __init__(self, client: Wayback, folder: Path) -> None:
        self.client = client
        self.folder = folder

    def pages(self, question_id: str) -> Iterator[bytes]:
        """Yield a question's archived pages, fetching each only when it is asked for.

        It raises `Blocked` at once, but `Unavailable` for a page only after the other captures have had their turn.
        """
        blocked_marker = self._folder_of(question_id) / "blocked"
        if blocked_marker.exists():
            raise Blocked
        try:
            yield from self._available_pages(question_id)
        except Blocked:
            blocked_marker.parent.mkdir(parents=True, exist_ok=True)
            blocked_marker.touch()
            raise

    def _available_pages(self, question_id: str) -> Iterator[bytes]:
        failure = None
        for capture in self._closest_captures(question_id):
            try:
                page = self._page(question_id, capture)
            except Unavailable as error:
                failure = error
                continue
            if page:
                yield page
        if failure is not None:
            raise failure

    def _closest_captures(self, question_id: str) -> list[Capture]:
        """Return the few captures that are nearest in time to the annotation, the nearest first."""
        listing = self._folder_of(question_id) / "captures.json"
        if not listing.exists():
            listed = self.client.captures(QUESTION_URL.format(question_id))
            write_json(listing, [asdict(capture) for capture in listed])
        captures = []
        for fields in json.loads(listing.read_bytes()):
            capture = Capture(**fields)
            if _TIMESTAMP.fullmatch(capture.timestamp):
                captures.append(capture)
        captures.sort(key=_distance_from_annotation)
        return captures[:CAPTURES_TRIED]

    def _page(self, question_id: str, capture: Capture) -> bytes:
        path = self._folder_of(question_id) / f"{capture.timestamp}.html"
        if not path.exists():
            with atomic_path(path) as scratch:
                scratch.write_bytes(self.client.page(capture) or b"")
        return path.read_bytes()

    def _folder_of(self, question_id: str) -> Path:
        return self.folder / question_id.lower()


def _distance_from_annotation(capture: Capture) -> timedelta:
    try:
        captured = datetime.strptime(capture.timestamp, "%Y%m%d%H%M%S")
    except ValueError:
        return timedelta.max  # the index holds a few impossible dates, such as day 00
    return abs(captured - ANNOTATION_DATE)
