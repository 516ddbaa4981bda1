"""One server process on SQLite, on loopback: many players, its peak rate, and a large database.

Run `python -m benchmarks.server`, or name parts: `crowd`, `peak`, `stored`.
"""

import argparse
import asyncio
import gc
import json
import secrets
import sqlite3
import sys
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from random import random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, TypeVar

import aiohttp
import psutil

from benchmarks.releases import process_tree
from fewest.server.serve import allow_many_connections
from tests.support.command import Server

Result = TypeVar("Result")

ROWS = 30
SECRET, GUESS, ANSWER = "1234", "1122", "1,1"
TURN_SECONDS = 10
CLIENTS, TABLES_EACH, REPEATS = 64, 3, 3


@dataclass
class Player:
    http: aiohttp.ClientSession
    headers: dict[str, str]

    @classmethod
    async def new(cls, http: aiohttp.ClientSession) -> "Player":
        identity = await cls(http, {}).post("/api/players", name="Ana")
        return cls(http, {"Authorization": f"Bearer {identity['token']}"})

    async def get(self, path: str) -> str:
        async with self.http.get(path, headers=self.headers) as reply:
            return await reply.text()

    async def post(self, path: str, **body: Any) -> Any:
        async with self.http.post(path, json=body, headers=self.headers) as reply:
            return json.loads(await reply.read())

    async def open(self, *seats: str, **options: Any) -> str:
        terms = {"game": "mastermind", "seats": seats, "options": {"rows": ROWS, **options}}
        return f"/api/tables/{(await self.post('/api/tables', **terms))['id']}"

    async def play_out(self, table: str) -> list[float]:
        """Hides a secret and uses up every row. Gives the seconds that each move took."""
        seconds = []
        for version, move in enumerate([SECRET] + [GUESS] * ROWS):
            began = perf_counter()
            await self.post(f"{table}/moves", move=move, version=version)
            seconds.append(perf_counter() - began)
        return seconds


@asynccontextmanager
async def client_of(server: Server, **settings: Any) -> AsyncIterator[aiohttp.ClientSession]:
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        server.url, connector=connector, raise_for_status=True, **settings
    ) as http:
        yield http


async def a_few_at_once(jobs: Iterable[Awaitable[Result]]) -> list[Result]:
    gate = asyncio.Semaphore(CLIENTS)

    async def admitted(job: Awaitable[Result]) -> Result:
        async with gate:
            return await job

    return await asyncio.gather(*map(admitted, jobs))


class Duel:
    """The hider answers by hand, so the two move in turn, and each watches on a socket."""

    async def set_up(self, http: aiohttp.ClientSession) -> "Duel":
        self.players = hider, seeker = await Player.new(http), await Player.new(http)
        self.table = await hider.open("me", "open", hider_answers=True)
        await seeker.post(f"{self.table}/join")
        await hider.post(f"{self.table}/moves", move=SECRET, version=1)
        live = f"{self.table}/live"
        self.sockets = [await http.ws_connect(live, headers=one.headers) for one in self.players]
        self.arrivals: list[dict[int, float]] = [{}, {}]
        self.listening = [asyncio.create_task(self.listen(seat)) for seat in (0, 1)]
        return self

    async def listen(self, seat: int) -> None:
        async for message in self.sockets[seat]:
            self.arrivals[seat][json.loads(message.data)["version"]] = perf_counter()

    async def play(self, seconds: int) -> list[float]:
        """For each move, the time from when it was due to be sent until the opponent had it."""
        gap, due = TURN_SECONDS / 2, []
        start = perf_counter() + 1 + random() * gap
        for turn in range(int(seconds / gap)):
            due.append(start + turn * gap)
            await asyncio.sleep(due[-1] - perf_counter())
            player, move = self.players[1 - turn % 2], (GUESS, ANSWER)[turn % 2]
            await player.post(f"{self.table}/moves", move=move, version=2 + turn)
        await asyncio.sleep(gap)
        return [self.arrivals[turn % 2][3 + turn] - at for turn, at in enumerate(due)]


