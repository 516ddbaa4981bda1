"""Every failure becomes a status and one sentence: JSON for programs, a page for people."""

import json
from collections.abc import Callable, Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from fewest.core.messages import tr, translated
from fewest.core.refusals import Refusal
from fewest.play.requests import NothingHere
from fewest.server.http import field_errors
from fewest.server.http.auth import is_from_a_browser
from fewest.server.http.limits import RateLimited
from fewest.server.lanes import Stopping
from fewest.service.logs import log
from fewest.service.statuses import AFTER_A_BUG, STATUSES, status_among
from fewest.service.workers import CoachBusy
from fewest.store.players import Unauthenticated

ErrorPage = Callable[[Request, int, str], Response]

_STATUSES = {Unauthenticated: 401, Stopping: 503, **STATUSES}
_ROUTING = {404: NothingHere().message, 405: tr("This address has no such method.")}
_FOR_PLAYERS = {
    405: tr("There is no page at this address."),
    408: tr("That took too long to arrive. Check your connection, and try again."),
}
_PAST_A_LIMIT = (408, 413, 429)


def status_of(refusal: Refusal) -> int:
    return status_among(_STATUSES, refusal)


def problem(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps({"error": translated(message)}), status, headers, "application/json")


def headers_of(refusal: Refusal) -> dict[str, str]:
    if isinstance(refusal, RateLimited | CoachBusy):
        return {"retry-after": str(refusal.seconds)}
    return {}


def log_refusal(status: int, message: str) -> None:
    """Logs a refusal by one of the server's limits, whose messages never quote the request.

    Other refusals are a normal part of play, and they can quote a move or a name.
    """
    if status in _PAST_A_LIMIT:
        log.warning("Refused with %d: %s", status, message)


def explain_errors(app: FastAPI, error_page: ErrorPage) -> None:
    async def explain(request: Request, error: Exception) -> Response:
        headers: Mapping[str, str] | None = None
        for_player = is_from_a_browser(request)
        if isinstance(error, Refusal):
            status, message, headers = status_of(error), error.message, headers_of(error)
        elif isinstance(error, RequestValidationError):
            describe = field_errors.for_players if for_player else field_errors.for_programs
            status, message = 400, describe(error.errors()[0])
        elif isinstance(error, HTTPException):
            status, headers = error.status_code, error.headers
            message = _ROUTING.get(status, error.detail)
        elif isinstance(error, ClientDisconnect):
            status, message = 400, tr("The request was cut off.")
        else:
            status, message = 503, AFTER_A_BUG
            headers = {"connection": "close"}  # Uvicorn closes it after a bug.
        log_refusal(status, message)
        if for_player:
            message = _FOR_PLAYERS.get(status, message)
        is_page = "text/html" in request.headers.get("accept", "")
        if is_page and not request.url.path.startswith("/api/"):
            page = error_page(request, status, message)
            if isinstance(error, CoachBusy):  # The browser then loads the page again by itself.
                page.headers.update(headers_of(error) | {"refresh": str(error.seconds)})
            return page
        return problem(status, message, headers)

    for kind in (Refusal, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, explain)
