import pytest
from fastapi import WebSocketDisconnect

pytestmark = pytest.mark.slow

JSON = {"Content-Type": "application/json"}
TERMS = {"game": "mastermind", "seats": ["easy", "me"]}


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"seats": ["me", "expert"]}, "not 'expert'"),
        ({"seats": []}, "from 2 to 41 seats"),
        ({"seats": "me"}, "'seats'"),
        ({"games": 3}, "even number"),
        ({"games": 10**30}, "from 1 to 40"),
        ({"games": True}, "'games'"),
        ({"options": {"pegs": 99}}, "from 2 to 8"),
        ({"options": {"pegs": [4]}}, "from 2 to 8"),
        ({"options": {"practice": "yes"}}, "true or false"),
        ({"options": {"practice": True}, "seats": ["me", "open"]}, "one device"),
        ({"option": {}}, "'option'"),
    ],
)
def test_bad_terms_are_refused_with_their_fault(ana, change, why):
    reply = ana.post("/api/tables", **TERMS | change)
    assert reply.status_code == 400
    assert why in reply.json()["error"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\x00",
        b"[" * 9000,
        b'{"name": 1}',
        b'{"name": " "}',
        b'{"name": "a\\u0000b"}',
        b'{"name": "\\ud800"}',
        b'{"\\ud800": 1}',
        b'{"name": "a\\u202eb"}',
    ],
)
def test_a_malformed_body_gets_a_sentence(http, body):
    reply = http.post("/api/players", content=body, headers=JSON)
    assert reply.status_code == 400
    assert reply.json()["error"].isprintable()


def test_names_have_a_stated_length(http):
    assert http.post("/api/players", json={"name": "é" * 40}).status_code == 200
    assert "at most 40" in http.post("/api/players", json={"name": "é" * 41}).json()["error"]


@pytest.mark.parametrize("chunked", [False, True])
def test_bodies_have_a_stated_size(http, chunked):
    body = b'{"name": "%s"}' % (b"x" * 20_000)
    reply = http.post("/api/players", content=iter([body]) if chunked else body, headers=JSON)
    assert (reply.status_code, "16,384 bytes" in reply.json()["error"]) == (413, True)


@pytest.mark.parametrize(
    "path", ["/api/tables/none", "/api/tables/%00", "/api/none", "/rules/chess"]
)
def test_what_is_not_there_gets_a_404(http, path):
    reply = http.get(path)
    assert (reply.status_code, list(reply.json())) == (404, ["error"])


def test_a_socket_to_no_table_says_so(http):
    with http.websocket_connect("/api/tables/none/live") as socket:
        assert socket.receive_json() == {"error": "There is no such table."}


def test_acting_needs_a_known_token(http):
    assert http.post("/api/tables", json=TERMS).status_code == 401
    assert (
        http.post("/api/tables", json=TERMS, headers={"Authorization": "Bearer x"}).status_code
        == 401
    )


def test_the_cookie_works_only_from_our_own_pages(http):
    ours, theirs = {"Origin": "http://testserver"}, {"Origin": "http://elsewhere.example"}
    assert "set-cookie" not in http.post("/api/players", json={"name": "Ana"}).headers
    assert (
        "HttpOnly"
        in http.post("/api/players", json={"name": "Ana"}, headers=ours).headers["set-cookie"]
    )
    table = http.post("/api/tables", json=TERMS, headers=ours).json()
    assert http.post("/api/tables", json=TERMS, headers=theirs).status_code == 403
    with pytest.raises(WebSocketDisconnect):
        http.websocket_connect(f"/api/tables/{table['id']}/live", headers=theirs).__enter__()


def test_the_server_describes_itself(http):
    assert http.get("/healthz").status_code == 200
    assert "/api/tables/{id}/moves" in http.get("/openapi.json").json()["paths"]
    assert "default-src 'self'" in http.get("/").headers["content-security-policy"]
