"""Public files pinned by checksum, downloaded once or read from a mirror folder."""

import csv
import hashlib
import os
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import requests
from tqdm import tqdm
from urllib3 import Retry

from model.common.atomic import atomic_path
from model.common.errors import UserError
from pipeline.common.cache import cache_folder
from pipeline.common.retries import RetryingClient, WrongBody

PINNED_LIST = Path(__file__).parents[1] / "corpora" / "pinned.tsv"
MIRROR_VARIABLE = "DISK_MWP_MIRROR"
ATTEMPTS = 4
FIRST_WAIT_SECONDS = 1
RETRIED_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
_CHUNK_BYTES = 64 * 1024


@dataclass(frozen=True)
class PinnedFile:
    """One row of pinned.tsv. `name` is the file's path in a mirror, and `algorithm` is sha256 or git-blob."""

    name: str
    algorithm: str
    digest: str
    url: str

    def matches(self, content: bytes) -> bool:
        if self.algorithm == "git-blob":
            header = f"blob {len(content)}\0".encode()
            return hashlib.sha1(header + content).hexdigest() == self.digest
        return hashlib.sha256(content).hexdigest() == self.digest


class _DoublingRetry(Retry):
    def get_backoff_time(self) -> float:
        """Wait `backoff_factor` seconds before the first retry, which urllib3 would send at once, and then double."""
        return self.backoff_factor * 2 ** (len(self.history) - 1)


@cache
def pinned_files() -> dict[str, PinnedFile]:
    """Return every file that the pipeline may download, by name."""
    files = {}
    with PINNED_LIST.open(encoding="utf-8", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            files[row["name"]] = PinnedFile(**row)
    return files


def read_pinned(name: str) -> bytes:
    """Return the verified content of the file that pinned.tsv lists under this name."""
    return fetch(pinned_files()[name])


def fetch(file: PinnedFile) -> bytes:
    """Return the file's verified content. With a mirror set, the network is never used."""
    mirror = os.environ.get(MIRROR_VARIABLE)
    if mirror:
        return _read_mirror(file, Path(mirror))

    cached_path = cache_folder("downloads") / file.name
    if cached_path.is_file():
        content = cached_path.read_bytes()
        if file.matches(content):
            return content

    content = _download(file)
    with atomic_path(cached_path) as scratch:
        scratch.write_bytes(content)
    return content


def _read_mirror(file: PinnedFile, mirror: Path) -> bytes:
    path = mirror / file.name
    if not path.is_file():
        raise UserError(f"{MIRROR_VARIABLE} is set, but {path} is missing. Save {file.url} there.")
    content = path.read_bytes()
    if not file.matches(content):
        raise UserError(f"{path} in {MIRROR_VARIABLE} has the wrong checksum. Replace it with {file.url}.")
    return content


def _download(file: PinnedFile) -> bytes:
    retry = _DoublingRetry(
        total=ATTEMPTS - 1,
        status_forcelist=RETRIED_STATUSES,
        backoff_factor=FIRST_WAIT_SECONDS,
        raise_on_status=False,
        respect_retry_after_header=False,
    )
    try:
        with closing(RetryingClient()) as client:
            return client.get(file.url, retry=retry, read=partial(_read_verified, file))
    except WrongBody:
        cause = "wrong checksum"
    except requests.HTTPError as error:
        cause = f"HTTP {error.response.status_code}"
    except requests.RequestException as error:
        cause = type(error).__name__
    raise UserError(
        f"could not download {file.url} ({cause}). "
        f"To work offline, set {MIRROR_VARIABLE} to a folder that holds {file.name}."
    )


def _read_verified(file: PinnedFile, response: requests.Response) -> bytes:
    response.raise_for_status()
    chunks = []
    with tqdm(desc=file.name, unit="B", unit_scale=True, disable=None) as progress:
        for chunk in response.iter_content(_CHUNK_BYTES):
            chunks.append(chunk)
            progress.update(len(chunk))
    content = b"".join(chunks)
    if not file.matches(content):
        raise WrongBody
    return content
