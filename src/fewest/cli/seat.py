"""`fewest seat`"""

from dataclasses import asdict
from typing import Annotated

import typer

from fewest.cli.bots import (
    BOT_HELP,
    Timeout,
    Verbose,
    print_bot_stderr,
    stop_signals_as_ctrl_c,
    tell,
)
from fewest.terminal.output import AsJson, print_json, printable, refusals_reported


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
    ending = "won" if len(sitting.winners) == 1 else "shared the win"
    if not sitting.won:
        ending = "did not win"
    if sitting.out:
        ending = f"went out ({sitting.out})"
    scores = ", ".join(map(str, sitting.scores))
    print(printable(f"Seat {sitting.seat} {ending}. Scores by seat: {scores}."))
    print(printable(f"Review: {sitting.table}/review"))