async def crowd(folder: Path, players: int, seconds: int) -> None:
    with Server(folder / "crowd.db") as server:
        process = psutil.Process(server.process.pid)
        async with client_of(server) as http:
            duels = await a_few_at_once(Duel().set_up(http) for _ in range(players // 2))
            process.cpu_percent()
            playing = asyncio.gather(*(duel.play(seconds) for duel in duels))
            memory, cpu = [], []
            while not (await asyncio.wait([playing], timeout=TURN_SECONDS / 2))[0]:
                memory.append(sum(p.memory_info().rss for p in process_tree(server)))
                cpu.append(process.cpu_percent())
    delays = [1000 * delay for duel in playing.result() for delay in duel]
    most = quantiles(delays, n=100, method="inclusive")[-1]
    print(
        f"{players:,} players, {len(delays):,} moves: to the opponent in {median(delays):.1f} ms, "
        f"99% within {most:.1f} ms, all within {max(delays):.0f} ms; "
        f"{max(memory) / 1e6:.0f} MB; {median(cpu):.0f}% of a core"
    )


async def moves_a_second(work: list[tuple[Player, list[str]]]) -> float:
    async def play_all(player: Player, tables: list[str]) -> int:
        return sum([len(await player.play_out(table)) for table in tables])

    began = perf_counter()
    moves: list[int] = await asyncio.gather(*(play_all(*one) for one in work))
    return sum(moves) / (perf_counter() - began)


async def peak(folder: Path) -> None:
    bare = [sys.executable, "-m", "benchmarks.bare_route"]
    rates: dict[str, list[float]] = {"Fewest": [], "FULL": [], "OFF": []}
    for repeat in range(REPEATS):
        with Server(folder / f"peak-{repeat}.db") as server:
            async with client_of(server) as http:
                players = [await Player.new(http) for _ in range(CLIENTS)]
                work = [
                    (p, [await p.open("me", "me") for _ in range(TABLES_EACH)]) for p in players
                ]
                rates["Fewest"].append(await moves_a_second(work))
        for flushing in ("FULL", "OFF"):
            with Server(folder / f"{flushing}-{repeat}.db", [*bare, flushing]) as server:
                async with client_of(server) as http:
                    await Player(http, {}).play_out(work[0][1][0])
                    same = [(Player(http, player.headers), tables) for player, tables in work]
                    rates[flushing].append(await moves_a_second(same))
    own, durable, careless = map(median, rates.values())
    print(
        f"Peak: {own:,.0f} moves a second. The bare route: {durable:,.0f} "
        f"(ratio {own / durable:.2f}), or {careless:,.0f} if it never flushes to disk "
        f"(ratio {own / careless:.2f})"
    )


def multiply_games(path: Path, games: int) -> None:
    """Copies the one finished game in the database, under new ids."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.execute("CREATE TEMP TABLE copies (copy PRIMARY KEY)")
        ids = ((secrets.token_hex(8),) for _ in range(games - 1))
        database.executemany("INSERT INTO copies VALUES (?)", ids)
        for table in ("tables", "seats", "entries"):
            _, *columns = (row[1] for row in database.execute(f"PRAGMA table_info({table})"))
            database.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
            rest = ", ".join(f'"{column}"' for column in columns)
            database.execute(f"INSERT INTO {table} SELECT copy, {rest} FROM copies, original")
            database.execute("DROP TABLE original")


async def stored(folder: Path, games: int) -> None:
    with Server(folder / "full.db") as server:
        async with client_of(server) as http:
            player = await Player.new(http)
            table = await player.open("me", "me")
            for version, move in enumerate([SECRET, *[GUESS] * 5, SECRET]):
                await player.post(f"{table}/moves", move=move, version=version)
    multiply_games(folder / "full.db", games)
    seconds: tuple[list[float], list[float]] = [], []
    with Server(folder / "empty.db") as empty, Server(folder / "full.db") as full:
        async with client_of(empty) as to_empty, client_of(full) as to_full:
            for _ in range(30):
                for http, taken in zip((to_empty, to_full), seconds, strict=True):
                    player = await Player.new(http)
                    taken += await player.play_out(await player.open("me", "me"))
    few, many = (1000 * median(taken) for taken in seconds)
    print(
        f"A move takes {few:.2f} ms on an empty database, and {many:.2f} ms with {games:,} games "
        f"(ratio {many / few:.2f}); the file has {(folder / 'full.db').stat().st_size / 1e6:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["crowd", "peak", "stored"])
    parser.add_argument("--players", type=int, default=2_000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--games", type=int, default=100_000)
    arguments = parser.parse_args()
    allow_many_connections()
    # A pause in the client would count against the server.
    gc.disable()
    with TemporaryDirectory() as folder:
        if "crowd" in arguments.parts:
            asyncio.run(crowd(Path(folder), arguments.players, arguments.seconds))
        if "peak" in arguments.parts:
            asyncio.run(peak(Path(folder)))
        if "stored" in arguments.parts:
            asyncio.run(stored(Path(folder), arguments.games))


if __name__ == "__main__":
    main()
