"""A patient client for the Wayback Machine."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

import requests

from model.common.errors import UserError
from pipeline.common.retries import RetryingClient
from pipeline.corpora.pacing import ARCHIVED_HEADER, PacedRetry, Pacer, RequestKind

USER_AGENT = "disk-mwp (research crawler for Dolphin18K)"
_ERROR_HEADER = "X-Archive-Wayback-Runtime-Error"
_BLOCKED_MARKS = ("accesscontrolexception", "url has been excluded", "due to robots.txt", "blocked by robots")
_USABLE_CAPTURE_STATUSES = ("200", "-")  # the index gives no status for a repeat of an earlier capture


class Unavailable(Exception):
    """The archive kept failing; a later run may succeed."""


class Blocked(Exception):
    """The archive refuses to show this page."""


@dataclass(frozen=True)
class Capture:
    """One visit of the archive to a URL. The timestamp is YYYYMMDDhhmmss."""

    timestamp: str
    url: str


class Wayback:
    """Lists and fetches captures within the archive's rate limits. Both may raise `Blocked` or `Unavailable`."""

    def __init__(
        self,
        base_url: str,
        sleep: Callable[[float], None] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        if not base_url.startswith(("http://", "https://")):
            raise UserError(f"crawl.wayback_url must start with http:// or https://, not {base_url!r}")
        self.base_url = base_url.rstrip("/")
        self._pacer = Pacer(sleep=sleep, clock=clock)
        self._client = RetryingClient(user_agent=USER_AGENT)

    def captures(self, url: str) -> list[Capture]:
        """Return the captures of a URL, without those that caught an error or a redirect."""
        response = self._get(kind="index", path="/cdx/search/cdx", query={"url": url, "output": "json"})
        # A URL that was never captured gets an empty list. So a 404 is the index's own failure, and may pass.
        if response is None:
            raise Unavailable("HTTP 404 from the list of captures")
        if _ERROR_HEADER in response.headers:
            raise Unavailable("the list of captures came with an error")
        if not response.content.strip():
            return []
        try:
            return _read_index(response.json())
        except (ValueError, KeyError, TypeError):
            raise Unavailable("the list of captures is unreadable") from None

    def page(self, capture: Capture) -> bytes | None:
        """Return the page as it was captured, or None if the archive lacks it or captured an error."""
        response = self._get(kind="page", path=f"/web/{capture.timestamp}id_/{capture.url}")
        if response is None:
            return None
        if ARCHIVED_HEADER not in response.headers:
            raise Unavailable("the reply is not an archived page")
        if not response.ok:
            return None
        return response.content

    def _get(self, kind: RequestKind, path: str, query: dict[str, str] | None = None) -> requests.Response | None:
        """Return the archive's final reply, or None if it has nothing at that path."""
        self._pacer.wait_for_turn(kind)
        retry = PacedRetry(self._pacer, kind)
        try:
            response = self._client.get(self.base_url + path, retry=retry, read=_with_body, query=query)
        except requests.RequestException as error:
            raise Unavailable(type(error).__name__) from None

        if ARCHIVED_HEADER in response.headers:
            return response
        if _is_refusal(response):
            raise Blocked
        if response.status_code == HTTPStatus.OK:
            return response
        if response.status_code == HTTPStatus.NOT_FOUND:
            return None
        raise Unavailable(f"HTTP {response.status_code}")


def _is_refusal(response: requests.Response) -> bool:
    """Tell whether one of the archive's own replies is an exclusion or robots notice. These come with any status."""
    notice = f"{response.headers.get(_ERROR_HEADER, '')} {response.text}".lower()
    return any(mark in notice for mark in _BLOCKED_MARKS)


def _with_body(response: requests.Response) -> requests.Response:
    """Return the reply with its body read, so that one that breaks off is requested again."""
    _ = response.content
    return response


def _read_index(table: list[list[str]]) -> list[Capture]:
    """Return the usable captures in the index's table, whose first row names the columns."""
    if not table:
        return []
    header, *rows = table
    captures = []
    for row in rows:
        fields = dict(zip(header, row, strict=True))
        if fields["statuscode"] in _USABLE_CAPTURE_STATUSES:
            captures.append(Capture(timestamp=fields["timestamp"], url=fields["original"]))
    return captures
