import hashlib
import subprocess

import pytest

from model.common.errors import UserError
from pipeline.corpora.downloads import PinnedFile, fetch
from tests.support.server import Reply, serve

CONTENT = b"forty tickets" * 100


@pytest.fixture(autouse=True)
def no_mirror(monkeypatch, tmp_path):
    monkeypatch.delenv("DISK_MWP_MIRROR", raising=False)
    monkeypatch.setenv("DISK_MWP_CACHE", str(tmp_path / "cache"))


def pinned(url):
    return PinnedFile("corpus/a.json", "sha256", hashlib.sha256(CONTENT).hexdigest(), f"{url}/a.json")


def test_a_download_survives_failures_and_is_fetched_once():
    replies = iter([Reply(status=429), Reply(status=503), Reply(CONTENT, cut_off=True), Reply(CONTENT)])
    with serve(lambda _: next(replies)) as (url, requested):
        assert fetch(pinned(url), first_wait=0) == fetch(pinned(url)) == CONTENT
    assert len(requested) == 4


@pytest.mark.parametrize(
    ("reply", "cause", "tries"), [(Reply(b"other"), "wrong checksum", 4), (Reply(status=404), "404", 1)]
)
def test_a_failed_download_names_the_mirror_and_keeps_nothing(reply, cause, tries, tmp_path):
    with serve(lambda _: reply) as (url, requested), pytest.raises(UserError, match=f"{cause}.*DISK_MWP_MIRROR"):
        fetch(pinned(url), first_wait=0)
    assert len(requested) == tries and not list(tmp_path.rglob("*.json*"))


def test_a_mirror_is_checked_and_never_falls_back(monkeypatch, tmp_path):
    monkeypatch.setenv("DISK_MWP_MIRROR", str(tmp_path))
    with serve(lambda _: Reply(CONTENT)) as (url, requested):
        with pytest.raises(UserError, match=r"DISK_MWP_MIRROR.*missing"):
            fetch(pinned(url))
        (tmp_path / "corpus").mkdir()
        (tmp_path / "corpus/a.json").write_bytes(b"other")
        with pytest.raises(UserError, match="wrong checksum"):
            fetch(pinned(url))
        (tmp_path / "corpus/a.json").write_bytes(CONTENT)
        assert fetch(pinned(url)) == CONTENT and not requested


def test_blob_ids_are_gits():
    blob = subprocess.run(["git", "hash-object", "--stdin"], input=CONTENT, capture_output=True, check=True).stdout
    file = PinnedFile("a", "git-blob", blob.decode().strip(), "")
    assert file.matches(CONTENT) and not file.matches(CONTENT + b" ")
