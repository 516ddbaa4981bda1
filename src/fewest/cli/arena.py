"""`fewest arena`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from fewest.cli.bots import BOT_HELP, Timeout, Verbose, print_bot_stderr, stop_signals_as_ctrl_c
from fewest.cli.progress import progress_bar
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable
from fewest.terminal.output import AsJson, print_json, refusals_reported


def _for(panel: str, help_text: str) -> Any:
    return typer.Option(help=help_text, rich_help_panel=panel)


def arena(
    game: str,
    bots: Annotated[list[str], typer.Argument(metavar="BOT", help=BOT_HELP)],
    *,
    format: Annotated[
        str | None, _for("Tournament", "round-robin (the default), swiss or knockout.")
    ] = None,
    rounds: Annotated[int | None, _for("Tournament", "The length of a Swiss.")] = None,
    seconds: Annotated[float | None, _for("Grade", "Judge all moves, for this long.")] = None,
    server: Annotated[str | None, _for("Grade", "Where links lead (this machine).")] = None,
    sample: Annotated[
        int | None,
        typer.Option(help="Secrets or deals: 10 in a match; in a grade all, or 500 of over 5,040."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Makes the whole run repeat.")] = None,
    timeout: Timeout = None,
    workers: Annotated[int | None, typer.Option(help="Games at a time (all cores).")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw to this PNG, SVG or PDF file.")] = None,
    verbose: Verbose = False,
    as_json: AsJson = False,
    options: dict[str, Any],
) -> None:
    """Run a tournament of bots, or grade one bot against perfect play."""
    of_tournament = _given(format=format, rounds=rounds)
    of_grade = _given(seconds=seconds, server=server)
    shared = _given(sample=sample, seed=seed, timeout=timeout, workers=workers, plot=plot) | options
    shared["overhear"] = print_bot_stderr if verbose else None

    with refusals_reported(as_json), stop_signals_as_ctrl_c():
        from fewest.arena import grading, results, tournaments
        from fewest.cli.scoreboard import print_event, print_grade

        result: results.TournamentResult | results.Grade
        with progress_bar() as progress:
            if len(bots) == 1 and not of_tournament:
                result = grading.grade(game, bots[0], progress=progress, **of_grade, **shared)
            elif of_grade:
                raise Unreadable(
                    tr("--{flag} is for grading one bot alone.", flag=next(iter(of_grade)))
                )
            else:
                result = tournaments.tournament(
                    game, bots, progress=progress, **of_tournament, **shared
                )
    if as_json:
        print_json(asdict(result))
    elif isinstance(result, results.TournamentResult):
        print_event(result)
    else:
        print_grade(result)


def _given(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
