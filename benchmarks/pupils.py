"""Pupils who send the requests that Fewest's pages send."""

import asyncio
from dataclasses import dataclass
from typing import Any

import aiohttp

from benchmarks.easy_games import EasyGame
from benchmarks.server import Player

SCHOOL_ADDRESS = {"X-Forwarded-For": "192.0.2.1"}
"""The limits on one address spare loopback, so the class comes as if through a proxy."""
LESSON = "five-guesses"


class RefusalCounter:
    """An aiohttp middleware that counts every refusal, and retries when `Retry-After` says to."""

    def __init__(self) -> None:
        self.count = 0

    async def __call__(
        self, request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        while not (reply := await handler(request)).ok:
            self.count += 1
            if "Retry-After" not in reply.headers:
                break
            reply.release()
            await asyncio.sleep(float(reply.headers["Retry-After"]))
        return reply


@dataclass
class PupilAtTable:
    """A pupil who replays an easy game, as its seeker."""

    player: Player
    game: EasyGame
    table: dict[str, Any]

    @classmethod
    async def against(cls, hider: Player, player: Player, game: EasyGame) -> "PupilAtTable":
        """A person hides the secret, since the computer would choose another in each run."""
        terms = {"game": game.game, "options": {**game.options, "hints": True}}
        table = await hider.post("/api/tables", seats=["me", "open"], **terms)
        path = f"/api/tables/{table['id']}"
        table = await player.post(f"{path}/join")
        await player.post(f"/api/coach/warm/{game.game}")
        table = await hider.post(f"{path}/moves", move=game.secret, version=table["version"])
        return cls(player, game, table)

    async def play(self, up_to: int | None = None) -> None:
        """Plays on to this move. With -1 it stops before the last, and with None at the end."""
        path = f"/api/tables/{self.table['id']}/moves"
        for move in self.game.moves[len(self.table["view"]["history"]) : up_to]:
            self.table = await self.player.post(path, move=move, version=self.table["version"])

    async def ask_for_the_move(self) -> None:
        path = f"/api/coach/tables/{self.table['id']}/hints"
        steps = await self.player.post(path, version=self.table["version"], step=3)
        assert len(steps) >= 3, f"The hint names no move: {steps}"

    async def open_review(self) -> None:
        await self.player.get(f"/tables/{self.table['id']}/review")
        await self.player.get(f"/api/coach/tables/{self.table['id']}/review")

    async def finish_and_open_review(self) -> None:
        await self.play()
        await self.open_review()


@dataclass
class PupilAgainstBot:
    """A pupil who hides an easy game's secret from the hard computer."""

    player: Player
    secret: str
    table: dict[str, Any]

    @classmethod
    async def start(cls, player: Player, game: EasyGame, **options: int) -> "PupilAgainstBot":
        terms = {"game": game.game, "options": game.options | options, "seats": ["me", "hard"]}
        return cls(player, game.secret, await player.post("/api/tables", **terms))

    async def hide_and_watch(self) -> None:
        """Keeps `table` up to date until the game is over."""
        player, path = self.player, f"/api/tables/{self.table['id']}"
        hiding = player.post(f"{path}/moves", move=self.secret, version=self.table["version"])
        async with player.http.ws_connect(f"{path}/live", headers=player.headers) as socket:
            await asyncio.gather(hiding, self._follow(socket))

    async def _follow(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        while self.table["status"] != "over":
            self.table = await socket.receive_json()


async def open_lesson(player: Player, deal: int) -> None:
    await player.get(f"/learn/{LESSON}")
    await player.post(f"/api/learn/lessons/{LESSON}", step=1, deal=deal, moves=[])


async def open_progress(player: Player) -> bool:
    """Loads the page and, if it has games to grade, asks once. Says whether it had."""
    is_grading = 'id="grading"' in await player.get("/progress")
    if is_grading:
        await player.post("/api/learn/gradings")
    return is_grading
