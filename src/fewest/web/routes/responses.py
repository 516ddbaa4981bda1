"""Turns a page into the server's response."""

import gzip
from contextlib import suppress

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from fewest.core import languages
from fewest.core.refusals import Refusal
from fewest.server.http import auth
from fewest.server.http.language import language_of, renew_choice
from fewest.server.http.public_url import public_url_of
from fewest.web import static_files
from fewest.web.page import Page, Redirect
from fewest.web.routes.compression import accepts_gzip
from fewest.web.templating import render_html


async def speak_as_in_room(request: Request, page: Page) -> None:
    """Applies the default language of the room that the page is in, or was opened from."""
    services = request.app.state.services
    room_id = page.context.get("room") or request.query_params.get("room")
    with suppress(Refusal):  # The page can do without the room.
        if not room_id and (table_id := page.context.get("table_id")):
            room_id = (await services.table_manager.get(table_id)).room
        if room_id:
            room = await services.room_manager.get(room_id)
            languages.speak(language_of(request, room.language))


def respond(request: Request, page: Page | Redirect, status: int = 200) -> Response:
    if isinstance(page, Redirect):
        return RedirectResponse(page.address)
    files = static_files.current()
    html = render_html(page, files.modules, public_url=public_url_of(request.app))
    body = static_files.link_page(html, files.root).encode()
    # A player's page can hold their secrets beside other people's words, and then its compressed
    # size would give the secrets away. Any other page holds only what everybody may ask for.
    headers = {"content-language": languages.current().code}
    if not auth.token_of(request) and accepts_gzip(request):
        body = gzip.compress(body, compresslevel=6)
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    response = HTMLResponse(body, status, headers)
    renew_choice(request, response)
    return response


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    return respond(request, Page(template, **context), status)


def error_page(request: Request, status: int, message: str) -> Response:
    return render(request, "error.html", status, message=message)
