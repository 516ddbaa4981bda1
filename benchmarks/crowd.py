"""A full room opens a challenge together and plays it, while a bystander moves at another table.

Run `python -m benchmarks.crowd`. Each member asks for what their pages would: the room's page, then
the table's, and then the room's again. Static files are left out, since a browser keeps them.
"""

import argparse
import asyncio
import gc
import gzip
import json
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from time import perf_counter
from typing import Any

import psutil

from benchmarks.releases import Version, add_against_option, process_tree, versions
from benchmarks.server import GUESS, ROWS, SECRET, Player, a_few_at_once, client_of
from fewest.server.serve import allow_many_connections
from tests.support.command import Server

CHECK_SECONDS = 20
"""How often a page makes sure that its socket is alive, as in follower.js."""
THINKING_SECONDS = (2.0, 8.0)
GUESSES = (3, 7)
BYSTANDER_PAUSE_SECONDS = 0.02
SETTLING_SECONDS = 3


@dataclass
class Browser:
    """One person's pages. It adds the bodies that they receive to `received`, as they were sent."""

    player: Player
    received: Counter[str]
    asks_for_changes: bool

    async def ask(self, path: str, body: object = None, kind: str = "room") -> bytes:
        async with self.player.http.request(
            "GET" if body is None else "POST",
            path,
            json=body,
            headers=self.player.headers | {"Accept-Encoding": "gzip"},
            auto_decompress=False,
        ) as reply:
            self.received[kind] += len(data := await reply.read())
            return gzip.decompress(data) if "Content-Encoding" in reply.headers else data

    async def act(self, path: str, **body: Any) -> Any:
        return json.loads(await self.ask(path + "?brief=true" * self.asks_for_changes, body))

    @asynccontextmanager
    async def following(self, path: str, kind: str, view: str = "") -> AsyncIterator[None]:
        """Follows a table or a room as a page does: a request, then a socket, and checks."""
        is_patched, tag = self.asks_for_changes and kind == "room", ""

        def query() -> str:
            return f"?since={tag}{view}" if is_patched else ""

        def load() -> Any:
            return self.ask(path + "/changes" * is_patched + query(), kind=kind)

        async def listen() -> None:
            nonlocal tag
            async for message in socket:
                self.received[kind] += len(message.data.encode())
                tag = json.loads(message.data)["tag"] if is_patched else ""

        async def check() -> None:
            while True:
                await asyncio.sleep(CHECK_SECONDS)
                await load()

        first = await load()
        tag = json.loads(first)["tag"] if is_patched else ""
        live = f"{path}/live{query()}"
        socket = await self.player.http.ws_connect(live, headers=self.player.headers)
        async with asyncio.TaskGroup() as group:
            tasks = group.create_task(listen()), group.create_task(check())
            yield
            for task in tasks:
                task.cancel()
        await socket.close()


@dataclass
class Round:
    room: str
    members: int
    stages: Counter[str] = field(default_factory=Counter)
    start: asyncio.Event = field(default_factory=asyncio.Event)
    over: asyncio.Event = field(default_factory=asyncio.Event)

    async def until_all_are(self, stage: str) -> None:
        while self.stages[stage] < self.members:
            await asyncio.sleep(0.05)

    async def take_part(self, browser: Browser, random: Random) -> None:
        async with browser.following(self.room, "room"):
            self.stages["waiting"] += 1
            await self.start.wait()
            table_id = (await browser.act(f"{self.room}/attempts"))["you"]["table"]
        await browser.ask(f"/tables/{table_id}", kind="pages")
        async with (
            browser.following(self.room, "room", "&brief=true"),
            browser.following(table := f"/api/tables/{table_id}", "tables"),
        ):
            self.stages["seated"] += 1
            for version, move in enumerate([GUESS] * (random.randint(*GUESSES) - 1) + [SECRET], 1):
                await asyncio.sleep(random.uniform(*THINKING_SECONDS))
                await browser.ask(f"{table}/moves", {"move": move, "version": version}, "tables")
            await asyncio.sleep(random.uniform(*THINKING_SECONDS))
        await browser.ask(self.room.removeprefix("/api"), kind="pages")
        async with browser.following(self.room, "room"):
            self.stages["back"] += 1
            await self.over.wait()


