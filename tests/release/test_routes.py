"""The released JSON API, asked over loopback of one `python -m model serve`."""

import http.client
import json
import re
import subprocess
import sys
import time
from dataclasses import dataclass

import pypdf
import pytest

import model
from tests.release import support
from tests.release.support import ROOT, SHELLS, TICKETS

pytestmark = pytest.mark.slow

PATIENCE_SECONDS = 120
MAX_BODY_BYTES = 2_000_000


@dataclass(frozen=True)
class Reply:
    status: int
    content: bytes

    @property
    def fields(self):
        return json.loads(self.content)


@dataclass(frozen=True)
class Client:
    port: int

    def send(self, method, route, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, route, body=body, headers=headers or {})
            response = connection.getresponse()
            return Reply(status=response.status, content=response.read())
        finally:
            connection.close()

    def post(self, route, **fields):
        return self.send("POST", route, body=json.dumps(fields), headers={"Content-Type": "application/json"})


def announced_port(server, log):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        address = re.search(r"http://127\.0\.0\.1:(\d+)\D", log.read_text())
        if address:
            return int(address[1])
        time.sleep(0.1)
    pytest.fail(f"the server announced no address: {log.read_text()}")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    log = tmp_path_factory.mktemp("server") / "log.txt"
    command = [sys.executable, "-m", "model", "serve", "--port", "0", "--no-browser"]
    with log.open("w") as file, subprocess.Popen(command, cwd=ROOT, stdout=file, stderr=file) as server:
        try:
            yield Client(announced_port(server, log))
        finally:
            server.kill()


@pytest.fixture(scope="module")
def problem(client):
    return client.post("/api/generate", equations=TICKETS, seed=1, fast=True).fields["problems"][0]


def assert_is_failure(reply, position=None):
    assert 400 <= reply.status < 500
    assert isinstance(reply.fields["error"], str)
    assert reply.fields["position"] == position


def test_the_root_is_the_page(client):
    reply = client.send("GET", "/")
    assert reply.status == 200
    support.assert_is_in_format(reply.content, "html")


def test_info_gives_the_version_topics_and_formats(client):
    info = client.send("GET", "/api/info").fields
    assert info["version"] == model.__version__
    assert "tickets" in info["topics"]
    descriptions = {entry["name"]: entry["description"] for entry in info["formats"]}
    for name in support.FORMATS:
        assert isinstance(descriptions[name], str)


def test_solve_gives_the_reading_and_the_solutions(client):
    reply = client.post("/api/solve", equations=TICKETS)
    assert reply.status == 200
    assert reply.fields["equations"] == support.TICKETS_AS_PRINTED
    assert reply.fields["solutions"] == support.TICKETS_SOLUTIONS
    assert reply.fields["description"] == "x = 30, y = 10"


def test_generate_needs_only_equations(client):
    (record,) = client.post("/api/generate", equations=SHELLS).fields["problems"]
    support.assert_is_problem_record(record)
    assert record["solutions"] == [{"x": "23"}]


def test_generate_takes_every_option(client):
    body = {"equations": TICKETS, "n": 2, "topic": "tickets", "seed": 1, "fast": True}
    problems = client.post("/api/generate", **body).fields["problems"]
    assert len(problems) == 2
    assert problems[0]["topic"] == "tickets"
    assert problems[0]["method"] == "renumbered"
    assert client.post("/api/generate", **body).fields["problems"] == problems


def test_generate_takes_null_options_and_up_to_20_problems(client):
    assert client.post("/api/generate", equations=SHELLS, n=20, topic=None, seed=None, fast=True).status == 200


def test_variants_needs_only_a_problem(client, problem):
    (record,) = client.post("/api/variants", problem=problem).fields["problems"]
    support.assert_is_problem_record(record)


def test_variants_takes_every_option(client, problem):
    variants = client.post("/api/variants", problem=problem, n=2, seed=1, fast=True).fields["problems"]
    assert len(variants) == 2
    for variant in variants:
        assert variant["equations"] != problem["equations"]


@pytest.mark.parametrize(("text", "agrees"), [(support.SHELLS_RIGHT, True), (support.SHELLS_WRONG, False)])
def test_check_gives_a_verdict(client, text, agrees):
    verdict = client.post("/api/check", equations=SHELLS, text=text).fields
    assert verdict["agrees"] is agrees
    assert isinstance(verdict["reason"], str)


