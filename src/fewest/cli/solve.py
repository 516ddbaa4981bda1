"""`fewest solve`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fewest.cli.moves import board_of, named
from fewest.cli.progress import interruptions_explained, progress_bar
from fewest.core.board import Board
from fewest.core.messages import decimal, joined, percentage, tr, translated
from fewest.terminal.output import AsJson, print_json, refusals_reported, say_labelled

if TYPE_CHECKING:
    from fewest.coach.advice import Solution

BAR_WIDTH = 40

EngineName = Annotated[
    str, typer.Option(help="auto, compiled, or plain, which needs neither NumPy nor Numba.")
]


def solve(
    game: str,
    *,
    strategy: Annotated[str, typer.Option(help="optimal, optimal-worst, knuth, …")] = "optimal",
    engine: EngineName = "auto",
    max_guesses: Annotated[int | None, typer.Option(help="Never use more moves.")] = None,
    threads: Annotated[int | None, typer.Option(help="Threads to use (all cores).")] = None,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask cluster.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Stop searching after this long.")] = None,
    table_mb: Annotated[int | None, typer.Option(help="Cap the transposition table.")] = None,
    checkpoint: Annotated[Path | None, typer.Option(help="Keep finished work here.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write the strategy to this file.")] = None,
    as_json: AsJson = False,
    options: dict[str, Any],
) -> None:
    """Build a whole strategy, and measure it against every secret."""
    from importlib.metadata import version

    from fewest import api, games

    with refusals_reported(as_json), interruptions_explained(), progress_bar() as progress:
        solution = api.solve(
            game,
            strategy,
            engine=engine,
            max_guesses=max_guesses,
            threads=threads,
            scheduler=scheduler,
            seconds=seconds,
            table_mb=table_mb,
            checkpoint=checkpoint,
            out=out,
            progress=progress,
            **options,
        )
    if as_json:
        asked = {"game": games.game(game).id, "version": version("fewest")}
        found = asked | {name: value for name, value in vars(solution).items() if name != "tree"}
        if solution.win is not None:
            found["win"] = f"{solution.win.numerator}/{solution.win.denominator}"
        print_json({name: value for name, value in found.items() if value is not None})
    else:
        _summarise(solution, board_of(game, options))


def _summarise(solution: "Solution", board: Board) -> None:
    total, secrets, win = solution.total, solution.secrets, solution.win
    lines = [
        (tr("Secrets"), secrets),
        (tr("First move"), solution.first and named(board, solution.first)),
        (tr("Total moves"), total),
        (tr("Lower bound"), not solution.optimal and solution.lower_bound),
        (tr("Mean"), total and secrets and decimal(total / secrets, 4)),
        (tr("Worst case"), solution.worst),
        (tr("Chance to win"), win is not None and joined([percentage(float(win), 4), f"({win})"])),
        (tr("Proven optimal"), tr("yes") if solution.optimal else tr("no")),
    ]
    say_labelled((label, value) for label, value in lines if value)
    if histogram := solution.histogram:
        of_moves, of_secrets = translated((tr("Moves"), tr("Secrets")))
        left, right = len(of_moves), max(11, len(of_secrets) + 1)
        print(f"\n{of_moves} {of_secrets:>{right}}")
        shortest = next(index for index, count in enumerate(histogram) if count)
        for moves, count in list(enumerate(histogram, 1))[shortest:]:
            bar = "█" * round(BAR_WIDTH * count / max(histogram)) or "▏" * bool(count)
            print(f"{moves:>{left}} {translated(decimal(count, 0)):>{right}}  {bar}")
    if solution.note:
        print(f"\n{translated(solution.note)}")
