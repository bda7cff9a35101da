import json
import re
import subprocess
import sys
import threading
from itertools import pairwise

import pytest

from model.common.errors import UserError
from pipeline.corpora.crawler import Archive, recover_texts, saved_pages
from pipeline.corpora.pages import DEAD_NOTICE, question_texts
from pipeline.corpora.records import Record
from pipeline.corpora.wayback import Wayback
from tests.support import pages
from tests.support.imports import ROOT
from tests.support.server import Reply, serve

QUESTION = (
    'Help plz?\nZoë\'s  "shop" sold 47 kites & 19 yo-yos (a < b \\ c).\r\n\r\nhow many toys is that? thanks a lot'
)
TEXT = 'Zoë\'s  "shop" sold 47 kites & 19 yo-yos (a < b \\ c). How many toys is that?'
ARCHIVED = {"Memento-Datetime": "Fri, 01 Jan 2016 00:00:00 GMT"}
GOOD = Reply(pages.meta_page(QUESTION).encode(), headers=ARCHIVED)


def records(count=1):
    return [Record(f"yahoo.answers.2009010100000{n}AAbcdef", "dolphin18k", "equ: x=47+19") for n in range(count)]


def diffs(some):
    return {record.id: pages.edits_between(QUESTION, TEXT) for record in some}


def listing(path, *timestamps):
    url = f"https://answers.yahoo.com/question/index?qid={re.search('2009[0-9A-Za-z]+', path)[0]}"
    rows = [[timestamp, url, "200"] for timestamp in timestamps or ["20160101000000"]]
    return Reply(json.dumps([["timestamp", "original", "statuscode"], *rows]).encode())


class Clock:
    now = 0.0

    def sleep(self, seconds):
        self.now += seconds


def crawl(url, folder, some, clock=None):
    clock = clock or Clock()
    return recover_texts(some, diffs(some), {}, Archive(Wayback(url, clock.sleep, lambda: clock.now), folder))


@pytest.mark.parametrize("layout", [pages.meta_page, pages.page_of_2016, pages.short_page_of_2016, pages.page_of_2020])
def test_every_layout_gives_the_question(layout):
    assert question_texts(layout(QUESTION)) == [QUESTION]


@pytest.mark.parametrize(
    ("failure", "least_wait"),
    [
        (Reply(status=429), 60),
        (Reply(status=429, headers={"Retry-After": 120}), 120),
        (Reply(status=503), 2),
        (Reply(GOOD.body, headers=ARCHIVED, cut_off=True), 2),
    ],
)
def test_passing_failures_are_waited_out(tmp_path, failure, least_wait):
    replies, some, clock = iter([failure, GOOD]), records(), Clock()
    with serve(lambda path: listing(path) if "cdx" in path else next(replies)) as (url, requested):
        assert crawl(url, tmp_path, some, clock) == {"recovered": 1}
    assert (some[0].text, some[0].text_origin) == (TEXT, "wayback") and clock.now >= least_wait
    assert requested[-1] == "/web/20160101000000id_/https://answers.yahoo.com/question/index?qid=20090101000000AAbcdef"


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Reply(status=404), "never archived"),
        (Reply(DEAD_NOTICE.encode(), headers=ARCHIVED), "dead question"),
        (Reply(b"RobotAccessControlException", 403), "blocked"),
        (Reply(b"<p>Yahoo Answers has closed</p>", headers=ARCHIVED), "unknown layout"),
        (Reply(pages.meta_page("Hi?\nShort").encode(), headers=ARCHIVED), "failed check: too short"),
        (
            Reply(GOOD.body.replace(b"47", b"83").replace(b"19", b"55"), headers=ARCHIVED),
            "failed check: numbers missing",
        ),
    ],
)
def test_final_outcomes_are_counted_and_not_asked_for_again(tmp_path, reply, outcome):
    some = records()
    with serve(lambda path: listing(path) if "cdx" in path else reply) as (url, requested):
        assert crawl(url, tmp_path, some) == crawl(url, tmp_path, some) == {outcome: 1}
    assert len(requested) == 2 and (some[0].text, some[0].defect) == (None, outcome)


@pytest.mark.parametrize("dead", [Reply(DEAD_NOTICE.encode(), headers=ARCHIVED), Reply(status=403)])
def test_a_dead_or_failing_capture_gives_way_to_an_older_one(tmp_path, dead):
    def respond(path):
        return listing(path, "20100101000000", "20160301000000") if "cdx" in path else GOOD if "/2010" in path else dead

    with serve(respond) as (url, requested):
        assert crawl(url, tmp_path, records()) == {"recovered": 1} and len(requested) == 3


def test_rate_limits_are_kept(tmp_path):
    clock, times = Clock(), {"cdx": [], "web": []}

    def respond(path):
        times[path[1:4]].append(clock.now)
        return listing(path, "20150101000000", "20160101000000") if "cdx" in path else Reply(status=404)

    with serve(respond) as (url, _):
        crawl(url, tmp_path, records(5), clock)
    for kind, per_minute in (("cdx", 30), ("web", 600)):
        assert min(later - earlier for earlier, later in pairwise(times[kind])) == pytest.approx(60 / per_minute)


@pytest.mark.parametrize("reply", [Reply(status=503), Reply(b"<p>Sign in to this network</p>")])
def test_an_archive_that_keeps_failing_stops_the_crawl_and_is_not_remembered(tmp_path, reply):
    with serve(lambda _: reply) as (url, _), pytest.raises(UserError, match="run again to resume"):
        crawl(url, tmp_path, records(3))
    assert not list(tmp_path.rglob("*.*"))


def test_a_killed_crawl_resumes(tmp_path):
    half_way, killed = threading.Event(), threading.Event()

    def respond(path):
        if path.startswith("/web") and "20090101000003" in path:
            half_way.set()
            killed.wait(60)
        return listing(path) if "cdx" in path else GOOD

    with serve(respond) as (url, requested):
        script = "from pathlib import Path; from tests.pipeline.corpora.test_crawler import crawl, records\n"
        child = subprocess.Popen(
            [sys.executable, "-c", f"{script}crawl({url!r}, Path({str(tmp_path)!r}), records(6))"], cwd=ROOT
        )
        assert half_way.wait(60)
        child.kill()
        child.wait()
        killed.set()
        requested.clear()
        assert crawl(url, tmp_path, records(6)) == {"recovered": 6}
    assert len(requested) == 5  # the page that was cut short, then two requests for each of the last two


def test_saved_pages_are_found_whatever_the_case_of_the_id(tmp_path):
    (tmp_path / "index_qid=20090101000001aabcdef.html").write_bytes(pages.page_of_2020(QUESTION).encode())
    some = records(2)
    assert recover_texts(some, diffs(some), saved_pages(tmp_path), None) == {"recovered": 1, "no saved page": 1}
    assert (some[1].text, some[1].text_origin) == (TEXT, "saved_page")