def test_edit_gives_the_problem_and_a_verdict(client, problem):
    edit = client.post("/api/edit", problem=problem, text="Nothing is asked.").fields
    support.assert_is_problem_record(edit["problem"])
    assert edit["problem"]["text"] == "Nothing is asked."
    assert edit["problem"]["checked"] is False
    assert edit["agrees"] is False
    assert isinstance(edit["reason"], str)


def test_edit_follows_what_is_asked(client, problem):
    edit = client.post("/api/edit", problem=problem, text=support.TICKETS_ASKING_FOR_Y, asks=["y"]).fields
    assert [amount["value"] for amount in edit["problem"]["amounts"]] == ["10"]


def test_read_gives_rows_and_notes(client):
    reply = client.send("POST", "/api/read?name=homework.csv", body=b"equations,text\n2x = 6,One\n,Two\n")
    good, bad = reply.fields["rows"]
    support.assert_has_fields(good, {"row": 1, "input": "2x = 6", "error": None})
    assert bad["row"] == 2
    assert isinstance(bad["error"], str)
    assert isinstance(reply.fields["notes"], list)


def test_a_sheet_is_a_pdf_with_its_title_and_paper(client, problem, tmp_path):
    reply = client.post("/api/sheet", problems=[problem], title="Week 3", paper="a4")
    (tmp_path / "sheet.pdf").write_bytes(reply.content)
    page = pypdf.PdfReader(tmp_path / "sheet.pdf").pages[0]
    assert "Week 3" in page.extract_text()
    assert round(page.mediabox.width) == 595


@pytest.mark.parametrize("name", support.FORMATS)
def test_a_sheet_comes_in_every_format(client, problem, name):
    reply = client.post("/api/sheet", problems=[problem], format=name)
    assert reply.status == 200
    support.assert_is_in_format(reply.content, name)


def test_a_sheet_takes_versions_and_can_leave_out_the_key(client, problem):
    reply = client.post("/api/sheet", problems=[[problem, problem]], format="jsonl", key=False)
    records = support.parse_json_lines(reply.content.decode())
    assert [record["version"] for record in records] == ["A", "B"]
    assert "answer" not in records[0]


@pytest.mark.parametrize("route", ["/api/variants", "/api/edit", "/api/sheet"])
def test_a_problem_as_the_release_gave_it_is_accepted(client, route):
    stored = support.stored_records("packaged-fast")[0]
    problem = {name: stored[name] for name in support.PROBLEM_TYPES}
    bodies = {
        "/api/variants": {"problem": problem, "fast": True},
        "/api/edit": {"problem": problem, "text": problem["text"]},
        "/api/sheet": {"problems": [problem], "format": "text"},
    }
    assert client.post(route, **bodies[route]).status == 200


def test_a_fault_in_the_equations_has_a_position(client):
    assert_is_failure(client.post("/api/solve", equations="x + = 4"), position=4)


@pytest.mark.parametrize("options", [{"n": 0}, {"n": "many"}, {"topic": "no such topic"}], ids=str)
def test_a_bad_option_is_a_failure(client, options):
    assert_is_failure(client.post("/api/generate", equations=SHELLS, **options))


def test_a_body_that_is_not_json_is_a_failure(client):
    assert_is_failure(client.send("POST", "/api/solve", body="{", headers={"Content-Type": "application/json"}))


def test_an_unknown_route_is_a_failure(client):
    assert_is_failure(client.send("GET", "/api/no-such-route"))


def test_a_text_may_have_5000_characters(client):
    assert client.post("/api/check", equations=SHELLS, text="word " * 1000).status == 200


def test_a_body_may_have_2_megabytes(client):
    body = json.dumps({"equations": SHELLS}).ljust(MAX_BODY_BYTES)
    assert client.send("POST", "/api/solve", body=body, headers={"Content-Type": "application/json"}).status == 200


@pytest.mark.parametrize("headers", [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}], ids=str)
def test_a_header_of_another_site_is_refused(client, headers):
    assert_is_failure(client.send("GET", "/api/info", headers=headers))
