"""Every failure becomes a status and one sentence: JSON for programs, a page for people."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from fewest.core.refusals import Illegal, Refusal, quoted
from fewest.play.requests import NotFound, NotYours, Stale, TooMany
from fewest.server.limits import TooFast
from fewest.server.pool import CoachBusy
from fewest.store.access import StorageFailed
from fewest.store.players import Unknown

ErrorPage = Callable[[Request, int, str], Response]

_STATUSES = {
    Unknown: 401,
    NotYours: 403,
    NotFound: 404,
    Stale: 409,
    Illegal: 422,
    TooMany: 429,
    CoachBusy: 429,
    StorageFailed: 503,
}
_ROUTING = {404: "There is nothing at this address.", 405: "This address has no such method."}


def status_of(refusal: Refusal) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 400)


def problem(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps({"error": message}), status, headers, "application/json")


def headers_of(refusal: Refusal) -> dict[str, str]:
    return {"retry-after": str(refusal.seconds)} if isinstance(refusal, TooFast) else {}


def _fault(detail: Mapping[str, Any]) -> str:
    if detail["type"] == "json_invalid":
        return "The body is not valid JSON."
    field = ".".join(str(part) for part in detail["loc"][1:])
    if not field:
        return "The body must be a JSON object, sent as Content-Type: application/json."
    return f"{quoted(field)}: {detail['msg'][0].lower()}{detail['msg'][1:]}."


def explain_errors(app: FastAPI, error_page: ErrorPage) -> None:
    async def explain(request: Request, error: Exception) -> Response:
        headers: Mapping[str, str] | None = None
        if isinstance(error, Refusal):
            status, message, headers = status_of(error), str(error), headers_of(error)
        elif isinstance(error, RequestValidationError):
            status, message = 400, _fault(error.errors()[0])
        elif isinstance(error, HTTPException):
            status, headers = error.status_code, error.headers
            message = _ROUTING.get(status, error.detail)
        else:
            status, message = 503, "Fewest could not do that. Every accepted move is safe."
        is_page = "text/html" in request.headers.get("accept", "")
        if is_page and not request.url.path.startswith("/api/"):
            return error_page(request, status, message)
        return problem(status, message, headers)

    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, explain)
