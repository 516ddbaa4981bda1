"""Decides where a bot thinks, so that one which searches holds up no other."""

from collections.abc import Awaitable, Callable
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from fewest import games
from fewest.core.game import HOUSE, View, effort_of
from fewest.play import automatic
from fewest.play.table import Table
from fewest.service.workers import Job, JobKind, Workers


def _search(game: str, level: str, view: View) -> str:
    """A bot's move by its game and level, since a bot cannot be sent to another process."""
    return games.bot(game, level)(view, SystemRandom())


class BotRunner(NamedTuple):
    """With neither `workers` nor `in_thread`, every bot thinks on the event loop."""

    workers: Workers | None = None
    """They run the bots that search."""
    in_thread: Callable[[Callable[[], str]], Awaitable[str]] | None = None
    """Runs any other bot, as `asyncio.to_thread` does."""

    async def move(self, table: Table, seat: int) -> str:
        """The house moves at once, so that no response window waits behind a thinking bot."""
        choose = partial(automatic.choose, table, seat, SystemRandom())
        if seat == HOUSE:
            return choose()
        match, level = table.match, table.level_of(seat) or ""
        view = match.view(seat)
        effort = effort_of(games.bot(match.game.id, level), view)
        if effort == "light" or self.workers is None:
            return await self.in_thread(choose) if self.in_thread else choose()
        # An easier bot that has to search goes ahead of the hard ones, as a hint does.
        kind: JobKind = "move" if level == "hard" else "hint"
        search = partial(_search, match.game.id, level, view)
        return match.game.read(match.state, seat, await self.workers.run(Job(search, kind, effort)))
