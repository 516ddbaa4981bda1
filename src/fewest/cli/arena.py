"""`fewest arena`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from fewest.cli.bots import (
    BOT_HELP,
    Timeout,
    Verbose,
    print_bot_stderr,
    stop_signals_as_ctrl_c,
    tell,
)
from fewest.cli.progress import progress_bar
from fewest.core.files import check_writable, write_whole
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
    sorts: Annotated[
        bool,
        typer.Option(
            "--sorts",
            help="Each BOT is FILE.py:FUNCTION, which sorts a list, or a folder of such files.",
            rich_help_panel="Sorts",
        ),
    ] = False,
    trust: Annotated[
        bool,
        typer.Option(
            "--trust",
            help="Run every Python file in a folder, with your rights.",
            rich_help_panel="Sorts",
        ),
    ] = False,
    out: Annotated[Path | None, _for("Sorts", "Write the table to this CSV or xlsx file.")] = None,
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
        from fewest.arena.entrants import Entrant
        from fewest.arena.sorts import SortTable, grade_all, read_entries
        from fewest.cli.scoreboard import print_event, print_grade, print_sorts, sorts_file

        if not sorts and (trust or out):
            raise Unreadable(tr("--{flag} goes with --sorts.", flag="trust" if trust else "out"))
        own, has_folder = read_entries(game, bots, trust, tell) if sorts else ({}, False)
        is_table = bool(out) or (has_folder and not of_tournament)
        if is_table:
            _check_table(out, of_tournament | of_grade | _given(plot=plot))
        result: results.TournamentResult | results.BotGrade | SortTable
        with progress_bar() as progress:
            if is_table:
                result = grade_all(game, own, progress=progress, **shared)
            elif len(bots) == 1 and not of_tournament:
                bot = Entrant(*own.popitem()) if own else bots[0]
                result = grading.grade(game, bot, progress=progress, **of_grade, **shared)
            elif of_grade:
                raise Unreadable(
                    tr("--{flag} is for grading one bot alone.", flag=next(iter(of_grade)))
                )
            else:
                result = tournaments.tournament(
                    game, own or bots, progress=progress, **of_tournament, **shared
                )
        if out and isinstance(result, SortTable):
            write_whole(out, sorts_file(result, out.suffix.lower()))
    if as_json:
        print_json(asdict(result))
    elif isinstance(result, SortTable):
        print_sorts(result)
    elif isinstance(result, results.TournamentResult):
        print_event(result)
    else:
        print_grade(result)


def _check_table(out: Path | None, other_flags: dict[str, Any]) -> None:
    if other_flags:
        flag = next(iter(other_flags))
        raise Unreadable(tr("--{flag} does not apply to a table of sorts.", flag=flag))
    if out:
        if out.suffix.lower() not in (".csv", ".xlsx"):
            raise Unreadable(tr("The table’s file must end in .csv or .xlsx."))
        check_writable(out)


def _given(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
