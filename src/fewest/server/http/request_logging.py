"""Middleware that gives each log entry its route, and answers requests that a shutdown cuts off."""

import asyncio
import re

from fastapi.routing import iter_route_contexts
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fewest.server.http.errors import problem
from fewest.server.lanes import Stopping
from fewest.service import logs

_ID = re.compile(r"/(table|room)s/([0-9a-f]{16})(?:/|$)")


def place_of(scope: Scope) -> str:
    """Names the route's pattern and its table or room, as the address could hold a secret."""
    if scope["type"] == "lifespan":
        return "server"
    route = scope.get("route") or _route_for(scope)
    ids = [f"{kind}={found}" for kind, found in _ID.findall(scope["path"])]
    return " ".join([scope.get("method", "WS"), getattr(route, "path", "(no route)"), *ids])


def _route_for(scope: Scope) -> object:
    """The route of a request that was refused before it reached the router."""
    routes = iter_route_contexts(scope["app"].routes)
    return next((route for route in routes if route.matches(scope)[0] is Match.FULL), None)


class LoggingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_replied = False

        async def send_and_note(message: Message) -> None:
            nonlocal has_replied
            has_replied = True
            await send(message)

        with logs.working_on(lambda: place_of(scope)):
            try:
                await self.app(scope, receive, send_and_note)
            except asyncio.CancelledError:
                # Only a server that is stopping cancels a request.
                if scope["type"] != "http" or has_replied:
                    raise
                await problem(503, str(Stopping()))(scope, receive, send)
            except Exception:
                logs.log.exception("A bug stopped this request.")
                raise
