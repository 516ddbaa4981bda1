"""The API for what is played in a room: its tournaments, challenges, prizes and results."""

import asyncio
from random import SystemRandom
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response

from fewest.rooms import challenges, prizes, report, rulings, teams, tournaments
from fewest.server.http import limits
from fewest.server.http.auth import Caller, Visitor
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.language import TranslatingRoute
from fewest.server.http.schemas import Remark
from fewest.server.rooms.replies import Reply
from fewest.server.rooms.schemas import (
    MatchResult,
    NewChallenge,
    NewOrder,
    NewPrize,
    NewRound,
    NewTournament,
    OneAssignment,
    OneEvent,
    OneMatch,
    OrderState,
    Proposal,
)
from fewest.service.rooms.event_view import ChallengeSeen, ContestSeen
from fewest.service.rooms.room_view import RoomSeen

MEDIA = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}

router = APIRouter(prefix="/api/rooms/{room}", route_class=TranslatingRoute)


@router.post("/tournament")
async def begin_tournament(
    room: str, body: NewTournament, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    """Enters everyone who is present, and starts round 1."""
    plan = body.game, body.options or {}, body.format, body.rounds, body.games_each, body.teams
    return reply(
        await services.rooms.as_host(room, player, tournaments.begin, *plan, SystemRandom())
    )


@router.post("/rounds")
async def start_round(
    room: str, body: NewRound, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(
        await services.rooms.as_host(room, player, tournaments.start_round, body.number, body.extra)
    )


@router.post("/results")
async def enter_result(
    room: str, body: MatchResult, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    result = body.round, body.table, body.scores, body.absent
    return reply(await services.rooms.as_host(room, player, rulings.enter_result, *result))


@router.post("/replays")
async def replay(
    room: str, body: OneMatch, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(await services.rooms.as_host(room, player, rulings.replay, body.round, body.table))


@router.post("/challenge")
async def set_challenge(
    room: str, body: NewChallenge, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(await services.rooms.set_challenge(room, player, **dict(body)))


@router.post("/attempts")
async def take_challenge(
    room: str,
    player: Caller,
    services: ServicesDep,
    reply: Reply,
    body: OneAssignment | None = None,
) -> RoomSeen:
    """Opens the caller's table for a challenge with a secret, or goes on with an assignment."""
    if body is None or body.assignment is None:
        return reply(await services.rooms.as_player(room, player, challenges.open_own_table))
    opened = await services.homework.open(room, player, body.assignment)
    await services.homework.go_on(opened)
    if (seen := reply(opened.room)).you:
        seen.you.table = next(reversed(opened.work.tables), None)
    return seen


@router.post("/end")
async def end_event(
    room: str, body: OneEvent, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    """Stops the matches in play. A challenge then shows its spread."""
    return reply(await services.rooms.end_event(room, player, body.event))


@router.post("/team-chat")
async def tell_team(
    room: str, body: Remark, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    services.limiter.spend(limits.MESSAGES, player.id)
    return reply(await services.rooms.as_player(room, player, teams.say, body.text))


@router.post("/proposals")
async def propose(
    room: str, body: Proposal, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    """Shows a move to the team. Any member plays it as a move with the same version."""
    services.limiter.spend(limits.PROPOSALS, player.id)
    return reply(await services.rooms.propose(room, player, body.table, body.move, body.version))


@router.post("/prizes")
async def offer_prize(
    room: str, body: NewPrize, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(await services.rooms.as_host(room, player, prizes.offer, **dict(body)))


@router.delete("/prizes/{prize}")
async def drop_prize(
    room: str, prize: str, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(await services.rooms.as_host(room, player, prizes.drop, prize))


@router.post("/orders")
async def buy_prize(
    room: str, body: NewOrder, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(await services.rooms.as_player(room, player, prizes.buy, body.prize, body.had))


@router.patch("/orders/{number}")
async def settle_order(
    room: str, number: int, body: OrderState, player: Caller, services: ServicesDep, reply: Reply
) -> RoomSeen:
    return reply(
        await services.rooms.as_host(room, player, prizes.set_order_state, number, body.state)
    )


@router.get("/events/{number}")
async def get_event(
    room: str, number: Annotated[int, Path(ge=1, lt=2**31)], player: Visitor, services: ServicesDep
) -> ContestSeen | ChallengeSeen | None:
    """One of the room's events, counted from 1, for anyone who may see its latest."""
    return await services.rooms.view_event(room, player, number)


@router.get(
    "/results.{kind}", responses={200: {"content": {media: {} for media in MEDIA.values()}}}
)
async def export_results(
    room: str,
    kind: Literal["csv", "xlsx", "json"],
    player: Caller,
    services: ServicesDep,
    event: Annotated[int | None, Query(ge=1, lt=2**31)] = None,
) -> Response:
    """Of the event with that number, or the latest. CSV holds the standings alone."""
    name, write = await services.rooms.export(room, player, event, kind)
    saved_as = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(await asyncio.to_thread(write), 200, saved_as, MEDIA[kind])


@router.post("/report")
async def class_report(
    room: str, body: OneEvent, player: Caller, services: ServicesDep
) -> report.ClassReport:
    """For one event or all. The coach grades for a moment; ask again while any are `waiting`."""
    return await services.rooms.class_report(room, player, body.event)
