"""When the Wayback Machine may be asked: its rate limits, and the pauses after its failures."""

from collections.abc import Callable
from typing import Any, Literal, Self

from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import MaxRetryError

RequestKind = Literal["index", "page"]

# The archive asks clients to keep to 80% of its hard limits.
REQUESTS_A_MINUTE: dict[RequestKind, int] = {"index": 24, "page": 480}
ATTEMPTS = 5
THROTTLED_STATUS = 429
RETRIED_STATUSES = frozenset({413, 421, THROTTLED_STATUS, 500, 502, 503, 504, 599})
FIRST_PAUSE_SECONDS = 2
THROTTLED_PAUSE_SECONDS = 60
ARCHIVED_HEADER = "Memento-Datetime"  # marks a reply as the original site's, and not the archive's own


class Pacer:
    """Keeps the earliest time at which each kind of request may be sent."""

    def __init__(self, sleep: Callable[[float], None], clock: Callable[[], float]) -> None:
        self._sleep = sleep
        self._clock = clock
        self._next_allowed = dict.fromkeys(REQUESTS_A_MINUTE, 0.0)

    def wait_for_turn(self, kind: RequestKind) -> None:
        """Sleep until a request of this kind may be sent, and count it as sent."""
        wait = self._next_allowed[kind] - self._clock()
        if wait > 0:
            self._sleep(wait)
        self._next_allowed[kind] = self._clock() + 60 / REQUESTS_A_MINUTE[kind]

    def pause(self, seconds: float) -> None:
        """Hold back the requests of every kind for that long."""
        end = self._clock() + seconds
        for kind in self._next_allowed:
            self._next_allowed[kind] = max(self._next_allowed[kind], end)


class PacedRetry(Retry):
    """A `Retry` that leaves all waiting to a `Pacer`.

    So a retry keeps to the rate limit, and the pause after a request's last attempt holds back the next request.
    """

    def __init__(self, pacer: Pacer, kind: RequestKind, total: int = ATTEMPTS - 1, **options: Any) -> None:
        options.update(status_forcelist=RETRIED_STATUSES, raise_on_status=False)
        super().__init__(total=total, **options)
        self._pacer = pacer
        self._kind = kind

    def new(self, **changes: Any) -> Self:
        """Return a changed copy, as urllib3 asks after each failure."""
        return super().new(pacer=self._pacer, kind=self._kind, **changes)

    def increment(
        self,
        method: str | None = None,
        url: str | None = None,
        response: BaseHTTPResponse | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> Self:
        """Count a failure and start its pause. An error page that was itself archived is final."""
        if response is not None and ARCHIVED_HEADER in response.headers:
            raise MaxRetryError(kwargs["_pool"], url)  # urllib3 then hands the reply over as it is
        self._pacer.pause(self._pause_seconds(response))
        return super().increment(method, url, response, *args, **kwargs)

    def sleep(self, response: BaseHTTPResponse | None = None) -> None:
        self._pacer.wait_for_turn(self._kind)

    def _pause_seconds(self, response: BaseHTTPResponse | None) -> float:
        if response is None or response.status != THROTTLED_STATUS:
            earlier_failures = len(self.history)
            return FIRST_PAUSE_SECONDS * 2**earlier_failures
        asked_seconds = response.headers.get("Retry-After", "")
        if asked_seconds.isdecimal():
            return max(THROTTLED_PAUSE_SECONDS, int(asked_seconds))
        return THROTTLED_PAUSE_SECONDS
