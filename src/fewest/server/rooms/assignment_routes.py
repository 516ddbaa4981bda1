"""The API for a room's assignments, and for a member's work on them."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from pydantic import Field

from fewest.rooms.assigning import AssignmentPlan
from fewest.server.coach import PuzzleTry, StepSoFar
from fewest.server.http.auth import Caller
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.disconnects import while_connected
from fewest.server.http.language import TranslatingRoute
from fewest.server.http.schemas import Body, Done
from fewest.server.rooms.schemas import NewChallenge
from fewest.service.rooms.assignment_view import AssignmentList, AssignmentSeen, WorkSeen
from fewest.service.rooms.homework_service import OpenedWork

router = APIRouter(prefix="/api/rooms/{room}/assignments", route_class=TranslatingRoute)


class Dated(Body):
    due: str | None = Field(None, description="ISO 8601. A date alone means the end of that day.")
    time_zone: str | None = Field(
        None, description="Such as Europe/Madrid, for a due date with no offset. By default UTC."
    )


class NewAssignment(NewChallenge, Dated):
    """A game, a kind of puzzle, a lesson or a strategy."""

    title: str
    strategy: str | None = Field(None, description="The game for which one is to be built.")
    count: int = Field(1, description="How many games or puzzles.")
    same: bool = Field(False, description="Whether all get the same secrets, deals or puzzles.")
    level: str = Field("medium", description="Of the computer, in a game that has no secret.")


class AssignmentEdit(Dated):
    title: str | None = None
    closed: bool | None = None


class AssignmentCopy(Dated):
    room: str = Field(description="The id of a room that the caller also hosts.")


class StrategyWork(Body):
    choices: Any


async def _opened_work(
    room: str,
    assignment: str,
    player: Caller,
    services: ServicesDep,
    member: Annotated[str | None, Query(description="For a host: whose work.")] = None,
) -> OpenedWork:
    return await services.homework.open(room, player, assignment, member)


Opened = Annotated[OpenedWork, Depends(_opened_work)]


@router.post("")
async def add_assignment(
    room: str, body: NewAssignment, player: Caller, services: ServicesDep
) -> AssignmentSeen:
    return await services.assignments.add(room, player, AssignmentPlan(**dict(body)))


@router.get("")
async def list_assignments(room: str, player: Caller, services: ServicesDep) -> AssignmentList:
    return await services.assignments.listed(room, player)


@router.patch("/{assignment}")
async def edit_assignment(
    room: str, assignment: str, body: AssignmentEdit, player: Caller, services: ServicesDep
) -> AssignmentSeen:
    """Changes what is given. A `due` of null removes the due date."""
    given = body.model_dump(exclude_unset=True)
    return await services.assignments.edit(room, player, assignment, **given)


@router.delete("/{assignment}")
async def delete_assignment(
    room: str, assignment: str, player: Caller, services: ServicesDep
) -> Done:
    """Deletes it with everyone's work on it."""
    await services.assignments.delete(room, player, assignment)
    return Done()


@router.post("/{assignment}/copies")
async def copy_assignment(
    room: str, assignment: str, body: AssignmentCopy, player: Caller, services: ServicesDep
) -> AssignmentSeen:
    """The copy keeps the due date, unless `due` is given."""
    given = body.model_dump(exclude_unset=True)
    return await services.assignments.copy(room, player, assignment, **given)


@router.get("/{assignment}/work")
async def get_work(opened: Opened, services: ServicesDep) -> WorkSeen:
    return await services.homework.view(opened)


@router.put("/{assignment}/work")
async def save_strategy(body: StrategyWork, opened: Opened, services: ServicesDep) -> WorkSeen:
    """Keeps the choices of the caller's strategy. A complete one is thereby handed in."""
    return await services.homework.save_strategy(opened, body.choices)


# Like the routes of other lessons and puzzles, these three serve only our own pages.
@router.post("/{assignment}/steps", include_in_schema=False)
async def play_step(
    body: StepSoFar, opened: Opened, request: Request, services: ServicesDep
) -> dict[str, Any]:
    work = services.homework.play_step(opened, body.step, body.deal, body.moves)
    return await while_connected(request, work)


@router.get("/{assignment}/puzzles/{number}", include_in_schema=False)
async def get_puzzle(number: int, opened: Opened, services: ServicesDep) -> dict[str, Any]:
    return await services.homework.view_puzzle(opened, number)


@router.post("/{assignment}/puzzles/{number}", include_in_schema=False)
async def try_puzzle(
    number: int, body: PuzzleTry, opened: Opened, services: ServicesDep
) -> dict[str, Any]:
    return await services.homework.try_puzzle(opened, number, body.move)
