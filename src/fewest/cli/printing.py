"""`fewest print`"""

import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from fewest import games
from fewest.core.refusals import Unreadable
from fewest.terminal.output import printable, refusals_reported


def print_game(
    game: str,
    *,
    out: Annotated[Path, typer.Option(help="The PDF file to write.", readable=False)],
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    options: dict[str, Any],
) -> None:
    """Make the paper version of a game: its rules, and its sheets, tiles or cards."""
    from fewest.coach.strategy_file import check_writable
    from fewest.paper.pdf import make_pdf

    with refusals_reported():
        try:
            check_writable(out)
            found = games.find(game)
            _write(out, make_pdf(found.rules, found.paper, found.colours.accent, options, paper))
        except OSError as error:
            raise Unreadable(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Wrote {printable(str(out))}. Print it at actual size.", file=sys.stderr)


def _write(path: Path, pdf: bytes) -> None:
    """Write the file so that an earlier one of that name survives any failure."""
    if path.exists() and not path.is_file():  # a pipe or a device, which cannot be replaced
        path.write_bytes(pdf)
        return
    target = path.resolve()
    draft = target.with_name(f".fewest-{os.getpid()}.pdf")
    try:
        draft.write_bytes(pdf)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
