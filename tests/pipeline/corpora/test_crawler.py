import gzip
import json
import re
import subprocess
import sys
import threading
from itertools import pairwise

import pytest

from model.common.errors import UserError
from pipeline.corpora.archive import Archive
from pipeline.corpora.crawler import recover_texts, saved_pages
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
ERROR_HEADER = "X-Archive-Wayback-Runtime-Error"
GOOD_PAGE = Reply(pages.meta_page(QUESTION).encode(), headers=ARCHIVED)
DEAD_PAGE = Reply(DEAD_NOTICE.encode(), headers=ARCHIVED)
CUT_OFF_PAGE = Reply(GOOD_PAGE.body, headers=ARCHIVED, cut_off=True)
PAGE_WITH_OTHER_NUMBERS = Reply(GOOD_PAGE.body.replace(b"47", b"83").replace(b"19", b"55"), headers=ARCHIVED)


class Clock:
    """A clock that moves only while the crawler sleeps."""

    now = 0.0

    def sleep(self, seconds):
        self.now += seconds

    def read(self):
        return self.now


def make_records(count=1):
    records = []
    for number in range(count):
        record_id = f"yahoo.answers.2009010100000{number}AAbcdef"
        records.append(Record(id=record_id, source="dolphin18k", equations="equ: x=47+19"))
    return records


def diffs_of(records):
    return {record.id: pages.edits_between(QUESTION, TEXT) for record in records}


def serve_archive(respond_with_page, timestamps=("20160101000000",)):
    """Serve an archive that lists those captures for every question."""

    def respond(path):
        if is_index_request(path):
            return index_reply(path, timestamps)
        return respond_with_page(path)

    return serve(respond)


def is_index_request(path):
    return path.startswith("/cdx")


def index_reply(path, timestamps):
    question_id = re.search("2009[0-9A-Za-z]+", path).group()
    table = [["timestamp", "original", "statuscode"]]
    for timestamp in timestamps:
        table.append([timestamp, f"https://answers.yahoo.com/question/index?qid={question_id}", "200"])
    return Reply(json.dumps(table).encode())


def crawl(url, folder, records, clock=None):
    clock = clock or Clock()
    archive = Archive(client=Wayback(url, sleep=clock.sleep, clock=clock.read), folder=folder)
    return recover_texts(records, diffs=diffs_of(records), saved={}, archive=archive)


def gaps(times):
    return [later - earlier for earlier, later in pairwise(times)]


@pytest.mark.parametrize("layout", [pages.meta_page, pages.page_of_2016, pages.short_page_of_2016, pages.page_of_2020])
def test_every_layout_gives_the_question(layout):
    assert question_texts(layout(QUESTION)) == [QUESTION]


@pytest.mark.parametrize(
    ("failure", "wait"),
    [
        (Reply(status=429), 60),
        (Reply(status=429, headers={"Retry-After": 120}), 120),
        (Reply(status=429, headers={"Retry-After": 5}), 60),
        (Reply(status=429, headers={"Retry-After": "soon"}), 60),
        (Reply(status=503), 2),
        (CUT_OFF_PAGE, 2),
    ],
)
def test_passing_failures_are_waited_out(tmp_path, failure, wait):
    replies = iter([failure, GOOD_PAGE])
    (record,) = make_records()
    clock = Clock()
    with serve_archive(lambda _: next(replies)) as (url, requested):
        assert crawl(url, tmp_path, [record], clock=clock) == {"recovered": 1}
    assert record.text == TEXT
    assert record.text_origin == "wayback"
    assert clock.now == wait
    assert requested[-1] == "/web/20160101000000id_/https://answers.yahoo.com/question/index?qid=20090101000000AAbcdef"


@pytest.mark.parametrize(
    ("failure", "waits"),
    [
        (Reply(status=503), [2, 4, 8, 16, 32]),
        (CUT_OFF_PAGE, [2, 4, 8, 16, 32]),
        (Reply(status=429), [60, 60, 60, 60, 60]),
    ],
)
def test_a_capture_is_tried_five_times_and_its_last_wait_holds_back_the_next(tmp_path, failure, waits):
    clock = Clock()
    times = []

    def respond_with_page(path):
        times.append(clock.now)
        return GOOD_PAGE if path.startswith("/web/2010") else failure

    with serve_archive(respond_with_page, timestamps=["20100101000000", "20160301000000"]) as (url, _):
        assert crawl(url, tmp_path, make_records(), clock=clock) == {"recovered": 1}
    assert gaps(times) == waits


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Reply(status=404), "never archived"),
        (Reply(status=503, headers=ARCHIVED), "never archived"),
        (DEAD_PAGE, "dead question"),
        (Reply(b"RobotAccessControlException", status=403), "blocked"),
        (Reply(b"<p>This URL has been excluded from the Wayback Machine.</p>"), "blocked"),
        (Reply(b"<p>Page cannot be displayed due to robots.txt.</p>"), "blocked"),
        (Reply(b"<p>My URL has been excluded. Why?</p>", headers=ARCHIVED), "unknown layout"),
        (Reply(gzip.compress(GOOD_PAGE.body)[:40], headers=ARCHIVED), "unknown layout"),
        (Reply(b"<p>Yahoo Answers has closed</p>", headers=ARCHIVED), "unknown layout"),
        (Reply(pages.meta_page("Hi?\nShort").encode(), headers=ARCHIVED), "failed check: too short"),
        (PAGE_WITH_OTHER_NUMBERS, "failed check: numbers missing"),
    ],
)
def test_final_outcomes_are_counted_and_not_asked_for_again(tmp_path, reply, outcome):
    (record,) = make_records()
    with serve_archive(lambda _: reply) as (url, requested):
        assert crawl(url, tmp_path, [record]) == {outcome: 1}
        assert crawl(url, tmp_path, [record]) == {outcome: 1}
    assert len(requested) == 2
    assert record.text is None
    assert record.defect == outcome


