"""The API for a room's tournaments and challenges."""

import time
from dataclasses import replace
from random import SystemRandom

from fastapi import APIRouter, Request

from fewest import api
from fewest.core.refusals import Unreadable
from fewest.games.course import course
from fewest.play import requests
from fewest.rooms import challenges, hosting, rulings, teams, tournaments
from fewest.rooms.events import Challenge, TeamNote
from fewest.rooms.room import Room
from fewest.server.coach.learning_routes import draw_puzzle
from fewest.server.http import limits
from fewest.server.http.auth import Caller, limiter_of
from fewest.server.http.dependencies import ServicesDep
from fewest.server.http.schemas import Remark
from fewest.server.rooms.routes import seen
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

PERFECT_SECONDS = 6.0

router = APIRouter(prefix="/api/rooms/{room}")


@router.post("/tournament")
async def begin_tournament(
    room: str, body: NewTournament, player: Caller, services: ServicesDep
) -> RoomSeen:
    """Enters everyone who is present, and starts round 1."""

    def begin(found: Room) -> Room:
        plan = body.format, body.rounds, body.games_each, body.teams
        return tournaments.begin(found, body.game, body.options or {}, *plan, SystemRandom())

    return seen(await services.room_manager.direct(room, player, begin), player)


@router.post("/rounds")
async def start_round(room: str, body: NewRound, player: Caller, services: ServicesDep) -> RoomSeen:
    def start(found: Room) -> Room:
        return tournaments.start_round(found, body.number, body.extra)

    return seen(await services.room_manager.direct(room, player, start), player)


@router.post("/results")
async def enter_result(
    room: str, body: MatchResult, player: Caller, services: ServicesDep
) -> RoomSeen:
    def rule(found: Room) -> Room:
        return rulings.enter_result(found, body.round, body.table, body.scores, body.absent)

    return seen(await services.room_manager.direct(room, player, rule), player)


@router.post("/replays")
async def replay(room: str, body: OneMatch, player: Caller, services: ServicesDep) -> RoomSeen:
    found = await services.room_manager.direct(
        room, player, lambda r: rulings.replay(r, body.round, body.table)
    )
    return seen(found, player)


@router.post("/challenge")
async def set_challenge(
    room: str, body: NewChallenge, player: Caller, services: ServicesDep
) -> RoomSeen:
    hosting.check_idle(await services.room_manager.hosted(room, player))
    match body.game, body.puzzle, body.lesson:
        case str(game), None, None:
            challenge = challenges.of_secret(game, body.options or {}, body.secret, SystemRandom())
            services.pool.prepare(api.warm_up, challenge.game)
        case None, str(kind), None:
            course().kind(kind, body.grade)
            challenge = challenges.of_puzzle(await draw_puzzle(kind, body.grade, services))
        case None, None, str(lesson):
            challenge = challenges.of_lesson(lesson)
        case _:
            raise Unreadable("A challenge names a game, a puzzle or a lesson, and only one.")
    return seen(
        await services.room_manager.direct(room, player, lambda r: hosting.begin(r, challenge)),
        player,
    )


@router.post("/attempts")
async def take_challenge(room: str, player: Caller, services: ServicesDep) -> RoomSeen:
    """Opens the caller's table for a challenge with a secret."""
    return seen(
        await services.room_manager.change(room, lambda r: challenges.open_own_table(r, player)),
        player,
    )


@router.post("/end")
async def end_event(room: str, body: OneEvent, player: Caller, services: ServicesDep) -> RoomSeen:
    """Stops the matches in play. A challenge then shows its spread."""
    before, perfect = await services.room_manager.hosted(room, player), None
    if isinstance(event := before.event, Challenge) and event.perfect is None:
        perfect = await services.pool.within(PERFECT_SECONDS, challenges.perfect_play, event)

    def end(found: Room) -> Room:
        if {before.event_number, body.event} - {found.event_number, None}:
            return found
        if perfect and isinstance(found.event, Challenge):
            found = replace(found, event=replace(found.event, perfect=perfect))
        return hosting.end(found)

    return seen(await services.room_manager.direct(room, player, end), player)


@router.post("/team-chat")
async def tell_team(
    room: str, body: Remark, player: Caller, services: ServicesDep, request: Request
) -> RoomSeen:
    limiter_of(request).spend(limits.MESSAGES, player.id)
    return seen(
        await services.room_manager.change(room, lambda r: teams.say(r, player, body.text)), player
    )


@router.post("/proposals")
async def propose(
    room: str, body: Proposal, player: Caller, services: ServicesDep, request: Request
) -> RoomSeen:
    """Shows a move to the team. Any member plays it as a move with the same version."""
    limiter_of(request).spend(limits.PROPOSALS, player.id)
    table = await services.table_manager.get(body.table)
    tried = requests.move(table, player, body.move, body.version, time.time())
    if tried is table:
        raise requests.Stale("Your team has played that move.")
    entry = tried.log[-1]
    note = TeamNote(text=entry.text, table=table.id, seat=entry.seat, version=body.version)
    return seen(
        await services.room_manager.change(room, lambda r: teams.propose(r, player, note)), player
    )
