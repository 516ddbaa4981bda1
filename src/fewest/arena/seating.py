"""Plays a bot's whole match at a table of a running server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random, SystemRandom

from fewest import games
from fewest.api import check_positive
from fewest.arena import entrants
from fewest.arena.client import ApiClient, ServerRefusal, TableJson, locate
from fewest.arena.entrants import AnyBot, Entrant
from fewest.arena.forfeits import BotFault, illegal_move
from fewest.arena.referee import RunningBot, player_for
from fewest.arena.run_sync import run_sync
from fewest.arena.stderr import StderrListener
from fewest.coach.advice import Task, Untrue
from fewest.core.guessing import GuessingGame
from fewest.core.messages import tr
from fewest.core.refusals import Refusal, Unreadable

_STALE, _NOT_ALLOWED = 409, (400, 413, 422)


@dataclass(frozen=True)
class SeatResult:
    table: str
    seat: int
    won: bool
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    out: str | None
    """Why the seat left the match early, if it did."""


def take_seat(
    bot: AnyBot,
    address: str,
    code: str | None,
    *,
    token: str | None,
    seed: int | None,
    timeout: float,
    patience: float,
    tell: Callable[[str], None],
    overhear: StderrListener | None,
) -> SeatResult:
    """Joins a table, and plays its match out with the bot.

    If the bot forfeits, it resigns and `Untrue` is raised. It also resigns when interrupted.
    """
    check_positive(timeout=timeout, patience=patience)
    named = entrants.named([bot])
    server, route = locate(address, code)
    client = ApiClient(server, token)
    table = run_sync(client.request(route))
    # A bot that cannot play this game must not take a seat.
    rules = games.game(table["game"])
    (entrant,) = entrants.enter(named, rules.id, table["view"]["options"], Task.progress)
    client.patience = patience
    player = player_for(entrant, timeout, overhear)
    seat = _SeatedBot(client, table["id"], player, Random(seed), tell)
    table = run_sync(seat.play_as(entrant))
    own, winners, scores = table["seat"], tuple(table["winners"]), tuple(table["scores"])
    link = f"{server}/tables/{table['id']}"
    return SeatResult(link, own, own in winners, winners, scores, table["seats"][own]["out"])


@dataclass(frozen=True)
class _SeatedBot:
    client: ApiClient
    table_id: str
    player: RunningBot
    random: Random
    tell: Callable[[str], None]

    async def play_as(self, entrant: Entrant) -> TableJson:
        if not self.client.token:
            identity = await self.client.request("players", {"name": entrant.name})
            self.client.token = identity["token"]
        try:
            table = await self._ask("/join", {})
            values = {"name": entrant.name, "seat": table["seat"]}
            if table["status"] == "waiting":
                self.tell(tr("{name} has seat {seat}, and waits for the others.", **values))
            else:
                self.tell(tr("{name} has seat {seat}.", **values))
            return await self._play(table)
        except BotFault as fault:
            await self._resign()
            reason = (await self.player.dismiss() or fault).reason
            # Translators: {reason} is written to follow a bot's name: "does not read its input."
            news = tr("{name} forfeits: it {reason}", name=entrant.name, reason=reason)
            raise Untrue(news) from None
        except asyncio.CancelledError:
            self.client.patience = 0
            await self._resign()
            raise
        finally:
            await self.player.dismiss()
            await self.client.close()

    async def _play(self, table: TableJson) -> TableJson:
        while (seat := table["seat"]) is not None:
            if table["status"] == "over" or table["seats"][seat]["out"]:
                return table
            is_due = seat in table["to_move"]
            table = await (self._move(table) if is_due else self.client.next_after(table))
        raise Unreadable(tr("The host has removed the bot from this table."))

    async def _move(self, table: TableJson) -> TableJson:
        view, rules = table["view"], games.game(table["game"])
        is_hiding = isinstance(rules, GuessingGame) and view["hider"] == table["seat"]
        if is_hiding:
            # A bot only seeks. The secret is not seeded, since a seed would give it away.
            move = games.bot(rules.id, "easy")(view, SystemRandom())
        else:
            move = await self.player.move(view, self.random.getrandbits(32))
        try:
            after = await self._ask("/moves", {"move": move, "version": table["version"]})
        except ServerRefusal as refusal:
            if refusal.status != _STALE and refusal.status not in _NOT_ALLOWED:
                raise
            # A move is refused too when the match has ended while the bot thought.
            latest = await self._ask()
            if refusal.status != _STALE and latest["version"] == table["version"]:
                raise illegal_move(move, refusal) from None
            return latest
        if not is_hiding:
            self.tell(tr("Played {move}", move=move))
        return after

    async def _resign(self) -> None:
        with suppress(Refusal):
            await self._ask("/resign", {})

    async def _ask(self, action: str = "", body: object = None) -> TableJson:
        return await self.client.request(f"tables/{self.table_id}{action}", body)
