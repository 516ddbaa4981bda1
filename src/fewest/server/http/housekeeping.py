"""Middleware that renews the cookie with each page, and wipes deleted rows after a DELETE."""

from fastapi import Response
from fastapi.requests import HTTPConnection
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fewest.server.http import auth


class HousekeepingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_after_chores(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                if scope["method"] == "DELETE":
                    await scope["app"].state.services.store.erase_traces()
                elif not scope["path"].startswith("/api/"):
                    _renew_cookie(HTTPConnection(scope), MutableHeaders(scope=message))
            await send(message)

        return await self.app(scope, receive, send_after_chores)


def _renew_cookie(connection: HTTPConnection, headers: MutableHeaders) -> None:
    """Only a page renews it, since a slow reply from the API could undo a change of player."""
    if token := getattr(connection.state, "cookie_token", None):
        carrier = Response()
        auth.set_cookie(connection, carrier, token)
        headers.append("set-cookie", carrier.headers["set-cookie"])
