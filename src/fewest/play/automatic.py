"""The moves that no person makes: deals, bots' moves and the end of a response window."""

from math import inf
from random import Random
from typing import NamedTuple

from fewest import games
from fewest.core.game import HOUSE
from fewest.play.table import Table

# The share of a response window for which a bot holds back, so that a person can be first.
PATIENCE = {"easy": 0.9, "medium": 0.75, "hard": 0.5}


class Due(NamedTuple):
    at: float
    seat: int


def window_times(table: Table) -> tuple[float, float] | None:
    """When the running response window opened, and when it closes."""
    seconds = table.match.game.window(table.match.state)
    # People are still reading the last game's result, until one of them moves in this one.
    between_games = table.match.number > 1 and not table.earlier
    if not seconds or between_games:
        return None
    opened = table.log[table.prompted[HOUSE] - 1].at
    return opened, opened + seconds


def next_due(table: Table) -> Due | None:
    """The next automatic move, unless the table waits for people alone."""
    levels = {seat: table.seats[seat].level for seat in table.to_move if seat != HOUSE}
    if HOUSE in table.to_move:
        return Due(-inf, HOUSE)
    bots = {seat: level for seat, level in levels.items() if level}
    if table.match.game.window(table.match.state) is None or len(bots) == len(levels):
        # Bots take turns at being first, since the first claim on a card takes it.
        last = table.log[-1].seat if table.log else HOUSE
        first = min(bots, key=lambda seat: (seat - last - 1) % len(table.seats), default=None)
        return None if first is None else Due(-inf, first)
    if (times := window_times(table)) is None:
        return None
    opened, closes = times
    held_back = [Due(opened + PATIENCE[v] * (closes - opened), seat) for seat, v in bots.items()]
    return min(held_back, default=Due(closes, HOUSE))


def choose(table: Table, seat: int, random: Random) -> str:
    match = table.match
    if seat == HOUSE:
        return match.game.house_move(match.state, random)
    bot = games.bot(match.game.id, table.seats[seat].level or "")
    return match.game.read(match.state, seat, bot(match.view(seat), random))
