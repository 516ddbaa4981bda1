"""The API for opening a room, and for who is in it."""

from random import SystemRandom

from fastapi import APIRouter, Request

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.rooms import hosting, joining, moderation, teams
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.language import TranslatingRoute
from fewest.server.http.links import link_to
from fewest.server.http.schemas import Done, Invitation, Link, LinkKey
from fewest.server.rooms.replies import Reply
from fewest.server.rooms.schemas import (
    Arrival,
    MemberEdit,
    NewRoom,
    Ruling,
    Settings,
    TeamCount,
)
from fewest.server.tables.routes import with_code
from fewest.service.rooms.room_service import new_room
from fewest.service.rooms.room_view import OpenedRoom, RoomSeen

router = APIRouter(prefix="/api", route_class=TranslatingRoute)


@router.post("/rooms")
async def add_room(
    body: NewRoom, player: Caller, services: ServicesDep, request: Request
) -> OpenedRoom:
    room, key = new_room(player, body.title, body.kind, body.language)
    services.limiter.spend(limits.NEW_ROOMS, address_of(request))
    return await services.rooms.add(room, player, key)


@router.get("/rooms/{room}")
async def get_room(
    room: str, player: Visitor, services: ServicesDep, screen: bool = False
) -> RoomSeen:
    return await services.rooms.view(room, player, screen)


@router.get("/codes/{code}/room")
async def find_room(
    code: str, player: Visitor, services: ServicesDep, request: Request
) -> RoomSeen:
    room = await with_code(request, services.lobby.room_with_code, code)
    return await services.rooms.view(room, player)


@router.patch("/rooms/{room}")
async def adjust(
    room: str, body: Settings, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    given = body.model_dump(exclude_unset=True)
    return reply(await services.rooms.as_host(room, player, hosting.change_settings, **given))


@router.delete("/rooms/{room}")
async def delete_room(room: str, player: Caller, services: ServicesDep) -> Done:
    await services.rooms.delete(room, player)
    return Done()


@router.get("/rooms/{room}/invitation")
async def room_invitation(
    room: str, player: Visitor, services: ServicesDep, request: Request
) -> Invitation:
    shown = await services.rooms.view(room, player)
    return Invitation(**dict(link_to(request, f"/rooms/{shown.id}")), code=shown.code)


@router.post("/rooms/{room}/host-link")
async def host_link(
    room: str, player: Caller, services: ServicesDep, request: Request, body: LinkKey | None = None
) -> Link:
    """For the key that is given. Without one it makes a new key, and the caller the only host."""
    key = await services.rooms.host_key(room, player, body.key if body else None)
    return link_to(request, f"/rooms/{room}/host#{key}")


@router.post("/rooms/{room}/hosts")
async def become_host(
    room: str, body: LinkKey, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(await services.rooms.become_host(room, player, body.key))


@router.post("/rooms/{room}/join")
async def join_room(
    room: str, body: Arrival, player: Caller, services: ServicesDep, reply: Reply, request: Request
) -> RoomSeen:
    who = body.name, body.member
    if body.code is None:
        return reply(await services.rooms.as_player(room, player, joining.join, *who))
    if who != (None, None):
        raise Unreadable(tr("A pupil code says who you are, so give no name with it."))
    with (
        services.limiter.charging_failure(limits.OWN_WRONG_PUPIL_CODES, player.id),
        services.limiter.charging_failure(limits.WRONG_PUPIL_CODES, address_of(request)),
    ):
        return reply(await services.pupils.sign_in(room, player, body.code))


@router.post("/rooms/{room}/leave")
async def leave_room(room: str, player: Caller, services: ServicesDep, reply: Reply) -> RoomSeen:
    services.limiter.spend(limits.CHORES, player.id)
    return reply(await services.rooms.as_player(room, player, joining.leave))


@router.post("/rooms/{room}/deeds")
async def do_deed(
    room: str, body: Ruling, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    action = body.deed, body.members, body.reason
    return reply(await services.rooms.as_host(room, player, moderation.apply, *action))


@router.patch("/rooms/{room}/members/{member}")
async def edit_member(
    room: str, member: str, body: MemberEdit, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(
        await services.rooms.as_host(room, player, moderation.edit, member, body.name, body.team)
    )


@router.post("/rooms/{room}/teams")
async def deal_teams(
    room: str, body: TeamCount, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(await services.rooms.as_host(room, player, teams.deal, body.count, SystemRandom()))