@pytest.mark.parametrize("useless_reply", [DEAD_PAGE, Reply(status=403)])
def test_a_dead_or_failing_capture_gives_way_to_an_older_one(tmp_path, useless_reply):
    def respond_with_page(path):
        return GOOD_PAGE if path.startswith("/web/2010") else useless_reply

    with serve_archive(respond_with_page, timestamps=["20100101000000", "20160301000000"]) as (url, requested):
        assert crawl(url, tmp_path, make_records()) == {"recovered": 1}
    assert len(requested) == 3


@pytest.mark.parametrize(
    "nearest_first",
    [
        ["20151231000000", "20160301000000", "20150601000000"],
        ["20151231230000", "20160101120000", "20151231010000"],
        ["20100101000000", "20160100000000"],
    ],
)
def test_captures_are_tried_by_their_distance_in_time(tmp_path, nearest_first):
    with serve_archive(lambda _: DEAD_PAGE, timestamps=sorted(nearest_first)) as (url, requested):
        crawl(url, tmp_path, make_records())
    assert re.findall("/web/([0-9]+)", " ".join(requested)) == nearest_first


@pytest.mark.parametrize("index_fails_once", [False, True])
def test_rate_limits_are_kept(tmp_path, index_fails_once):
    clock = Clock()
    index_times = []
    page_times = []

    def respond(path):
        if not is_index_request(path):
            page_times.append(clock.now)
            return Reply(status=404)
        index_times.append(clock.now)
        if index_fails_once and len(index_times) == 1:
            return Reply(status=503)
        return index_reply(path, ["20150101000000", "20160101000000"])

    with serve(respond) as (url, _):
        crawl(url, tmp_path, make_records(5), clock=clock)
    assert min(gaps(index_times)) == pytest.approx(60 / 24)
    assert min(gaps(page_times)) == pytest.approx(60 / 480)


@pytest.mark.parametrize(
    "reply",
    [
        Reply(b"org.archive.wayback.exception.AdministrativeAccessControlException: Blocked Site Error"),
        Reply(headers={ERROR_HEADER: "RobotAccessControlException: Blocked By Robots"}),
    ],
)
def test_the_index_can_refuse_with_status_200(tmp_path, reply):
    with serve(lambda _: reply) as (url, _):
        assert crawl(url, tmp_path, make_records()) == {"blocked": 1}


@pytest.mark.parametrize("empty_list", [b"[]", b""])
def test_an_empty_index_means_never_archived(tmp_path, empty_list):
    with serve(lambda _: Reply(empty_list)) as (url, _):
        assert crawl(url, tmp_path, make_records()) == {"never archived": 1}


@pytest.mark.parametrize("headers", [{}, {"Content-Encoding": "gzip"}, {"Content-Encoding": "gzip, gzip"}])
def test_a_capture_that_is_gzipped_twice_is_read(tmp_path, headers):
    reply = Reply(gzip.compress(gzip.compress(GOOD_PAGE.body)), headers=ARCHIVED | headers)
    (record,) = make_records()
    with serve_archive(lambda _: reply) as (url, _):
        crawl(url, tmp_path, [record])
    assert record.text == TEXT


@pytest.mark.parametrize(
    "reply",
    [
        Reply(status=503),
        Reply(status=404),
        Reply(b"<p>Sign in to this network</p>"),
        Reply(headers={ERROR_HEADER: "ResourceIndexNotAvailableException"}),
    ],
)
def test_an_archive_that_keeps_failing_stops_the_crawl_and_is_not_remembered(tmp_path, reply):
    with serve(lambda _: reply) as (url, _), pytest.raises(UserError, match="run again to resume"):
        crawl(url, tmp_path, make_records(3))
    assert not list(tmp_path.rglob("*.*"))


@pytest.mark.slow
def test_a_killed_crawl_resumes(tmp_path):
    half_way = threading.Event()
    killed = threading.Event()

    def stall_at_the_fourth_question(path):
        if "20090101000003" in path:
            half_way.set()
            killed.wait(60)
        return GOOD_PAGE

    with serve_archive(stall_at_the_fourth_question) as (url, requested):
        program = (
            "from pathlib import Path\n"
            "from tests.pipeline.corpora.test_crawler import crawl, make_records\n"
            f"crawl({url!r}, Path({str(tmp_path)!r}), make_records(6))"
        )
        child = subprocess.Popen([sys.executable, "-c", program], cwd=ROOT)
        assert half_way.wait(60)
        child.kill()
        child.wait()
        killed.set()

        requested.clear()
        assert crawl(url, tmp_path, make_records(6)) == {"recovered": 6}
    assert len(requested) == 5  # the page that was cut short, then two requests for each of the last two


def test_saved_pages_are_found_whatever_the_case_of_the_id(tmp_path):
    (tmp_path / "index_qid=20090101000001aabcdef.html").write_bytes(pages.page_of_2020(QUESTION).encode())
    records = make_records(2)
    outcomes = recover_texts(records, diffs=diffs_of(records), saved=saved_pages(tmp_path), archive=None)
    assert outcomes == {"recovered": 1, "no saved page": 1}
    assert records[1].text == TEXT
    assert records[1].text_origin == "saved_page"