async def stand_by(player: Player, waits: list[float]) -> None:
    while True:
        table = await player.open("me", "me")
        for version, move in enumerate([SECRET] + [GUESS] * ROWS):
            began = perf_counter()
            await player.post(f"{table}/moves", move=move, version=version)
            waits.append(perf_counter() - began)
            await asyncio.sleep(BYSTANDER_PAUSE_SECONDS)


async def watch_memory(server: Server, megabytes: list[float]) -> None:
    while True:
        with suppress(psutil.NoSuchProcess):
            megabytes.append(sum(one.memory_info().rss for one in process_tree(server)) / 1e6)
        await asyncio.sleep(0.5)


async def play_round(server: Server, members: int) -> dict[str, float]:
    received, waits, megabytes = Counter[str](), list[float](), list[float]()
    async with client_of(server) as http, asyncio.TaskGroup() as group:
        bystander, *players = await a_few_at_once(Player.new(http) for _ in range(members + 2))
        room = f"/api/rooms/{(await players[0].post('/api/rooms', title='Year 7'))['id']}"
        async with http.get(f"{room}/changes", raise_for_status=False) as reply:
            host, *browsers = (Browser(one, received, reply.ok) for one in players)
        for number, browser in enumerate(browsers):
            await browser.act(f"{room}/join", name=f"Pupil {number}")
        # The first use of a route or a template is slow, which has nothing to do with the crowd.
        await bystander.play_out(table := await bystander.open("me", "me"))
        await host.ask(table.removeprefix("/api"))
        played = Round(room, members)
        for seed, browser in enumerate(browsers):
            group.create_task(played.take_part(browser, Random(seed)))
        async with host.following(room, "room"):
            await played.until_all_are("waiting")
            await asyncio.sleep(SETTLING_SECONDS)
            received.clear()
            await host.act(f"{room}/challenge", game="mastermind", secret=SECRET)
            await asyncio.sleep(SETTLING_SECONDS)
            moving = group.create_task(stand_by(bystander, waits))
            measuring = group.create_task(watch_memory(server, megabytes))
            process = psutil.Process(server.process.pid)
            began, cpu_before = perf_counter(), sum(process.cpu_times()[:2])
            played.start.set()
            await played.until_all_are("seated")
            seated = perf_counter() - began
            await played.until_all_are("back")
            await host.act(f"{room}/end")
            await asyncio.sleep(SETTLING_SECONDS)
        played.over.set()
        moving.cancel()
        measuring.cancel()
    return {
        "the bystander's longest wait, ms": 1000 * max(waits),
        "99% of their waits, ms": 1000 * quantiles(waits, n=100, method="inclusive")[-1],
        "until all are at their tables, s": seated,
        "received, MB": received.total() / 1e6,
        **{f"  of {kind}, MB": received[kind] / 1e6 for kind in ("room", "tables", "pages")},
        "the server's CPU, s": sum(process.cpu_times()[:2]) - cpu_before,
        "peak memory with the workers, MB": max(megabytes),
    }


def measure(version: Version, members: int) -> dict[str, float]:
    with version.serve() as server:
        return asyncio.run(play_round(server, members))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=256)
    add_against_option(parser)
    arguments = parser.parse_args()
    allow_many_connections()
    gc.disable()  # A pause in the client would count against the server.
    with versions(arguments.against) as both:
        earlier, current = (measure(version, arguments.members) for version in both)
    print(f"{'':36}{both[0].name:>10}{both[1].name:>10}{'ratio':>8}")
    for name, was in earlier.items():
        print(f"{name:36}{was:10,.1f}{current[name]:10,.1f}{current[name] / was:8.3f}")


if __name__ == "__main__":
    main()
