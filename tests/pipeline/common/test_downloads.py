import hashlib
import subprocess
from types import SimpleNamespace

import pytest

from model.common.errors import UserError
from pipeline.common.downloads import PinnedFile, fetch
from tests.support.server import Reply, serve

CONTENT = b"forty tickets" * 100


@pytest.fixture(autouse=True)
def no_mirror(monkeypatch, tmp_path):
    monkeypatch.delenv("DISK_MWP_MIRROR", raising=False)
    monkeypatch.setenv("DISK_MWP_CACHE", str(tmp_path / "cache"))


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds that urllib3 was to sleep before each retry."""
    seconds = []
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(sleep=seconds.append))
    return seconds


def pinned(url):
    digest = hashlib.sha256(CONTENT).hexdigest()
    return PinnedFile(name="corpus/a.json", algorithm="sha256", digest=digest, url=f"{url}/a.json")


def test_a_download_survives_failures_and_is_fetched_once(waits):
    replies = iter([Reply(status=429), Reply(status=503), Reply(CONTENT, cut_off=True), Reply(CONTENT)])
    with serve(lambda _: next(replies)) as (url, requested):
        assert fetch(pinned(url)) == CONTENT
        assert fetch(pinned(url)) == CONTENT
    assert len(requested) == 4
    assert waits == [1, 2, 4]


@pytest.mark.parametrize(
    ("reply", "cause", "attempts"),
    [
        (Reply(b"other"), "wrong checksum", 4),
        (Reply(CONTENT, cut_off=True), "ChunkedEncodingError", 4),
        (Reply(status=503), "HTTP 503", 4),
        (Reply(status=404), "HTTP 404", 1),
    ],
)
def test_a_failed_download_names_the_mirror_and_keeps_nothing(reply, cause, attempts, tmp_path):
    with serve(lambda _: reply) as (url, requested), pytest.raises(UserError, match=f"{cause}.*DISK_MWP_MIRROR"):
        fetch(pinned(url))
    assert len(requested) == attempts
    assert not list(tmp_path.rglob("*.json*"))


def test_failed_statuses_and_wrong_bodies_share_one_count_of_attempts():
    replies = iter([Reply(status=503), Reply(b"other"), Reply(status=503), Reply(b"other"), Reply(CONTENT)])
    with serve(lambda _: next(replies)) as (url, requested), pytest.raises(UserError, match="wrong checksum"):
        fetch(pinned(url))
    assert len(requested) == 4


def test_a_mirror_is_checked_and_never_falls_back(monkeypatch, tmp_path):
    monkeypatch.setenv("DISK_MWP_MIRROR", str(tmp_path))
    mirrored = tmp_path / "corpus/a.json"
    with serve(lambda _: Reply(CONTENT)) as (url, requested):
        with pytest.raises(UserError, match=r"DISK_MWP_MIRROR.*missing"):
            fetch(pinned(url))

        mirrored.parent.mkdir()
        mirrored.write_bytes(b"other")
        with pytest.raises(UserError, match="wrong checksum"):
            fetch(pinned(url))

        mirrored.write_bytes(CONTENT)
        assert fetch(pinned(url)) == CONTENT
    assert not requested


def test_blob_ids_are_gits():
    git = subprocess.run(["git", "hash-object", "--stdin"], input=CONTENT, capture_output=True, check=True)
    file = PinnedFile(name="a", algorithm="git-blob", digest=git.stdout.decode().strip(), url="")
    assert file.matches(CONTENT)
    assert not file.matches(CONTENT + b" ")
