"""Chooses the language of each request, and writes its reply in that language."""

import inspect
import re
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from typing import Any

from fastapi import Response
from fastapi.requests import HTTPConnection
from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from starlette.types import ASGIApp, Receive, Scope, Send

from fewest.core import languages
from fewest.core.languages import ENGLISH, Language
from fewest.core.messages import translated
from fewest.server.http.auth import COOKIE_SECONDS

COOKIE = "fewest-language"
"""The player's choice. The switch on each page sets it."""
PAGE_HEADER = "fewest-language"
"""Our pages send their own language in this, so that a reply matches the page around it."""

_RANGE = re.compile(r"\s*([A-Za-z0-9-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*")


def language_of(connection: HTTPConnection, default: str | None = None) -> Language:
    """A `default`, such as a room's, gives way to the player's choice but not to the browser's."""
    asked = connection.query_params.get("lang"), connection.headers.get(PAGE_HEADER)
    accepted = _by_preference(connection.headers.get("accept-language", ""))
    tags = (*asked, connection.cookies.get(COOKIE), default, *accepted)
    return languages.first_known(tags) or ENGLISH


def _by_preference(header: str) -> list[str]:
    ranges = filter(None, map(_RANGE.fullmatch, header.split(",")))
    weights = {found[1]: float(found[2] or 1) for found in ranges}
    return sorted(filter(weights.get, weights), key=lambda tag: -weights[tag])


def renew_choice(connection: HTTPConnection, response: Response) -> None:
    """Safari keeps a cookie that a script has set for only a week."""
    if chosen := languages.first_known([connection.cookies.get(COOKIE)]):
        response.set_cookie(COOKIE, chosen.code, COOKIE_SECONDS)


class LanguageMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            # It is never unset, because the handler for bugs runs after this has returned.
            languages.speak(language_of(HTTPConnection(scope)))
        await self.app(scope, receive, send)


def translating(endpoint: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(endpoint)
    async def awaited(**arguments: Any) -> Any:
        return translated(await endpoint(**arguments))

    @wraps(endpoint)
    def called(**arguments: Any) -> Any:
        return translated(endpoint(**arguments))

    return awaited if inspect.iscoroutinefunction(endpoint) else called


_SCHEMA_HOOK = "__get_pydantic_core_schema__"


def _keep_schema(reply: Any) -> None:
    """Pydantic would describe a plain dataclass anew for each route, for a third of the start."""
    if is_dataclass(reply) and _SCHEMA_HOOK not in vars(reply):
        schema = TypeAdapter[Any](reply).core_schema

        def kept(source: Any, describe: Callable[[Any], Any]) -> Any:
            return schema if source is reply else describe(source)  # A subclass inherits this.

        setattr(reply, _SCHEMA_HOOK, staticmethod(kept))


class TranslatingRoute(APIRoute):
    """A route whose reply has its messages written in the caller's language."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **settings: Any) -> None:
        _keep_schema(endpoint.__annotations__.get("return"))
        super().__init__(path, translating(endpoint), **settings)
