"""The API for opening a room, and for who is in it."""

import asyncio
import secrets
from dataclasses import asdict
from random import SystemRandom

from fastapi import APIRouter, Request

from fewest.paper.roster import read_roster
from fewest.play.players import Player
from fewest.rooms import hosting, joining, moderation, teams
from fewest.rooms.room import Room
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor, address_of, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.links import link_to
from fewest.server.http.schemas import Done, Invitation, Link, LinkKey
from fewest.server.rooms.schemas import (
    Arrival,
    MemberEdit,
    NewRoom,
    OpenedRoom,
    RosterSeen,
    Ruling,
    Settings,
    TeamCount,
)
from fewest.server.tables.seat_routes import with_code
from fewest.service.rooms.room_view import RoomSeen, RoomViews
from fewest.store import lobby
from fewest.store import rooms as stored
from fewest.store.players import hashed

router = APIRouter(prefix="/api")

_FILE = {"schema": {"type": "string", "format": "binary"}}
_UPLOAD = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}


def seen(room: Room, player: Player | None) -> RoomSeen:
    return RoomViews(room).by(player)


@router.post("/rooms")
async def add_room(
    body: NewRoom, player: Caller, services: ServicesDep, request: Request
) -> OpenedRoom:
    key = secrets.token_urlsafe(24)
    room = hosting.open_room(player, body.title, body.kind, hashed(key))
    limiter_of(request).spend(limits.NEW_ROOMS, address_of(request))
    return OpenedRoom(
        **dict(seen(await services.store.run(stored.add, room), player)), host_key=key
    )


@router.get("/rooms/{room}")
async def get_room(
    room: str, player: Visitor, services: ServicesDep, screen: bool = False
) -> RoomSeen:
    return RoomViews(await services.room_manager.get(room)).by(player, screen)


@router.get("/codes/{code}/room")
async def find_room(
    code: str, player: Visitor, services: ServicesDep, request: Request
) -> RoomSeen:
    found = await with_code(request, services, code, lobby.room_with_code, "room")
    return seen(await services.room_manager.get(found), player)


@router.patch("/rooms/{room}")
async def adjust(room: str, body: Settings, player: Caller, services: ServicesDep) -> RoomSeen:
    return seen(
        await services.room_manager.direct(
            room, player, lambda r: hosting.change_settings(r, **dict(body))
        ),
        player,
    )


@router.delete("/rooms/{room}")
async def delete_room(room: str, player: Caller, services: ServicesDep) -> Done:
    await services.room_manager.discard((await services.room_manager.hosted(room, player)).id)
    return Done()


@router.get("/rooms/{room}/invitation")
async def room_invitation(
    room: str, player: Visitor, services: ServicesDep, request: Request
) -> Invitation:
    shown = seen(await services.room_manager.get(room), player)
    return Invitation(**dict(link_to(request, f"/rooms/{shown.id}")), code=shown.code)


@router.post("/rooms/{room}/host-link")
async def host_link(
    room: str, player: Caller, services: ServicesDep, request: Request, body: LinkKey | None = None
) -> Link:
    """For the key that is given. Without one it makes a new key, and the caller the only host."""
    key = body.key if body else secrets.token_urlsafe(24)
    step = hosting.add_host if body else hosting.change_key
    found = await services.room_manager.direct(room, player, lambda r: step(r, player, hashed(key)))
    return link_to(request, f"/rooms/{found.id}/host#{key}")


@router.post("/rooms/{room}/hosts")
async def become_host(room: str, body: LinkKey, player: Caller, services: ServicesDep) -> RoomSeen:
    found = await services.room_manager.change(
        room, lambda r: hosting.add_host(r, player, hashed(body.key))
    )
    return seen(found, player)


@router.post("/rooms/{room}/join")
async def join_room(room: str, body: Arrival, player: Caller, services: ServicesDep) -> RoomSeen:
    found = await services.room_manager.change(
        room, lambda r: joining.join(r, player, body.name, body.member)
    )
    return seen(found, player)


@router.post("/rooms/{room}/leave")
async def leave_room(
    room: str, player: Caller, services: ServicesDep, request: Request
) -> RoomSeen:
    limiter_of(request).spend(limits.CHORES, player.id)
    return seen(
        await services.room_manager.change(room, lambda r: joining.leave(r, player)), player
    )


@router.post("/rooms/{room}/roster", openapi_extra=_UPLOAD)
async def import_roster(
    room: str, player: Caller, services: ServicesDep, request: Request, preview: bool = False
) -> RosterSeen:
    """The body is the file itself, or pasted lines."""
    await services.room_manager.hosted(room, player)
    limiter_of(request).spend(limits.UPLOADS, player.id)
    roster = await asyncio.to_thread(read_roster, await request.body())
    listed = [(one.name, one.team) for one in roster.players]
    if not preview:
        await services.room_manager.direct(room, player, lambda r: joining.import_list(r, listed))
    return RosterSeen(**asdict(roster))


@router.post("/rooms/{room}/deeds")
async def do_deed(room: str, body: Ruling, player: Caller, services: ServicesDep) -> RoomSeen:
    def do(found: Room) -> Room:
        return moderation.apply(found, body.deed, body.members, body.reason)

    return seen(await services.room_manager.direct(room, player, do), player)


@router.patch("/rooms/{room}/members/{member}")
async def edit_member(
    room: str, member: str, body: MemberEdit, player: Caller, services: ServicesDep
) -> RoomSeen:
    found = await services.room_manager.direct(
        room, player, lambda r: moderation.edit(r, member, body.name, body.team)
    )
    return seen(found, player)


@router.post("/rooms/{room}/teams")
async def deal_teams(room: str, body: TeamCount, player: Caller, services: ServicesDep) -> RoomSeen:
    found = await services.room_manager.direct(
        room, player, lambda r: teams.deal(r, body.count, SystemRandom())
    )
    return seen(found, player)
