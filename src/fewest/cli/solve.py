"""`fewest solve`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fewest.cli.progress import interruptions_explained, progress_bar
from fewest.terminal.output import AsJson, print_json, refusals_reported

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
        _summarise(solution)


def _summarise(solution: "Solution") -> None:
    lines = {
        "Secrets": solution.secrets and f"{solution.secrets:,}",
        "First move": solution.first,
        "Total moves": solution.total and f"{solution.total:,}",
        "Lower bound": not solution.optimal
        and solution.lower_bound
        and f"{solution.lower_bound:,}",
        "Mean": solution.total and solution.secrets and f"{solution.total / solution.secrets:.4f}",
        "Worst case": solution.worst,
        "Chance to win": solution.win is not None and f"{float(solution.win):.4%} ({solution.win})",
        "Proven optimal": "yes" if solution.optimal else "no",
    }
    for label, value in lines.items():
        if value:
            print(f"{label:<15} {value}")
    if histogram := solution.histogram:
        print("\nMoves     Secrets")
        shortest = next(index for index, count in enumerate(histogram) if count)
        for moves, count in list(enumerate(histogram, 1))[shortest:]:
            bar = "█" * round(BAR_WIDTH * count / max(histogram)) or "▏" * bool(count)
            print(f"{moves:>5} {count:>11,}  {bar}")
    if solution.note:
        print(f"\n{solution.note}")
