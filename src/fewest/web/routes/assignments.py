"""The pages on which a member works on an assignment, or a host looks at that work."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from fewest.play.requests import NotYours
from fewest.rooms.assigning import builder_of
from fewest.server.http.auth import Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.service.rooms.homework_service import OpenedWork
from fewest.web.page import Page, Redirect
from fewest.web.pages import learning
from fewest.web.routes.responses import respond, speak_as_in_room

router = APIRouter(prefix="/rooms/{room}/assignments/{assignment}", include_in_schema=False)


async def _shown(request: Request, page: Page, opened: OpenedWork, part: str) -> Response:
    room_id, assignment_id, member_id = opened.key
    page.context |= {
        "assignment": opened.assignment,
        "work_path": f"/api/rooms/{room_id}/assignments/{assignment_id}/{part}?member={member_id}",
    }
    await speak_as_in_room(request, page)
    return respond(request, page)


def _address_of_latest(opened: OpenedWork) -> str:
    (room_id, assignment_id, member_id), work = opened.key, opened.work
    whose = {} if opened.is_own else {"member": member_id}
    if opened.assignment.kind == "strategy":
        page = builder_of(opened.assignment.game).address(opened.assignment.options)
        return f"{page}&{urlencode({'room': room_id, 'assignment': assignment_id, **whose})}"
    if work.puzzles:
        page = f"/rooms/{room_id}/assignments/{assignment_id}/puzzles/{len(work.puzzles)}"
        return f"{page}?{urlencode(whose)}" if whose else page
    return f"/tables/{work.tables[-1]}" if work.games else f"/rooms/{room_id}"


@router.get("")
async def latest_part(
    request: Request,
    room: str,
    assignment: str,
    player: Visitor,
    services: ServicesDep,
    member: str | None = None,
) -> Response:
    """Shows the lesson, or leads to the builder or to the latest table or puzzle."""
    try:
        opened = await services.homework.open(room, player, assignment, member)
    except NotYours:  # The room's page says why, and lets them sign in.
        return respond(request, Redirect(f"/rooms/{room}"))
    if opened.assignment.kind != "lesson":
        return respond(request, Redirect(_address_of_latest(opened)))
    if not opened.is_own:
        return respond(request, Redirect(f"/learn/{opened.assignment.subject}?room={room}"))
    page = learning.lesson_page(opened.assignment.subject, list(opened.work.steps), room)
    return await _shown(request, page, opened, "steps")


@router.get("/puzzles/{number}")
async def puzzle(
    request: Request,
    room: str,
    assignment: str,
    number: int,
    player: Visitor,
    services: ServicesDep,
    member: str | None = None,
) -> Response:
    opened = await services.homework.open(room, player, assignment, member)
    page = learning.puzzle_page(await services.homework.puzzle(opened, number), room)
    page.context |= {"number": number, "whose": "" if opened.is_own else opened.work.member}
    return await _shown(request, page, opened, f"puzzles/{number}")
