"""A run is one player's only try at an occasion's secret."""

from dataclasses import replace
from datetime import date
from typing import Literal, NamedTuple

from fewest.core.options import Options
from fewest.play.occasions import Occasion
from fewest.play.players import Player
from fewest.play.table import STAND_IN, Table, open_table

HIDER, SEEKER = 0, 1

RunOutcome = Literal["playing", "found", "missed", "given-up"]


class Run(NamedTuple):
    table: str
    player: Player
    occasion: Occasion
    outcome: RunOutcome
    moves: int
    """The counted moves of a finished run, and 0 until then."""

    @property
    def is_over(self) -> bool:
        return self.outcome != "playing"


def open_run(
    table_id: str,
    player: Player,
    occasion: Occasion,
    game: str,
    options: Options,
    secret: str,
    now: float,
) -> Table:
    """A table at which the computer has hidden this secret."""
    table = open_table(table_id, player, game, options, (STAND_IN, "me"), 1, now)
    return replace(table, occasion=occasion).with_move(HIDER, secret, 0, now)


def run_at(table: Table) -> Run:
    search = table.match.game.search(table.match.state)
    assert table.occasion
    assert search
    if not table.match.is_over:
        return Run(table.id, table.host, table.occasion, "playing", 0)
    outcome: RunOutcome = "found" if search.solved else "given-up" if table.exits else "missed"
    return Run(table.id, table.host, table.occasion, outcome, search.moves)


def is_open_to(occasion: Occasion, own: Run | None, today: date) -> bool:
    """Whether someone with this run, or with none, may see other people's games."""
    if own:
        return own.is_over
    return occasion.day is not None and occasion.day < today


def is_still_secret(table: Table, today: date) -> bool:
    """Whether this is a daily game whose day has not ended, so that no link may carry it."""
    return bool(table.occasion and table.occasion.day and table.occasion.day >= today)
