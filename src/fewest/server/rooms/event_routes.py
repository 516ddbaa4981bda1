"""The API for a room's tournaments and challenges."""

from random import SystemRandom

from fastapi import APIRouter, Request

from fewest.rooms import challenges, rulings, teams, tournaments
from fewest.server.http import limits
from fewest.server.http.auth import Caller, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Remark
from fewest.server.rooms.schemas import (
    MatchResult,
    NewChallenge,
    NewRound,
    NewTournament,
    OneEvent,
    OneMatch,
    Proposal,
)
from fewest.service.rooms.room_view import RoomSeen

router = APIRouter(prefix="/api/rooms/{room}")


@router.post("/tournament")
async def begin_tournament(
    room: str, body: NewTournament, player: Caller, services: ServicesDep
) -> RoomSeen:
    """Enters everyone who is present, and starts round 1."""
    plan = body.game, body.options or {}, body.format, body.rounds, body.games_each, body.teams
    return await services.rooms.as_host(room, player, tournaments.begin, *plan, SystemRandom())


@router.post("/rounds")
async def start_round(room: str, body: NewRound, player: Caller, services: ServicesDep) -> RoomSeen:
    return await services.rooms.as_host(
        room, player, tournaments.start_round, body.number, body.extra
    )


@router.post("/results")
async def enter_result(
    room: str, body: MatchResult, player: Caller, services: ServicesDep
) -> RoomSeen:
    result = body.round, body.table, body.scores, body.absent
    return await services.rooms.as_host(room, player, rulings.enter_result, *result)


@router.post("/replays")
async def replay(room: str, body: OneMatch, player: Caller, services: ServicesDep) -> RoomSeen:
    return await services.rooms.as_host(room, player, rulings.replay, body.round, body.table)


@router.post("/challenge")
async def set_challenge(
    room: str, body: NewChallenge, player: Caller, services: ServicesDep
) -> RoomSeen:
    return await services.events.set_challenge(room, player, **dict(body))


@router.post("/attempts")
async def take_challenge(room: str, player: Caller, services: ServicesDep) -> RoomSeen:
    """Opens the caller's table for a challenge with a secret."""
    return await services.rooms.as_player(room, player, challenges.open_own_table)


@router.post("/end")
async def end_event(room: str, body: OneEvent, player: Caller, services: ServicesDep) -> RoomSeen:
    """Stops the matches in play. A challenge then shows its spread."""
    return await services.events.end(room, player, body.event)


@router.post("/team-chat")
async def tell_team(
    room: str, body: Remark, player: Caller, services: ServicesDep, request: Request
) -> RoomSeen:
    limiter_of(request).spend(limits.MESSAGES, player.id)
    return await services.rooms.as_player(room, player, teams.say, body.text)


@router.post("/proposals")
async def propose(
    room: str, body: Proposal, player: Caller, services: ServicesDep, request: Request
) -> RoomSeen:
    """Shows a move to the team. Any member plays it as a move with the same version."""
    limiter_of(request).spend(limits.PROPOSALS, player.id)
    return await services.events.propose(room, player, body.table, body.move, body.version)
