"""The requests to a room. Most are one step of `fewest.rooms`, through `as_host` or `as_player`."""

import json
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import Concatenate, ParamSpec

from fewest import games
from fewest.coach.protocol import coach_effort
from fewest.core.messages import tr
from fewest.core.options import Given
from fewest.core.refusals import Unreadable
from fewest.paper import sheets
from fewest.play import requests, terms
from fewest.play.players import Player
from fewest.rooms import challenges, hosting, report, results, teams
from fewest.rooms.events import Challenge, PerfectPlay, RoomEvent, TeamNote
from fewest.rooms.result_labels import labelled
from fewest.rooms.room import Room
from fewest.service.grading import GradingService
from fewest.service.hashing import hashed
from fewest.service.learning import LearningService
from fewest.service.rooms.event_view import ChallengeSeen, ContestSeen, view_event
from fewest.service.rooms.room_manager import RoomManager
from fewest.service.rooms.room_view import OpenedRoom, RoomSeen, view_room
from fewest.service.rooms.storage import RoomListing
from fewest.service.warming import warm_up
from fewest.service.workers import Job, Workers

Arguments = ParamSpec("Arguments")

KEY_BYTES = 24
PERFECT_SECONDS = 6.0


def new_key() -> str:
    return secrets.token_urlsafe(KEY_BYTES)


def new_room(host: Player, title: str, kind: str, language: str | None) -> tuple[Room, str]:
    """Builds a room and its host's key, which `RoomService.add` then stores."""
    key = new_key()
    return hosting.open_room(host, title, kind, hashed(key), language), key


