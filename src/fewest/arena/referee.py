"""Plays games among bots, several at once. The rules run here, and the bots in their processes.

How the games are cut into batches does not depend on the number of workers, and each batch gets
fresh processes. So even a bot that remembers gives the same result on every machine.
"""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, TypeVar

from fewest.arena.entrants import Entrant
from fewest.arena.forfeits import BotFault, Forfeit, illegal_move
from fewest.arena.programs import BotCommand, ProgramBot
from fewest.arena.settings import ArenaSettings
from fewest.arena.stderr import StderrListener, StderrReader
from fewest.arena.strategies import TreeBot
from fewest.core.game import HOUSE
from fewest.core.refusals import Refusal

MOST_BATCHES = 16
LEAST_BATCH = 10

RunningBot = ProgramBot | TreeBot
T = TypeVar("T")


class ArenaGame(NamedTuple):
    opening: str
    state: Any
    forfeit: Forfeit | None


@dataclass(frozen=True)
class Leg:
    """A series of games, one for each opening, with the bots in fixed seats.

    The opening is the hider's only move, so a bot never hides.
    """

    seats: Sequence[Entrant]
    openings: Sequence[str]
    label: str
    """It goes into the random seeds, so that they differ from those of other legs."""
    forfeits_allowed: int = 0
    """The leg is abandoned after more forfeits in a row than this."""
    least_batch: int = LEAST_BATCH

    def is_abandoned(self, played: Sequence[ArenaGame]) -> bool:
        latest = played[-1 - self.forfeits_allowed :]
        return sum(game.forfeit is not None for game in latest) > self.forfeits_allowed


def player_for(entrant: Entrant, timeout: float, overhear: StderrListener | None) -> RunningBot:
    if isinstance(entrant.bot, TreeBot):
        return entrant.bot
    return ProgramBot(entrant.bot, timeout, StderrReader(entrant.name, overhear))


async def run_all(jobs: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Like `asyncio.gather`, but it cancels and awaits every job before it returns or raises."""
    tasks = list(map(asyncio.create_task, jobs))
    try:
        return [await asyncio.shield(task) for task in tasks]
    finally:
        await _stop(tasks)


async def _stop(tasks: Sequence[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


class Referee:
    def __init__(self, settings: ArenaSettings) -> None:
        self.settings = settings
        self._workers = asyncio.Semaphore(settings.workers)
        self._idle: dict[BotCommand | TreeBot, list[RunningBot]] = defaultdict(list)
        self._stage, self._done, self._due = "", 0, 0

    async def aclose(self) -> None:
        """Ends the processes that were kept for reuse."""
        await run_all(player.dismiss() for idle in self._idle.values() for player in idle)

    def announce(self, stage: str) -> None:
        self._stage, self._done, self._due = stage, 0, 0

    async def play(self, leg: Leg) -> list[ArenaGame]:
        numbers = range(len(leg.openings))
        size = max(leg.least_batch, -(-len(numbers) // MOST_BATCHES))
        self._due += len(numbers)
        batches = [
            asyncio.create_task(self._play_batch(leg, numbers[first : first + size]))
            for first in numbers[::size]
        ]
        played: list[ArenaGame] = []
        try:
            for batch in batches:
                played += await asyncio.shield(batch)
                if leg.is_abandoned(played):
                    break
        finally:
            await _stop(batches)
        return played

    async def _play_batch(self, leg: Leg, numbers: range) -> list[ArenaGame]:
        played: list[ArenaGame] = []
        players: dict[int, RunningBot] = {}
        async with self._workers:
            try:
                for number in numbers:
                    played.append(await self._play_game(leg, number, players))
                    self._advance(1)
                    if leg.is_abandoned(played):
                        self._advance(len(numbers) - len(played))
                        break
                    await asyncio.sleep(0)  # trees never wait, and would hold up everyone else
                for seat in list(players):
                    if isinstance(bot := leg.seats[seat].bot, BotCommand) and bot.is_ours:
                        self._idle[bot].append(players.pop(seat))
            finally:
                await run_all(player.dismiss() for player in players.values())
        return played

    async def _play_game(self, leg: Leg, number: int, players: dict[int, RunningBot]) -> ArenaGame:
        game, opening, seats = self.settings.game, leg.openings[number], len(leg.seats)
        state, seat = self.settings.start(seats, opening), -1
        # Hashed, so that the numbers which a bot is given tell nothing of the secret.
        randoms = [
            Random(f"{self.settings.seed} {leg.label} {e.number} {number}") for e in leg.seats
        ]
        house_random = Random(f"{self.settings.seed} house {number} {opening}")
        while waiting := game.to_move(state):
            if HOUSE in waiting:
                state = game.play(state, HOUSE, game.house_move(state, house_random))
                continue
            # In turn order from the last to move, since the first claim on a card takes it.
            seat = next((other for other in waiting if other > seat), waiting[0])
            entrant, view = leg.seats[seat], game.view(state, seat)
            if seat not in players:
                players[seat] = self._idle_or_new_bot(entrant)
            try:
                move = await players[seat].move(view, randoms[seat].getrandbits(32))
                try:
                    state = game.play(state, seat, move)
                except Refusal as refusal:
                    raise illegal_move(move, refusal) from None
            except BotFault as fault:
                # The first line of a flood looks like an illegal move.
                reason = (await players.pop(seat).dismiss() or fault).reason
                return ArenaGame(opening, state, Forfeit(entrant.name, reason, view))
        return ArenaGame(opening, state, None)

    def _idle_or_new_bot(self, entrant: Entrant) -> RunningBot:
        if idle := self._idle[entrant.bot]:
            return idle.pop()
        return player_for(entrant, self.settings.timeout, self.settings.overhear)

    def _advance(self, games: int) -> None:
        self._done += games
        self.settings.progress(self._stage, self._done, self._due)
