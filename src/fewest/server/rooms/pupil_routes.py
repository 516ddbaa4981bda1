"""The API for pupil codes, and for the points that are kept with a name that has one."""

import asyncio
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from fewest.core.limits import ENTRANTS
from fewest.rooms import pupil_codes
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Owner, address_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.language import TranslatingRoute
from fewest.server.http.links import link_to
from fewest.server.http.schemas import Body, Link
from fewest.server.rooms.replies import Reply
from fewest.service.replies import Doc
from fewest.service.rooms.pupil_service import PupilCode
from fewest.service.rooms.room_view import RoomSeen

router = APIRouter(prefix="/api", route_class=TranslatingRoute)


class CodesWanted(Body):
    members: list[str] | None = Field(
        None, max_length=ENTRANTS, description="By default, everyone who has no code yet."
    )
    links: bool = Field(False, description="Whether to add each code's link and QR code.")


@dataclass
class PupilCard(PupilCode):
    link: Annotated[Link | None, Doc("It carries the code after its #.")]


@dataclass
class PupilCards:
    codes: list[PupilCard]


@dataclass
class RoomPoints:
    balance: Annotated[int, Doc("What the caller can spend on this room's prizes.")]


@router.post("/rooms/{room}/pupil-codes")
async def make_pupil_codes(
    room: str,
    player: Caller,
    services: ServicesDep,
    request: Request,
    body: CodesWanted | None = None,
) -> PupilCards:
    """A new code for a member who has one signs out all their devices."""
    named, links = (body.members, body.links) if body else (None, False)
    found = await services.room_manager.get_as_host(room, player)
    members = pupil_codes.recipients(found, named)
    for _ in members:
        services.limiter.spend(limits.NEW_PUPIL_CODES, address_of(request))
    codes = await services.pupils.issue(found, player, members, replacing=named is not None)

    def card(one: PupilCode) -> PupilCard:
        link = link_to(request, f"/rooms/{found.id}#code={one.code}") if links else None
        return PupilCard(**vars(one), link=link)

    return PupilCards(await asyncio.to_thread(lambda: [card(one) for one in codes]))


@router.post("/rooms/{room}/sign-out")
async def sign_out_pupil(
    room: str, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    """Takes from this device each name that has a pupil code, in this room and in any other."""
    return reply(await services.pupils.sign_out(room, player))


@router.get("/rooms/{room}/points")
async def room_points(room: str, player: Owner, services: ServicesDep) -> RoomPoints:
    return RoomPoints(await services.pupils.balance(room, player))


@router.post("/rooms/{room}/points")
async def take_points(room: str, player: Caller, services: ServicesDep) -> RoomPoints:
    """Moves the points that are kept with the caller's name to this device."""
    await services.rooms.as_player(room, player, pupil_codes.take_points)
    return RoomPoints(await services.pupils.balance(room, player))
