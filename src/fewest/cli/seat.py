"""`fewest seat`"""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from fewest.cli.bots import (
    BOT_HELP,
    Timeout,
    Verbose,
    print_bot_stderr,
    stop_signals_as_ctrl_c,
    tell,
)
from fewest.core.messages import joined, tr
from fewest.terminal.output import AsJson, print_json, printable, refusals_reported

if TYPE_CHECKING:
    from fewest.arena.seating import SeatResult


def seat(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    address: Annotated[
        str, typer.Argument(metavar="LINK", help="A table's link, or the server's address.")
    ],
    code: Annotated[
        str | None, typer.Argument(metavar="CODE", help="After an address, the table's code.")
    ] = None,
    *,
    token: Annotated[
        str | None, typer.Option(envvar="FEWEST_TOKEN", help="Play as this player (a new one).")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Makes the bot repeat itself.")] = None,
    timeout: Timeout = None,
    patience: Annotated[float, typer.Option(help="Seconds to wait for a lost server.")] = 120,
    verbose: Verbose = False,
    as_json: AsJson = False,
) -> None:
    """Seat a bot at a table of a running server, and play the match out."""
    with refusals_reported(as_json), stop_signals_as_ctrl_c():
        from fewest.arena.programs import MOVE_SECONDS
        from fewest.arena.seating import take_seat

        sitting = take_seat(
            bot,
            address,
            code,
            token=token,
            seed=seed,
            timeout=MOVE_SECONDS if timeout is None else timeout,
            patience=patience,
            tell=tell,
            overhear=print_bot_stderr if verbose else None,
        )
    if as_json:
        print_json({"over": True, **asdict(sitting)})
        return
    scores = tr("Scores by seat: {scores}.", scores=", ".join(map(str, sitting.scores)))
    print(printable(joined([_ending(sitting), scores])))
    print(printable(tr("Review: {link}", link=f"{sitting.table}/review")))


def _ending(sitting: "SeatResult") -> str:
    seat = sitting.seat
    if sitting.out:
        # Translators: {reason} is the API's own word, such as "resigned".
        return tr("Seat {seat} went out ({reason}).", seat=seat, reason=sitting.out)
    if not sitting.won:
        return tr("Seat {seat} did not win.", seat=seat)
    if len(sitting.winners) > 1:
        return tr("Seat {seat} shared the win.", seat=seat)
    return tr("Seat {seat} won.", seat=seat)
