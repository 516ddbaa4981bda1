"""`fewest review`"""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fewest.cli.moves import board_of, legend, whole_moves
from fewest.core.board import Board
from fewest.core.guessing import Guessing
from fewest.core.messages import joined, percentage, tr
from fewest.core.refusals import Unreadable, quoted
from fewest.terminal.output import AsJson, print_json, refusals_reported, say

if TYPE_CHECKING:
    from fewest.coach.protocol import Graded

# Only the pages need these fields, to draw from. A script can get the same from `hint`.
_FOR_PICTURES = ("possible", "picture", "split", "best_split", "group")


def review(
    game: str,
    moves: Annotated[
        list[str] | None, typer.Argument(metavar="[MOVE]...", help="The seeker's moves.")
    ] = None,
    *,
    secret: Annotated[str | None, typer.Option(help="What the hider hid.")] = None,
    table: Annotated[str | None, typer.Option(help="Or a stored table: its id or link.")] = None,
    number: Annotated[int | None, typer.Option(help="Which of its games (the last).")] = None,
    seat: Annotated[int | None, typer.Option(help="Whose moves, from 0 (a person's).")] = None,
    db: Annotated[str | None, typer.Option(help="Where the table is stored.")] = None,
    seconds: Annotated[
        float | None, typer.Option(help="Time to think, after which values are estimated.")
    ] = None,
    as_json: AsJson = False,
    options: dict[str, Any],
) -> None:
    """Grade a game: which moves were skill, and which were luck."""
    from fewest import api

    graded: Any
    board: Board | None
    with refusals_reported(as_json):
        api.check_positive(seconds=seconds)
        coach = api.coach(game)
        name = coach.rules.id
        if table is not None and (secret or moves or options):
            raise Unreadable(tr("A stored table has its own secret, moves and options."))
        if table is not None:
            graded, board = _review_stored(name, table, number, seat, db, seconds)
        elif secret is None:
            raise Unreadable(tr("Give --secret and the moves, or a stored game with --table."))
        else:
            board = board_of(name, options)
            moves = whole_moves(board, moves or ())
            graded = api.review(name, secret, moves, seconds=seconds, **options)
    if as_json:
        print_json(asdict(graded, dict_factory=_without_pictures))
    else:
        if board and board.own_names:
            say(joined([legend(board), "\n"], ""))
        say(coach.review_text(graded))
        if graded.accuracy is not None:
            share = percentage(round(graded.accuracy) / 100)
            if getattr(graded, "exact", True):
                say(tr("Accuracy: {share}", share=share))
            else:
                say(tr("Accuracy: about {share}", share=share))


def _without_pictures(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, value in fields if name not in _FOR_PICTURES}


def _review_stored(
    game: str,
    link: str,
    number: int | None,
    seat: int | None,
    db: str | None,
    seconds: float | None,
) -> tuple["Graded", Board | None]:
    from fewest import api
    from fewest.coach.protocol import REVIEW_SECONDS, seat_to_review
    from fewest.store import engines, tables
    from fewest.store.database import open_database

    table_id = link.split("/tables/")[-1].split("/")[0].split("?")[0].strip()
    engine = open_database(db, create=False)
    with engines.reading(engine) as connection:
        table = tables.load(connection, table_id) if table_id.isalnum() else None
    engine.dispose()
    if table is None:
        raise Unreadable(tr("This database has no table {id}.", id=quoted(table_id)))
    if table.match.game.id != game:
        raise Unreadable(
            tr("That table played {other}, not {game}.", other=table.match.game.id, game=game)
        )
    _, state = table.match.finished_game(number)
    coach = api.coach(game)
    chosen = seat_to_review(coach, state, seat, table.people)
    board = state.board if isinstance(state, Guessing) else None
    return coach.review(state, chosen, seconds or REVIEW_SECONDS), board