class RoomService:
    def __init__(
        self,
        manager: RoomManager,
        learning: LearningService,
        grading: GradingService,
        workers: Workers,
    ) -> None:
        self._manager, self._learning = manager, learning
        self._grading, self._workers = grading, workers
        self._storage, self._tables = manager.storage, manager.tables

    async def add(self, room: Room, host: Player, key: str) -> OpenedRoom:
        stored = await self._storage.add_room(room)
        return OpenedRoom(**vars(view_room(stored, host)), host_key=key)

    async def view(self, room_id: str, player: Player | None, on_screen: bool = False) -> RoomSeen:
        return (await self._manager.views(room_id)).view(player, on_screen)

    async def of_player(self, player: Player | None, most: int) -> list[RoomListing]:
        return await self._storage.rooms_of(player, most) if player else []

    async def as_host(
        self,
        room_id: str,
        host: Player,
        step: Callable[Concatenate[Room, Arguments], Room],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Room:
        """Applies a step that only a host may take."""
        change = self._manager.change_as_host
        return await change(room_id, host, lambda r: step(r, *arguments, **named))

    async def as_player(
        self,
        room_id: str,
        player: Player,
        step: Callable[Concatenate[Room, Player, Arguments], Room],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Room:
        """Applies a step that is told who asks, and so decides for itself whether they may."""
        return await self._manager.change(room_id, lambda r: step(r, player, *arguments, **named))

    async def become_host(self, room_id: str, player: Player, key: str) -> Room:
        return await self.as_player(room_id, player, hosting.add_host, hashed(key))

    async def host_key(self, room_id: str, host: Player, key: str | None) -> str:
        """Checks the key. Given none, it makes a new one, and the caller becomes the only host."""
        step = hosting.change_key if key is None else hosting.add_host
        key = new_key() if key is None else key
        await self.as_host(room_id, host, step, host, hashed(key))
        return key

    async def delete(self, room_id: str, host: Player) -> None:
        await self._manager.discard((await self._manager.get_as_host(room_id, host)).id)

    async def set_challenge(
        self,
        room_id: str,
        host: Player,
        *,
        game: str | None,
        options: Given | None,
        secret: str | None,
        puzzle: str | None,
        grade: str,
        lesson: str | None,
    ) -> Room:
        hosting.check_idle(await self._manager.get_as_host(room_id, host))
        match game, puzzle, lesson:
            case str(name), None, None:
                challenge = challenges.of_secret(name, options or {}, secret, SystemRandom())
                warm_up(self._workers, challenge.game, terms.split(challenge.options)[1])
            case None, str(kind), None:
                challenge = challenges.of_puzzle(await self._learning.new_puzzle(kind, grade))
            case None, None, str(name):
                challenge = challenges.of_lesson(name)
            case _:
                raise Unreadable(
                    tr("A challenge names a game, a puzzle or a lesson, and only one.")
                )
        return await self.as_host(room_id, host, hosting.begin, challenge)

    async def end_event(self, room_id: str, host: Player, number: int | None) -> Room:
        """Ends the latest event, unless another has begun since the one that the host meant."""
        before, perfect = await self._manager.get_as_host(room_id, host), None
        if isinstance(event := before.event, Challenge) and event.perfect is None:
            perfect = await self._perfect_play(event)

        def end(room: Room) -> Room:
            if {before.event_number, number} - {room.event_number, None}:
                return room
            if perfect and isinstance(room.event, Challenge):
                room = replace(room, event=replace(room.event, perfect=perfect))
            return hosting.end(room)

        room = await self.as_host(room_id, host, end)
        # The room stops the tables that are still in play, so no move has ended their games.
        for table_id in (await self._storage.reviewed_games(room.id, before.event_number))[1]:
            self._grading.grade_later(table_id)
        return room

    async def _perfect_play(self, challenge: Challenge) -> PerfectPlay | None:
        manifest = games.manifests().get(challenge.game)
        if manifest is None or manifest.coach is None:
            return None
        options = terms.game_options(manifest.rules, challenge.options)
        if manifest.why_uncoached(options):
            return None
        work = partial(challenges.perfect_play, challenge)
        key = ("perfect play", challenge.game, *options.items(), challenge.subject)
        effort = coach_effort(manifest.coach, options)
        return await self._workers.run(Job(work, "search", effort, key, PERFECT_SECONDS))

    async def propose(
        self, room_id: str, player: Player, table_id: str, move: str, version: int
    ) -> Room:
        """Shows a move to the player's team, once it is known to be playable."""
        table = await self._tables.get(table_id)
        tried = requests.move(table, player, move, version, time.time())
        if tried is table:
            raise requests.Stale(tr("Your team has played that move."))
        entry = tried.log[-1]
        note = TeamNote(text=entry.text, table=table.id, seat=entry.seat, version=version)
        return await self.as_player(room_id, player, teams.propose, note)

    async def view_event(
        self, room_id: str, player: Player | None, number: int
    ) -> ContestSeen | ChallengeSeen | None:
        room = await self._manager.get(room_id)
        is_host, member = room.is_hosted_by(player), room.member_of(player)
        if not (room.open or is_host or (member and member.belongs)):
            raise requests.NotYours(
                tr("This room is closed, so only its members can see its results.")
            )
        return view_event(await self._storage.room_at_event(room, number), is_host)

    async def export(
        self, room_id: str, host: Player, number: int | None, kind: str
    ) -> tuple[str, Callable[[], bytes]]:
        """The name of a file of results, and a function that writes it, which can take a while."""
        room = await self._manager.get_as_host(room_id, host)
        event = await self._storage.event_of(room, number)
        name = f"fewest-results-{number or room.event_number}.{kind}"
        return name, partial(_results_file, room, event, kind)

    async def class_report(
        self, room_id: str, host: Player, number: int | None
    ) -> report.ClassReport:
        """Reviews finished tables for a moment, and reports on all that are reviewed so far."""
        room = await self._manager.get_as_host(room_id, host)
        reviewed, ungraded = await self._storage.reviewed_games(room.id, number)
        fresh, waiting = await self._grading.grade_some(self._grading.room(), ungraded)
        reviewed += fresh
        estimated = await self._grading.estimated({one.result.table for one in reviewed})
        room = await self._manager.get(room_id)
        held = await self._storage.challenges_of(room, number)
        return report.report_on(room, reviewed, estimated, waiting, held)


def _results_file(room: Room, event: RoomEvent, kind: str) -> bytes:
    found = results.sheets_of(room, event)
    if kind == "json":
        records = {
            s.title: [dict(zip(s.columns, row, strict=True)) for row in s.rows] for s in found
        }
        head = {"format": 1, "room": room.title, "event": event.title, "game": event.game}
        return json.dumps(head | records, ensure_ascii=False, indent=1).encode()
    return sheets.as_csv(found[0]) if kind == "csv" else sheets.as_xlsx([*map(labelled, found)])
