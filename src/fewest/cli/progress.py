"""How a long command shows its progress, and ends on Ctrl-C."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from fewest.core import languages
from fewest.core.messages import joined, tr, translated
from fewest.terminal.output import complain

LINE_SECONDS = 10

Report = Callable[[str, int, int], None]


@contextmanager
def interruptions_explained() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt as interrupt:
        complain(joined([tr("Interrupted."), *getattr(interrupt, "__notes__", ())]))
        raise typer.Exit(130) from None


def _progress_lines(language: languages.Language) -> Report:
    """Print a line now and then, because a bar cannot be redrawn in a log file."""
    due = 0.0

    def report(stage: str, done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + LINE_SECONDS
            count = tr("{done} of {total}", done=done, total=total) if total else done
            line = tr("{name}: {text}", name=stage, text=count)
            print(translated(line, language), file=sys.stderr, flush=True)

    return report


@contextmanager
def progress_bar() -> Iterator[Report]:
    language = languages.current()  # Reports may come from other threads, which have none.
    if not sys.stderr.isatty():
        yield _progress_lines(language)
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task(translated(tr("Starting")), total=None)

        def report(stage: str, done: int, total: int) -> None:
            # A total of 0 is unknown, and `update` has no way to say so.
            bar.tasks[0].total, bar.tasks[0].finished_time = total or None, None
            bar.update(task, description=translated(stage, language), completed=done)

        yield report
