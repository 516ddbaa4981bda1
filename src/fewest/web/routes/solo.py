"""Serves the pages that the static site has too."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Body
from fewest.web.page import Page
from fewest.web.pages import PAGES, PageFunction, coach, learning, tables
from fewest.web.routes.responses import respond, speak_as_in_room

ROOMS_SHOWN = 2

_PROVIDED = {"player": Visitor, "services": ServicesDep}

router = APIRouter(include_in_schema=False)


class PendingMove(Body):
    game: str
    options: dict[str, Any]
    move: str


@router.post("/api/coach/answers")
def answers_to(body: PendingMove) -> list[str]:
    return coach.answers_to(body.game, body.options, body.move)


async def _home_with_rooms(player: Visitor, services: ServicesDep) -> Any:
    page = await tables.home(player, services)
    page.context["rooms"] = await services.rooms.of_player(player, ROOMS_SHOWN)
    return page


async def _lesson(lesson_id: str, player: Visitor, services: ServicesDep, room: str = "") -> Page:
    learner = player and await services.pupils.learner(player, lesson_id)
    return await learning.lesson(lesson_id, learner, services, room)


def _endpoint(function: PageFunction) -> Callable[..., Awaitable[Response]]:
    async def page_of(**arguments: Any) -> Any:
        return await function(**arguments)

    # FastAPI reads this signature, to learn what to provide and what to take from the address.
    parameters = inspect.signature(function).parameters.values()
    page_of.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [one.replace(annotation=_PROVIDED.get(one.name, one.annotation)) for one in parameters]
    )

    async def endpoint(request: Request, page: Annotated[Any, Depends(page_of)]) -> Response:
        if isinstance(page, Page):
            await speak_as_in_room(request, page)
        return respond(request, page)

    return endpoint


_WITH_ROOMS: dict[str, PageFunction] = {"/": _home_with_rooms, "/learn/{lesson_id}": _lesson}

for _path, _function in (PAGES | _WITH_ROOMS).items():
    router.get(_path)(_endpoint(_function))
