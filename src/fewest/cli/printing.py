"""`fewest print`"""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from fewest import games
from fewest.core.files import check_writable, write_whole
from fewest.core.messages import tr
from fewest.paper.pdf import make_pdf
from fewest.terminal.output import printable, refusals_reported, say


def print_game(
    game: str,
    *,
    out: Annotated[Path, typer.Option(help="The PDF file to write.", readable=False)],
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    options: dict[str, Any],
) -> None:
    """Make the paper version of a game: its rules, and its sheets, tiles or cards."""
    with refusals_reported():
        check_writable(out)
        found = games.find(game)
        write_whole(out, make_pdf(found.rules, found.paper, found.colours.accent, options, paper))
    say(printable(tr("Wrote {file}. Print it at actual size.", file=out)), sys.stderr)
