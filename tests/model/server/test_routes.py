import http.client
import json
import threading

import pytest
from werkzeug.serving import make_server

from model.server.app import MAX_REQUEST_BYTES, create_app

ASKS_FOR_STUDENTS = (
    "Adult tickets cost $5 each and student tickets cost $3 each. In all, 40 tickets were sold for $180. "
    "How many student tickets were sold?"
)


@pytest.fixture
def client_without_model():
    """Return a client for requests that never reach the model."""
    return create_app(generator=None).test_client()


@pytest.fixture
def client(packaged):
    return create_app(packaged).test_client()


@pytest.fixture
def problem(client):
    body = {"equations": "x + y = 40; 5x + 3y = 180", "topic": "tickets", "seed": 1, "fast": True}
    return client.post("/api/generate", json=body).json["problems"][0]


def edit(client, problem, text, **word):
    return client.post("/api/edit", json={"problem": problem, "text": text, **word}).json["problem"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8765", "Origin": "http://127.0.0.1:8765"}, 200),
        ({"Host": "example.invalid:8765"}, 403),
        ({"Host": "localhost.example.invalid"}, 403),
        ({"Origin": "http://example.invalid"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_page_may_ask(client_without_model, headers, status):
    solved = client_without_model.post("/api/solve", json={"equations": "x = 1"}, headers=headers)
    assert solved.status_code == status
    assert client_without_model.get("/", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("solve", '{"equations": "x + = 4"}', 400, "position 5"),
        ("solve", '{"equations": 4}', 400, "request.equations must be text"),
        ("solve", "[1]", 400, "JSON object"),
        ("solve", "{", 400, "not valid JSON"),
        pytest.param("solve", "[" * 100_000, 400, "not valid JSON", id="nested"),
        pytest.param("solve", " " * (MAX_REQUEST_BYTES + 1), 413, "limit of 2 MB", id="large"),
        ("generate", '{"equations": "x = 1", "n": 1000}', 400, "request.n must be at most 20"),
        ("generate", '{"equations": "x = 1", "n": 0}', 400, "request.n must be at least 1"),
        ("generate", '{"equations": "x = 1", "n": "3"}', 400, "request.n must be a whole number"),
        ("generate", '{"equations": "x = 1", "model": "/"}', 400, "request.model is not"),
        pytest.param("check", json.dumps({"text": "a" * 5001}), 400, "limit of 5,000 characters", id="long text"),
        ("variants", "{}", 400, "request.problem is missing"),
        ("variants", '{"problem": 3}', 400, "request.problem must be a JSON object"),
        ("edit", '{"problem": {"text": "a"}, "asks": "x"}', 400, "request.asks must be a list"),
        ("sheet", '{"problems": []}', 400, "request.problems must not be empty"),
        ("sheet", '{"problems": [[]]}', 400, "has 0 versions"),
        ("sheet", '{"problems": [{"text": " "}]}', 400, "request.problems[0].text must have between 1 and 5,000"),
        ("sheet", '{"problems": [[{"text": "a"}, {"text": 4}]]}', 400, "request.problems[0][1].text must be text"),
        ("sheet", '{"problems": [{"text": "a"}], "format": "exe"}', 400, "choose from pdf"),
        ("sheet", '{"problems": [{"text": "a"}], "format": "gift"}', 400, "no amounts"),
        ("sheet", '{"problems": [{"text": "a", "amounts": [{"decimal": "1}"}]}]}', 400, "[0].decimal must be a dec"),
        ("read?name=a.pdf", "%PDF", 400, "a.pdf: it is a PDF"),
        ("nowhere", "{}", 404, "not found"),
    ],
)
def test_a_bad_request_gets_a_json_message(client_without_model, path, body, status, message):
    response = client_without_model.post(f"/api/{path}", data=body, content_type="application/json")
    assert response.status_code == status
    assert message in response.json["error"]
    assert set(response.json) == {"error", "position"}


@pytest.fixture(scope="module")
def port():
    """Yield the port of a real server, since Flask's test client can't send chunks."""
    server = make_server("127.0.0.1", 0, create_app(generator=None), threaded=True)
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
    yield server.port
    server.shutdown()


@pytest.mark.parametrize(
    ("path", "size", "status"),
    [
        ("read?name=a.txt", 3_000_000, 413),
        ("solve", MAX_REQUEST_BYTES, 200),
        ("solve", MAX_REQUEST_BYTES + 1, 413),
        ("sheet", 3_000_000, 413),
    ],
)
def test_a_chunked_body_has_the_same_limit(port, path, size, status):
    body = b'{"equations": "x = 1"}'.ljust(size)
    chunks = (body[start : start + 50_000] for start in range(0, size, 50_000))
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("POST", f"/api/{path}", body=chunks, headers={"Content-Type": "application/json"})
    assert connection.getresponse().status == status
    connection.close()


def test_a_posted_problem_may_hold_a_score_and_a_likelihood(client_without_model):
    problem = {"text": "How many?", "score": 1, "likelihood": -0.5}
    response = client_without_model.post("/api/sheet", json={"problems": [problem], "format": "text", "key": False})
    assert response.text == "1. How many?\n"


@pytest.mark.slow
def test_an_unchanged_text_is_confirmed_and_keeps_its_answer(client, problem):
    edited = edit(client, problem, problem["text"])
    assert edited["checked"] is True
    assert edited["answer"] == problem["answer"]


@pytest.mark.slow
def test_an_edit_that_changes_a_number_is_not_confirmed(client, problem):
    edited = edit(client, problem, problem["text"].replace("180", "190"))
    assert edited["checked"] is False


@pytest.mark.slow
def test_ticked_unknowns_are_the_teachers_word(client, problem):
    edited = edit(client, problem, ASKS_FOR_STUDENTS, asks=["y"])
    assert edited["checked"] is True
    assert edited["vouched_by"] == "teacher"
    assert [amount["value"] for amount in edited["amounts"]] == ["10"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("word", "unconfirmed", "name"),
    [
        ({}, "1", "Problem 1 (not checked)"),
        ({"confirm": True}, "0", "Problem 1 (confirmed by the teacher)"),
        ({"answer": "10 tickets"}, "0", "Problem 1 (the teacher's own answer)"),
    ],
)
def test_a_download_says_who_vouched_for_an_edit(client, problem, word, unconfirmed, name):
    edited = edit(client, problem, ASKS_FOR_STUDENTS, **word)
    response = client.post("/api/sheet", json={"problems": [edited], "format": "moodle"})
    assert response.headers["Unconfirmed-Problems"] == unconfirmed
    assert name in response.text


@pytest.mark.slow
@pytest.mark.parametrize("equations", ["n = 14 - 9", "x + y = 14; x - y = 9"])
def test_a_reason_names_unknowns_by_letters(client, equations):
    text = "Ana has 14 shells. She finds 9 more. How many shells does she have now?"
    reason = client.post("/api/check", json={"equations": equations, "text": text}).json["reason"]
    assert reason == "this text says x = 14 + 9"


@pytest.mark.slow
def test_every_format_downloads(client, problem):
    (variant,) = client.post("/api/variants", json={"problem": problem, "n": 1, "fast": True}).json["problems"]
    files = {}
    for file_format in client.get("/api/info").json["formats"]:
        name = file_format["name"]
        files[name] = client.post("/api/sheet", json={"problems": [[problem, variant]], "format": name})
        assert "attachment" in files[name].headers["Content-Disposition"]
    assert len(files) == 9
    assert files["pdf"].data.startswith(b"%PDF")
    assert f"1B. {variant['text']}" in files["text"].text


@pytest.mark.slow
def test_a_problem_is_completed_as_in_the_library(client, packaged):
    (problem,) = packaged.generate("3x + 5 = 26", seed=1, fast=True)
    options = {"choices": 4, "solutions": True, "grade": 7, "seed": 3}
    (expected,) = packaged.with_choices_and_solutions([problem], **options)
    reply = client.post("/api/complete", json={"problems": [problem.as_record()], **options}).json
    assert reply["problems"] == [json.loads(json.dumps(expected.as_record()))]
