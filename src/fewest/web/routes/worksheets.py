"""The PDF of worksheets. It is asked for by POST, so that no name is in an address."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response

from fewest.core import languages
from fewest.core.messages import translated
from fewest.core.text import unaccented
from fewest.games.worksheets import make_worksheets, read_order
from fewest.paper.roster import read_roster
from fewest.paper.worksheets.dealing import MOST_ON_A_SHEET, unnamed
from fewest.server.http import auth, limits
from fewest.server.http.auth import Caller
from fewest.server.http.dependencies import Services, ServicesDep
from fewest.server.http.schemas import Body
from fewest.service.workers import Job

router = APIRouter(include_in_schema=False)


class SheetChoices(Body):
    puzzles: list[str] | None = None
    grade: str = "easy"
    count: int = MOST_ON_A_SHEET
    seed: int | None = None
    paper: str = "a4"
    copies: int = 0
    """The number of sheets with no name, if there are no names."""


class ListedSheets(SheetChoices):
    names: str = ""
    """A class list, as it was pasted."""


@router.post("/api/worksheets")
async def for_a_list(request: Request, body: ListedSheets, services: ServicesDep) -> Response:
    names = []
    if text := body.names.strip().encode(errors="replace"):
        listed = await asyncio.to_thread(read_roster, text)
        names = [one.name for one in listed.players]
    return await _worksheets(request, services, names, body)


@router.post("/api/rooms/{room}/worksheets")
async def for_a_room(
    request: Request, room: str, body: SheetChoices, player: Caller, services: ServicesDep
) -> Response:
    members = (await services.room_manager.get_as_host(room, player)).members.values()
    names = sorted((translated(one.label) for one in members if one.belongs), key=unaccented)
    return await _worksheets(request, services, names, body)


async def _worksheets(
    request: Request, services: Services, names: list[str], body: SheetChoices
) -> Response:
    names = names or unnamed(body.copies)
    order = read_order(names, body.puzzles, body.grade, body.count, body.seed, body.paper)
    services.limiter.spend(limits.WORKSHEETS, auth.address_of(request))
    language = languages.current().code
    # Like a grading, this gives way to anything that a player is waiting for.
    job = Job(partial(make_worksheets, order, language), "grading", "long")
    headers = {
        "content-disposition": 'attachment; filename="worksheets.pdf"',
        "content-language": language,
    }
    return Response(await services.pool.run(job), 200, headers, "application/pdf")
