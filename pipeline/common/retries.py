"""HTTP requests that are tried again by urllib3's rules, also when a reply's body is what fails."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import requests
from requests.adapters import HTTPAdapter
from requests.exceptions import ChunkedEncodingError, ContentDecodingError
from urllib3 import Retry
from urllib3.exceptions import MaxRetryError

TIMEOUT_SECONDS = (10, 60)  # to connect, and between two chunks

Result = TypeVar("Result")


class WrongBody(Exception):
    """A reply arrived whole, but does not hold what was asked for."""


_BODY_FAILURES = (ChunkedEncodingError, ContentDecodingError, requests.ConnectionError, WrongBody)


class RetryingClient:
    """A requests session whose every call names its own `Retry`."""

    def __init__(self, user_agent: str | None = None) -> None:
        self._adapter = HTTPAdapter()
        self._session = requests.Session()
        self._session.mount("http://", self._adapter)
        self._session.mount("https://", self._adapter)
        if user_agent:
            self._session.headers["User-Agent"] = user_agent

    def get(
        self,
        url: str,
        retry: Retry,
        read: Callable[[requests.Response], Result],
        query: Mapping[str, str] | None = None,
    ) -> Result:
        """Request a URL, and return what `read` makes of the reply.

        The adapter retries failed connections and statuses, but its part ends with the reply's headers. So a body that
        breaks off, or for which `read` raises `WrongBody`, is counted here against the same `Retry`.
        """
        while True:
            self._adapter.max_retries = retry
            with self._session.get(url, params=query, stream=True, timeout=TIMEOUT_SECONDS) as response:
                try:
                    return read(response)
                except _BODY_FAILURES as error:
                    remaining = response.raw.retries or retry
                    try:
                        retry = remaining.increment(method="GET", url=url, error=error)
                    except MaxRetryError:
                        raise error from None
            retry.sleep()

    def close(self) -> None:
        self._session.close()
