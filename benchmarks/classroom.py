"""A class at once on one server, beside an earlier release. Needs Linux.

Run `python -m benchmarks.classroom`, or name parts: `rush`, `progress`, `report`, `reviews`,
`bots`. One server of each version goes through all the parts, and its memory is watched throughout.
"""

import argparse
import asyncio
import json
from collections.abc import Awaitable, Iterable, Iterator, Sequence
from itertools import islice
from statistics import median
from time import perf_counter
from typing import Any

import aiohttp

from benchmarks.easy_games import FIVE_BY_EIGHT, EasyGame, easy_games
from benchmarks.pupils import (
    SCHOOL_ADDRESS,
    PupilAgainstBot,
    PupilAtTable,
    RefusalCounter,
    open_lesson,
    open_progress,
)
from benchmarks.releases import Version, add_against_option, release, this_tree
from benchmarks.server import Player, client_of
from benchmarks.usage import PeakMemory, cpu_seconds, until_idle
from fewest.server.serve import allow_many_connections
from tests.support.command import Server

# The bots come last, since they are still thinking when their part ends.
PARTS = ("rush", "progress", "report", "reviews", "bots")
EIGHT_BY_TEN: dict[str, Any] = {"pegs": 8, "colours": 10}
CLASSES_IN_A_RUSH = 4
HINT_AFTER_MOVES = 2
HINT_PAUSE_SECONDS = 0.4
RELOAD_PAUSE_SECONDS = 0.05

Figures = dict[str, float]


def games_to_hint() -> Iterator[EasyGame]:
    """Games of default Mastermind that each open differently, so that no hint is asked twice."""
    seen = set()
    for game in easy_games("mastermind"):
        opening = tuple(game.moves[:HINT_AFTER_MOVES])
        if len(game.moves) > HINT_AFTER_MOVES and opening not in seen:
            seen.add(opening)
            yield game


async def seconds_for(work: Awaitable[object]) -> float:
    began = perf_counter()
    await work
    return perf_counter() - began


class Classroom:
    """The parts of the benchmark, on one server. Each adds its figures."""

    def __init__(
        self, server: Server, teacher: Player, refusals: RefusalCounter, sizes: argparse.Namespace
    ) -> None:
        self.server, self.teacher, self.refusals, self.sizes = server, teacher, refusals, sizes
        self.figures: Figures = {}
        self._fresh_games = games_to_hint()

    def record(self, label: str, value: float) -> None:
        self.figures[label] = value
        print(f"  {label}: {written(value)}", flush=True)

    async def new_pupil(self) -> Player:
        return await Player.new(self.teacher.http)

    async def seat(self, game: EasyGame, up_to: int, player: Player | None = None) -> PupilAtTable:
        pupil = await PupilAtTable.against(self.teacher, player or await self.new_pupil(), game)
        await pupil.play(up_to)
        return pupil

    async def warm_up(self, games: Iterator[EasyGame]) -> None:
        """Reviews two games at once, so that no part measures the compiler."""
        await asyncio.gather(
            *(self.teacher.post("/api/coach/review", **game._asdict()) for game in islice(games, 2))
        )
        await until_idle(self.server)

    async def bystander(self) -> list[PupilAtTable]:
        """One player, at a new table for each hint that they may ask for."""
        player, games = await self.new_pupil(), islice(self._fresh_games, self.sizes.hints)
        return [await self.seat(game, HINT_AFTER_MOVES, player) for game in games]

    async def idle(self) -> None:
        first, tables = await self.seat(next(self._fresh_games), 1), await self.bystander()
        await self.warm_up(self._fresh_games)
        await first.ask_for_the_move()
        await self.time_hints("a hint when idle", tables)

    async def time_hints(
        self, label: str, tables: list[PupilAtTable], load: Sequence[asyncio.Task[Any]] = ()
    ) -> None:
        """Asks at a steady pace, for as long as half of the load is unfinished.

        No hint waits for the one before it, or a long stall would count as a single slow hint.
        """
        hints = []
        for table in tables:
            await asyncio.sleep(HINT_PAUSE_SECONDS)
            if 2 * sum(job.done() for job in load) > len(load):
                break
            hints.append(asyncio.create_task(seconds_for(table.ask_for_the_move())))
        seconds = await asyncio.gather(*hints)
        self.record(f"{label}: hints timed", len(seconds))
        if seconds:
            self.record(f"{label}: median, s", median(seconds))
            self.record(f"{label}: slowest, s", max(seconds))

    async def together(self, label: str, requests: Iterable[Awaitable[object]]) -> None:
        before, began = self.refusals.count, perf_counter()
        for result in await asyncio.gather(*requests, return_exceptions=True):
            if isinstance(result, Exception) and not is_overload(result):
                raise result
        self.record(f"{label}: refusals", self.refusals.count - before)
        self.record(f"{label}: the last reply, s", perf_counter() - began)

    async def rush(self) -> None:
        count = CLASSES_IN_A_RUSH * self.sizes.pupils
        games = islice(self._fresh_games, count)
        pupils = [await self.seat(game, HINT_AFTER_MOVES) for game in games]
        lessons = (open_lesson(pupil.player, deal) for deal, pupil in enumerate(pupils))
        await self.together(f"{count} lessons", lessons)
        await self.together(f"{count} hints", (pupil.ask_for_the_move() for pupil in pupils))
        for pupil in pupils:
            await pupil.play(-1)
        # The games end in the rush, so that no review is ready beforehand.
        await self.together(f"{count} reviews", (one.finish_and_open_review() for one in pupils))

    async def progress(self) -> None:
        """Counts from before the game's last move, since a server may grade it from then on."""
        games = easy_games("bulls-and-cows")
        pupil = await self.seat(next(games), -1)
        await self.warm_up(games)
        before, reloads = cpu_seconds(self.server), []
        await pupil.play()
        for _ in range(self.sizes.reloads):
            reloads.append(asyncio.create_task(open_progress(pupil.player)))
            await asyncio.sleep(RELOAD_PAUSE_SECONDS)
        await asyncio.gather(*reloads)
        while await open_progress(pupil.player):
            pass
        await until_idle(self.server)
        label = f"a game of Bulls and Cows, then {self.sizes.reloads} reloads of /progress"
        self.record(f"{label}: CPU, s", cpu_seconds(self.server) - before)

    async def report(self) -> None:
        """Counts from before the games' last moves, which are all made at once."""
        name, secret, count, host = "bulls-and-cows", "5832", self.sizes.pupils, self.teacher
        games = easy_games(name, secret)
        room = f"/api/rooms/{(await host.post('/api/rooms', title='7b', kind='class'))['id']}"
        await host.post(f"{room}/challenge", game=name, options={}, secret=secret)
        pupils = []
        for number, game in enumerate(islice(games, count)):
            player = await self.new_pupil()
            await player.post(f"{room}/join", name=f"Pupil {number}")
            table_id = (await player.post(f"{room}/attempts"))["you"]["table"]
            table = json.loads(await player.get(f"/api/tables/{table_id}"))
            pupils.append(PupilAtTable(player, game, table))
            await pupils[-1].play(-1)
        await self.warm_up(games)
        before, began = cpu_seconds(self.server), perf_counter()
        await asyncio.gather(*(pupil.play() for pupil in pupils))
        await host.post(f"{room}/end")
        while (report := await host.post(f"{room}/report"))["waiting"]:
            pass
        assert report["games"] == count, f"The report is on {report['games']} games."
        label = f"the report on {count} games of Bulls and Cows"
        self.record(f"{label}: from the last moves, s", perf_counter() - began)
        await until_idle(self.server)
        self.record(f"{label}: CPU, s", cpu_seconds(self.server) - before)

    async def reviews(self) -> None:
        count, games = self.sizes.pupils, easy_games("mastermind", **FIVE_BY_EIGHT)
        pupils = [await self.seat(game, -1) for game in islice(games, count)]
        tables = await self.bystander()
        await self.warm_up(games)
        await asyncio.gather(*(pupil.play() for pupil in pupils))
        load = [asyncio.create_task(pupil.open_review()) for pupil in pupils]
        label = f"{count} reviews of 5×8"
        await asyncio.gather(
            self.together(label, load), self.time_hints(f"a hint beside {label}", tables, load)
        )

    async def bots(self) -> None:
        count, games = self.sizes.pupils, easy_games("mastermind", **EIGHT_BY_TEN)
        tables = await self.bystander()
        hiders = [
            await PupilAgainstBot.start(await self.new_pupil(), game)
            for game in islice(games, count)
        ]
        await (await PupilAgainstBot.start(self.teacher, next(games), rows=3)).hide_and_watch()
        await until_idle(self.server)
        began, load = perf_counter(), [asyncio.create_task(one.hide_and_watch()) for one in hiders]
        label = f"{count} hard bots on 8×10"
        await self.time_hints(f"a hint beside {label}", tables, load)
        guesses = sum(len(hider.table["view"]["history"]) for hider in hiders)
        self.record(f"{label}: guesses a second", guesses / (perf_counter() - began))
        for job in load:
            if not job.cancel():
                job.result()


