"""The pages of a room: opening one, a member's, the host's and the projector's."""

import zlib
from collections.abc import Iterable

from fastapi import APIRouter, Request, Response

from fewest import games
from fewest.core import languages
from fewest.games.course import course, paper_kinds
from fewest.rooms import due_dates
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.language import language_of
from fewest.server.rooms.replies import ViewDep
from fewest.web import catalogue
from fewest.web.pages.tables import nickname_of
from fewest.web.routes.compression import accepts_gzip
from fewest.web.routes.responses import render

ROOMS_LISTED = 50
WORTH_COMPRESSING = 2_000

router = APIRouter(include_in_schema=False)


async def _page(request: Request, page: str, room_id: str, **context: object) -> Response:
    room = await request.app.state.services.room_manager.get(room_id)
    languages.speak(language_of(request, room.language))
    every = {name: one.rules for name, one in games.manifests().items()}
    shown = {
        "id": room.id,
        "title": room.title,
        "titles": {name: game.title for name, game in every.items()},
        "reviewed": [name for name, game in every.items() if catalogue.has_review(game)],
    }
    return render(request, f"room/{page}.html", 200, **shown, **context)


@router.get("/host")
async def new_room(request: Request, player: Visitor, services: ServicesDep) -> Response:
    own = await services.rooms.of_player(player, ROOMS_LISTED)
    return render(request, "room/new.html", rooms=own)


@router.get("/rooms/{room_id}")
async def member_page(request: Request, room_id: str, player: Visitor) -> Response:
    return await _page(request, "member", room_id, nickname=nickname_of(player))


@router.get("/rooms/{room_id}/screen")
async def screen(request: Request, room_id: str) -> Response:
    return await _page(request, "screen", room_id)


@router.get("/rooms/{room_id}/host")
async def host_page(request: Request, room_id: str) -> Response:
    """Anyone may load this page. The host's key follows the link's `#`, and its script sends it."""
    return await _page(
        request,
        "host",
        room_id,
        kinds=course().kinds,
        paper_kinds=paper_kinds(),
        builders=[one.builder for one in games.manifests().values() if one.builder],
        years=due_dates.YEARS,
        lessons=list(course().lessons.values()),
    )


@router.get("/api/rooms/{room}/changes")
async def changes(
    request: Request,
    room: str,
    player: Visitor,
    services: ServicesDep,
    view: ViewDep,
    since: str = "",
) -> Response:
    """What has changed since the view with that tag. A room's socket sends the same message."""
    views, history = await services.room_manager.views_with_history(room)
    found = history.changes(since, views.parts(view(views, player), player))
    has_shared_part = len(found.parts) > 1
    if has_shared_part and len(found.text) > WORTH_COMPRESSING and accepts_gzip(request):
        headers = {"content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(_compressed_apart(found.sections), 200, headers, "application/json")
    return Response(found.text, media_type="application/json")


def _compressed_apart(sections: Iterable[str]) -> bytes:
    """Were a member's secrets compressed along with others' names, the size could betray them."""
    packer = zlib.compressobj(wbits=16 + zlib.MAX_WBITS)
    packed = [packer.compress(one.encode()) + packer.flush(zlib.Z_FULL_FLUSH) for one in sections]
    return b"".join(packed) + packer.flush()
