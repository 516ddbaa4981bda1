import asyncio
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from fewest.arena.client import ApiClient, ServerRefusal, ServerUnreachable
from fewest.core.refusals import Unreadable
from tests.arena.outsiders import UNHURRIED

TABLE = b'{"view": {}}'


@contextmanager
def server_replying(*replies):
    """Each reply is a status, a body, and how many more bytes it promises than it sends."""
    waiting = list(replies)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body, missing = waiting.pop(0)
            self.send_response(status)
            self.send_header("Content-Length", len(body) + missing)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_a_busy_server_and_a_reply_that_is_cut_off_are_tried_again(monkeypatch):
    monkeypatch.setattr("fewest.arena.client.RETRY_SECONDS", 0)
    with server_replying((503, b"", 0), (200, TABLE, 5), (200, TABLE, 0)) as url:
        client = ApiClient(url, None)
        client.patience = UNHURRIED
        assert asyncio.run(client.request("tables/1")) == {"view": {}}


@pytest.mark.parametrize(
    ("token", "reply", "refusal", "message"),
    [
        (None, (200, TABLE, 5), ServerUnreachable, "Cannot reach http://127.0.0.1"),
        (None, (404, b'{"error": "No such table."}', 0), ServerRefusal, "No such table."),
        (None, (200, b"<html>", 0), Unreadable, "does not answer as a Fewest server"),
        ("two\nlines", (200, TABLE, 0), Unreadable, "holds a character"),
        ("名", (200, TABLE, 0), Unreadable, "holds a character"),
    ],
)
def test_a_failed_request_says_why(token, reply, refusal, message):
    with server_replying(reply) as url, pytest.raises(refusal, match=message):
        asyncio.run(ApiClient(url, token).request("tables/1"))