def is_overload(error: Exception) -> bool:
    return isinstance(error, aiohttp.ClientResponseError) and error.status in (429, 503)


async def measure(version: Version, arguments: argparse.Namespace) -> Figures:
    print(version.name, flush=True)
    refusals, memory = RefusalCounter(), PeakMemory()
    with version.serve() as server:
        async with client_of(server, headers=SCHOOL_ADDRESS, middlewares=[refusals]) as http:
            watching = asyncio.create_task(memory.watch(server))
            classroom = Classroom(server, await Player.new(http), refusals, arguments)
            await classroom.idle()
            for part in PARTS:
                if part in arguments.parts:
                    await until_idle(server)
                    await getattr(classroom, part)()
                    print(f"  ({memory.rss:.0f} MB of RSS at most so far)", flush=True)
            watching.cancel()
    classroom.record("refusals in the whole run", refusals.count)
    classroom.record("peak memory: sum of RSS, MB", round(memory.rss))
    classroom.record("peak memory: sum of PSS, MB", round(memory.pss))
    return classroom.figures


def written(value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:,}" if isinstance(value, int) else f"{value:.3f}"


def compare(name: str, earlier: Figures, current: Figures) -> None:
    labels = list(earlier | current)
    width = max(map(len, labels))
    print(f"\n{'':{width}} {name:>10} {'this tree':>10} {'ratio':>8}")
    for label in labels:
        old, new = earlier.get(label), current.get(label)
        ratio = f"{old / new:.1f}" if old and new else ""
        print(f"{label:{width}} {written(old):>10} {written(new):>10} {ratio:>8}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS)
    add_against_option(parser)
    parser.add_argument("--no-release", action="store_true", help="measure only this tree")
    parser.add_argument("--pupils", type=int, default=30, help="in a class; a rush is 4 classes")
    parser.add_argument("--reloads", type=int, default=20)
    parser.add_argument("--hints", type=int, default=30, help="the most that are timed in a part")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    allow_many_connections()
    with this_tree() as version:
        current = asyncio.run(measure(version, arguments))
    if not arguments.no_release:
        with release(arguments.against) as version:
            compare(version.name, asyncio.run(measure(version, arguments)), current)


if __name__ == "__main__":
    main()
