"""Middleware that guards each request and its reply, and does the chores that follow one."""

import asyncio
import re

from fastapi import Response
from fastapi.requests import HTTPConnection
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fewest.core.limits import BODY_BYTES
from fewest.core.messages import tr
from fewest.paper.roster import ROSTER_BYTES
from fewest.server.http import auth, limits
from fewest.server.http.errors import headers_of, log_refusal, problem
from fewest.server.http.public_url import public_url_of
from fewest.server.http.request_logging import place_of
from fewest.service import logs

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        b"object-src 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class SecurityMiddleware:
    """Limits what comes in, and tells browsers to trust only this server."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        received, is_whole = 0, False
        deadline = asyncio.get_running_loop().time() + limits.REQUEST_SECONDS

        async def receive_within_limits() -> Message:
            nonlocal received, is_whole
            try:
                async with asyncio.timeout_at(None if is_whole else deadline):
                    message = await receive()
            except TimeoutError:
                late = f"A request must arrive within {limits.REQUEST_SECONDS:g} seconds."
                raise HTTPException(408, late, {"connection": "close"}) from None
            received += len(message.get("body", b""))
            is_whole = not message.get("more_body")
            if fault := _too_large(scope, received):
                raise HTTPException(413, fault)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
                MutableHeaders(scope=message).setdefault("cache-control", "no-store")
            await send(message)

        return await self._responder(scope)(scope, receive_within_limits, send_with_headers)

    def _responder(self, scope: Scope) -> ASGIApp:
        connection = HTTPConnection(scope)
        limiter: limits.RateLimiter = connection.app.state.services.limiter
        try:
            limiter.spend(limits.ANONYMOUS_REQUESTS, auth.address_of(connection))
        except limits.RateLimited as refusal:
            return _refusal(scope, 429, refusal.message, headers_of(refusal))
        declared = connection.headers.get("content-length", "")
        fault = _too_large(scope, int(declared)) if declared.isdecimal() else None
        return _refusal(scope, 413, fault) if fault else self.app


def _refusal(
    scope: Scope, status: int, message: str, headers: dict[str, str] | None = None
) -> ASGIApp:
    with logs.working_on(lambda: place_of(scope)):
        log_refusal(status, message)
    return problem(status, message, headers)


def _too_large(scope: Scope, size: int) -> str | None:
    if size <= BODY_BYTES:
        return None
    if re.fullmatch(r"/api/rooms/\w+/roster", scope["path"]):
        too_large = tr("A class list has at most {most} bytes.", most=ROSTER_BYTES)
        return too_large if size > ROSTER_BYTES else None
    if auth.is_from_a_browser(HTTPConnection(scope)):
        return tr("That is too long to send. Shorten it, and try again.")
    return tr("A request body has at most {most} bytes.", most=BODY_BYTES)


class HousekeepingMiddleware:
    """Renews the cookie with each page, wipes deleted rows after a DELETE, and mends redirects."""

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
            elif message.get("status") == 307 and public_url_of(scope["app"]):
                _make_redirect_relative(HTTPConnection(scope), MutableHeaders(scope=message))
            await send(message)

        return await self.app(scope, receive, send_after_chores)


def _renew_cookie(connection: HTTPConnection, headers: MutableHeaders) -> None:
    """Only a page renews it, since a slow reply from the API could undo a change of player."""
    token = getattr(connection.state, "cookie_token", None)
    if token and auth.uses_https(connection) is not None:  # A guess could take Secure away.
        carrier = Response()
        auth.set_cookie(connection, carrier, token)
        headers.append("set-cookie", carrier.headers["set-cookie"])


def _make_redirect_relative(connection: HTTPConnection, headers: MutableHeaders) -> None:
    """The router sends /join/ to /join by the scheme and Host that it saw, which tunnels change."""
    site = re.escape(str(connection.base_url))
    headers["location"] = re.sub(rf"^{site}(?=\w)", "/", headers["location"])
