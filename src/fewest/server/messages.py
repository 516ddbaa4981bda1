"""The bodies of requests and replies. OpenAPI is made from these."""

import time
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from fewest.core.game import HOUSE
from fewest.play import automatic, requests
from fewest.play.players import Player
from fewest.play.table import Table

Count = Annotated[int, Field(ge=0, lt=2**31)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewPlayer(Body):
    name: str


class NewTable(Body):
    game: str
    options: dict[str, Any] | None = None
    seats: list[str] = Field(description='Each is "me", "open", "easy", "medium" or "hard".')
    games: int = 1


class Undo(Body):
    version: Count = Field(description="The version of the table that the caller last saw.")


class Move(Undo):
    move: str
    seat: Count | None = Field(None, description="On a shared device; by default the next to move.")


class Problem(BaseModel):
    error: str


class Identity(BaseModel):
    id: str
    token: str


class SeatSeen(BaseModel):
    name: str | None
    level: str | None
    mine: bool


class GameSeen(BaseModel):
    scores: list[int]
    winners: list[int]
    view: dict[str, Any]


class TableSeen(BaseModel):
    id: str
    game: str
    version: int
    status: str = Field(description="waiting, playing or over")
    seat: int | None = Field(description="Whose view this is; null for a spectator.")
    to_move: list[int]
    scores: list[int] = Field(description="By seat, over the whole match.")
    view: dict[str, Any]
    options: dict[str, Any]
    seats: list[SeatSeen]
    games: int
    finished: list[GameSeen]
    winners: list[int]
    can_undo: bool
    seconds_left: float | None = Field(description="In a timed response window.")


def seen_by(table: Table, player: Player | None, named: int | None = None) -> TableSeen:
    """The table as the player may see it. Nothing else about a table leaves the server."""
    seat, match, game = requests.acting_seat(table, player, named), table.match, table.match.game
    window = automatic.window_times(table)
    return TableSeen(
        id=table.id,
        game=game.id,
        version=table.version,
        status=table.status,
        seat=seat,
        to_move=[mover for mover in table.to_move if mover != HOUSE],
        scores=list(match.scores),
        view=match.view(seat),
        options={**match.options, "practice": table.practice},
        seats=[
            SeatSeen(name=who.name if who else None, level=level, mine=n in table.seats_of(player))
            for n, (who, level) in enumerate(table.seats)
        ],
        games=match.games,
        finished=[
            GameSeen(
                scores=list(game.scores(state)),
                winners=list(game.winners(state)),
                view=game.view(state, seat),
            )
            for state in match.finished
        ],
        winners=list(match.winners),
        can_undo=table.can_undo and seat is not None,
        seconds_left=window and round(max(0.0, window[1] - time.time()), 2),
    )
