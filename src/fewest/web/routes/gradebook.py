"""A pupil's own page in a room, which the host can open too."""

from fastapi import APIRouter, Request, Response

from fewest import games
from fewest.core import languages
from fewest.rooms.due_dates import as_iso
from fewest.rooms.gradebook.marks import LABELS
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.language import language_of
from fewest.web import catalogue
from fewest.web.pages.learning import day_at
from fewest.web.routes.responses import render

router = APIRouter(include_in_schema=False)


@router.get("/rooms/{room_id}/marks")
async def pupil_page(
    request: Request,
    room_id: str,
    player: Visitor,
    services: ServicesDep,
    member: str | None = None,
) -> Response:
    room = await services.room_manager.get(room_id)
    languages.speak(language_of(request, room.language))
    every = {name: one.rules for name, one in games.manifests().items()}
    return render(
        request,
        "room/pupil.html",
        progress=await services.gradebook.of_pupil(room_id, player, member),
        id=room.id,
        title=room.title,
        hosting=room.is_hosted_by(player),
        titles={name: game.title for name, game in every.items()},
        reviewed=[name for name, game in every.items() if catalogue.has_review(game)],
        labels=LABELS,
        day_at=day_at,
        moment=as_iso,
    )
