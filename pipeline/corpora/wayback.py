"""A patient client for the Wayback Machine."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import requests

from model.common.errors import UserError

RETRIED_STATUSES = frozenset({413, 421, 500, 502, 503, 504, 599})
SECONDS_BETWEEN = {"index": 60 / 30, "page": 60 / 600}
THROTTLED_WAIT = 60
ATTEMPTS = 5
TIMEOUT_SECONDS = (10, 60)


class Unavailable(Exception):
    """The archive kept failing; a later run may succeed."""


class Blocked(Exception):
    """The archive refuses to show this page."""


@dataclass(frozen=True)
class Capture:
    timestamp: str
    url: str


class Wayback:
    def __init__(
        self,
        base_url: str,
        sleep: Callable[[float], None] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        if not base_url.startswith(("http://", "https://")):
            raise UserError(f"crawl.wayback_url must start with http:// or https://, not {base_url!r}")
        self.base_url = base_url.rstrip("/")
        self._sleep, self._clock = sleep, clock
        self._next_allowed = dict.fromkeys(SECONDS_BETWEEN, 0.0)
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "disk-mwp (research crawler for Dolphin18K)"

    def captures(self, url: str) -> list[Capture]:
        response = self._get("index", f"{self.base_url}/cdx/search/cdx", {"url": url, "output": "json"})
        if response is None or not response.content.strip():
            return []
        try:
            header, *rows = response.json() or [[]]
            listed = [dict(zip(header, row, strict=True)) for row in rows]
            return [Capture(row["timestamp"], row["original"]) for row in listed if row["statuscode"] in ("200", "-")]
        except (ValueError, KeyError, TypeError):
            raise Unavailable("the list of captures is unreadable") from None

    def page(self, capture: Capture) -> bytes | None:
        response = self._get("page", f"{self.base_url}/web/{capture.timestamp}id_/{capture.url}")
        if response is not None and "Memento-Datetime" not in response.headers:
            raise Unavailable("the reply is not an archived page")
        return response.content if response is not None and response.ok else None

    def _get(self, kind: str, url: str, query: dict[str, str] | None = None) -> requests.Response | None:
        cause = ""
        for attempt in range(ATTEMPTS):
            if (wait := self._next_allowed[kind] - self._clock()) > 0:
                self._sleep(wait)
            self._next_allowed[kind] = self._clock() + SECONDS_BETWEEN[kind]
            pause: float = 2 ** (attempt + 1)
            try:
                response = self._session.get(url, params=query, timeout=TIMEOUT_SECONDS)
            except requests.RequestException as error:
                cause = type(error).__name__
            else:
                status, cause = response.status_code, f"HTTP {response.status_code}"
                if status == 200 or "Memento-Datetime" in response.headers:  # an archived error is final
                    return response
                if "AccessControlException" in f"{response.text}{response.headers}":
                    raise Blocked
                if status == 404:
                    return None
                if status == 429:
                    asked = response.headers.get("Retry-After", "")
                    pause = max(THROTTLED_WAIT, int(asked) if asked.isdecimal() else 0)
                elif status not in RETRIED_STATUSES:
                    break
            for waiting in self._next_allowed:
                self._next_allowed[waiting] = max(self._next_allowed[waiting], self._clock() + pause)
        raise Unavailable(cause)
