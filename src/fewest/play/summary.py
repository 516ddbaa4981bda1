"""How far a table has come. A summary holds nothing that a spectator may not know."""

from dataclasses import dataclass

from fewest.play.table import Table


@dataclass(frozen=True)
class TableSummary:
    """A room stores this for each table. To change a field, see `store/document_formats.py`."""

    status: str
    game: int
    games: int
    played_out: int
    scores: tuple[int, ...]
    to_move: tuple[int, ...]
    awaited: tuple[int, ...]
    """The seats whose players have not yet accepted them."""
    exits: dict[int, str]
    prompted: dict[int, int]
    moves: int | None
    """The seeker's counted moves in the current game, or None if the game has no seeker."""
    solved: bool


def summary_of(table: Table) -> TableSummary:
    match = table.match
    search = match.game.search(match.state)
    return TableSummary(
        status=table.status,
        game=match.number,
        games=match.games,
        played_out=table.played_out,
        scores=match.scores,
        to_move=table.to_move,
        awaited=tuple(number for number, seat in enumerate(table.seats) if seat.invited),
        exits=dict(table.exits),
        prompted=dict(table.prompted),
        moves=search.moves if search else None,
        solved=search.solved if search else False,
    )
