import pytest

from model.server.app import MAX_REQUEST_BYTES, create_app


@pytest.fixture
def client(packaged):
    return create_app(packaged).test_client()


@pytest.fixture
def problem(client):
    asked = {"equations": "x + y = 40; 5x + 3y = 180", "topic": "tickets", "seed": 1, "fast": True}
    return client.post("/api/generate", json=asked).json["problems"][0]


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
def test_only_its_own_page_may_ask(client, headers, status):
    assert client.post("/api/solve", json={"equations": "x = 1"}, headers=headers).status_code == status
    assert client.get("/", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("solve", '{"equations": "x + = 4"}', 400, "position 5"),
        ("solve", '{"equations": 4}', 400, "request.equations must be text"),
        ("solve", "[1]", 400, "JSON object"),
        ("solve", "{", 400, "not valid JSON"),
        pytest.param("solve", "[" * 100_000, 400, "not valid JSON", id="nested"),
        pytest.param("solve", " " * (MAX_REQUEST_BYTES + 1), 413, "limit of 2 MB", id="large"),
        ("generate", '{"equations": "x = 1", "n": 1000}', 400, "between 1 and 20"),
        ("generate", '{"equations": "x = 1", "model": "/"}', 400, "request.model is not"),
        ("variants", '{"problem": 3}', 400, "must be a problem"),
        ("sheet", '{"problems": [[]]}', 400, "has 0 versions"),
        ("sheet", '{"problems": [{"text": "a"}], "format": "exe"}', 400, "choose from pdf"),
        ("sheet", '{"problems": [{"text": "a"}], "format": "gift"}', 400, "no amounts"),
        ("sheet", '{"problems": [{"text": "a", "amounts": [{"decimal": "1}"}]}]}', 400, "must each have a decimal"),
        ("read?name=a.pdf", "%PDF", 400, "a.pdf: it is a PDF"),
        ("nowhere", "{}", 404, "not found"),
    ],
)
def test_a_bad_request_gets_a_json_message(client, path, body, status, message):
    response = client.post(f"/api/{path}", data=body, content_type="application/json")
    assert (response.status_code, message in response.json["error"]) == (status, True), response.json


def test_an_edit_is_checked_again_against_the_equations_and_the_answer(client, problem):
    def edited(text, asks=None):
        found = client.post("/api/edit", json={"problem": problem, "text": text, "asks": asks}).json["problem"]
        return found["checked"], found["answer"], [it["value"] for it in found["amounts"]]

    facts = "Adult tickets cost $5 each and student tickets cost $3 each. In all, 40 tickets were sold for $180."
    both = f"{facts} How many adult tickets and how many student tickets were sold?"
    assert edited(problem["text"])[:2] == (True, problem["answer"])
    assert not edited(problem["text"].replace("180", "190"))[0]
    assert edited(both, ["y"]) == (False, "y = 10", ["10"])
    checked, answer, _ = edited(both.replace("ticket", "seat"), ["x", "y"])
    assert checked and answer == "x = 30, y = 10"


def test_every_format_downloads(client, problem):
    versions = [
        problem,
        *client.post("/api/variants", json={"problem": problem, "n": 1, "fast": True}).json["problems"],
    ]
    files = {
        it["name"]: client.post("/api/sheet", json={"problems": [versions], "format": it["name"]})
        for it in client.get("/api/info").json["formats"]
    }
    assert len(files) == 8 and all("attachment" in it.headers["Content-Disposition"] for it in files.values())
    assert files["pdf"].data.startswith(b"%PDF") and f"1B. {versions[1]['text']}" in files["text"].text
