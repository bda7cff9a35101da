"""Public files pinned by checksum, downloaded once or read from a mirror folder."""

import csv
import hashlib
import os
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import requests
from tqdm import tqdm

from model.common.atomic import atomic_path
from model.common.errors import UserError
from pipeline.common.cache import cache_folder

MIRROR_VARIABLE = "DISK_MWP_MIRROR"
RETRIED_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
TIMEOUT_SECONDS = (10, 60)  # to connect, and between two chunks


@dataclass(frozen=True)
class PinnedFile:
    name: str
    algorithm: str
    digest: str
    url: str

    def matches(self, content: bytes) -> bool:
        if self.algorithm == "git-blob":
            return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == self.digest
        return hashlib.sha256(content).hexdigest() == self.digest


@cache
def pinned_files() -> dict[str, PinnedFile]:
    with Path(__file__).with_name("pinned.tsv").open(encoding="utf-8", newline="") as table:
        return {row["name"]: PinnedFile(**row) for row in csv.DictReader(table, delimiter="\t")}


def read_pinned(name: str) -> bytes:
    return fetch(pinned_files()[name])


def fetch(file: PinnedFile, attempts: int = 4, first_wait: float = 1.0) -> bytes:
    """The file's verified content. With a mirror set, the network is never used."""
    if mirror := os.environ.get(MIRROR_VARIABLE):
        return _read_mirror(file, Path(mirror))
    kept = cache_folder("downloads") / file.name
    if kept.is_file() and file.matches(content := kept.read_bytes()):
        return content
    content = _download_with_retries(file, attempts, first_wait)
    with atomic_path(kept) as scratch:
        scratch.write_bytes(content)
    return content


def _read_mirror(file: PinnedFile, mirror: Path) -> bytes:
    path = mirror / file.name
    if not path.is_file():
        raise UserError(f"{MIRROR_VARIABLE} is set, but {path} is missing. Save {file.url} there.")
    if not file.matches(content := path.read_bytes()):
        raise UserError(f"{path} in {MIRROR_VARIABLE} has the wrong checksum. Replace it with {file.url}.")
    return content


def _download_with_retries(file: PinnedFile, attempts: int, first_wait: float) -> bytes:
    cause = ""
    for attempt in range(attempts):
        if attempt:
            time.sleep(first_wait * 2 ** (attempt - 1))
        try:
            content = _download(file)
        except requests.HTTPError as error:
            cause = f"HTTP {error.response.status_code}"
            if error.response.status_code not in RETRIED_STATUSES:
                break
        except requests.RequestException as error:
            cause = type(error).__name__
        else:
            if file.matches(content):
                return content
            cause = "wrong checksum"
    raise UserError(
        f"could not download {file.url} ({cause}). "
        f"To work offline, set {MIRROR_VARIABLE} to a folder that holds {file.name}."
    )


def _download(file: PinnedFile) -> bytes:
    with requests.get(file.url, stream=True, timeout=TIMEOUT_SECONDS) as response:
        response.raise_for_status()
        content = bytearray()
        with tqdm(desc=file.name, unit="B", unit_scale=True, disable=None) as progress:
            for chunk in response.iter_content(1 << 16):
                content += chunk
                progress.update(len(chunk))
        return bytes(content)
