"""`fewest solve`"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fewest.cli.game_options import BOARD_FLAGS, GameName, with_flags
from fewest.cli.output import AsJson, complain, print_json, refusals_reported

if TYPE_CHECKING:
    from fewest.core.coach import Solution

BAR_WIDTH = 40
LINE_SECONDS = 10

Report = Callable[[str, int, int], None]


@with_flags(BOARD_FLAGS)
def solve(
    game: GameName,
    *,
    strategy: Annotated[str, typer.Option(help="optimal, optimal-worst, knuth, …")] = "optimal",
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
    from fewest.coaching import asking

    with refusals_reported(as_json), _interruptions_explained(), _progress_bar() as progress:
        solution = asking.solve(
            game,
            strategy,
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
        found = {k: v for k, v in vars(solution).items() if k not in ("tree", "options")}
        if solution.win is not None:
            found["win"] = f"{solution.win.numerator}/{solution.win.denominator}"
        print_json({name: value for name, value in found.items() if value is not None})
    else:
        _summarise(solution)


@contextmanager
def _interruptions_explained() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt as interrupt:
        complain(" ".join(["Interrupted.", *getattr(interrupt, "__notes__", ())]))
        raise typer.Exit(130) from None


def _progress_lines() -> Report:
    """For a log file, where a bar cannot be redrawn: a line now and then."""
    due = 0.0

    def report(stage: str, done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + LINE_SECONDS
            print(
                f"{stage}: {done:,}{f' of {total:,}' if total else ''}", file=sys.stderr, flush=True
            )

    return report


@contextmanager
def _progress_bar() -> Iterator[Report]:
    if not sys.stderr.isatty():
        yield _progress_lines()
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task("Starting", total=None)

        def report(stage: str, done: int, total: int) -> None:
            # A total of 0 is unknown, and `update` has no way to say so.
            bar.tasks[0].total, bar.tasks[0].finished_time = total or None, None
            bar.update(task, description=stage, completed=done)

        yield report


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
