"""`fewest worksheets`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fewest.cli.progress import interruptions_explained
from fewest.cli.roster import Encoding, NameColumns, TeamColumn, read_class_list
from fewest.core import languages
from fewest.core.files import check_writable, write_whole
from fewest.core.messages import joined, tr, trn
from fewest.core.refusals import Unreadable
from fewest.terminal.output import printable, refusals_reported, say


def worksheets(
    *,
    out: Annotated[Path, typer.Option(help="The PDF file to write.", readable=False)],
    names: Annotated[
        str | None, typer.Option(metavar="FILE", help="A class list, or - for standard input.")
    ] = None,
    copies: Annotated[int | None, typer.Option(help="Or this many sheets with no name.")] = None,
    puzzles: Annotated[
        str | None, typer.Option(metavar="ID,ID", help="The kinds of puzzle (all).")
    ] = None,
    grade: Annotated[str, typer.Option(help="easy, medium or hard.")] = "easy",
    count: Annotated[int, typer.Option(help="The puzzles on each sheet.")] = 6,
    seed: Annotated[int | None, typer.Option(help="Makes the same sheets again.")] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    encoding: Encoding = None,
    name_columns: NameColumns = None,
    team_column: TeamColumn = None,
) -> None:
    """Make a different sheet of puzzles for each pupil, and an answer key."""
    from fewest.games.worksheets import make_worksheets, read_order
    from fewest.paper.worksheets.dealing import unnamed
    from fewest.paper.worksheets.pages import printable_name

    with refusals_reported(), interruptions_explained():
        if (names is None) == (copies is None):
            raise Unreadable(tr("Give either --names with a class list, or --copies."))
        check_writable(out)
        if names is None:
            pupils = unnamed(copies or 0)
        else:
            listed = read_class_list(names, encoding, name_columns, team_column)
            pupils = [one.name for one in listed.players]
        kinds = None if puzzles is None else puzzles.replace(",", " ").split()
        order = read_order(pupils, kinds, grade, count, seed, paper)
        write_whole(out, make_worksheets(order, languages.current().code))
    for number, name in enumerate(pupils, 1):
        if name and not printable_name(name):
            note = tr(
                "The fonts cannot print {name}, so sheet {number} has a line to write it on.",
                name=name,
                number=str(number),
            )
            say(printable(note), sys.stderr)
    wrote = trn(
        "Wrote {file}, with {count} sheet and then the key.",
        "Wrote {file}, with {count} sheets and then the key.",
        len(pupils),
        file=out,
    )
    say(printable(joined([wrote, tr("Print it on one side of the paper.")])), sys.stderr)
