"""`fewest roster`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fewest.core.messages import all_of, joined, tr, trn
from fewest.core.refusals import Unreadable
from fewest.terminal.output import AsJson, print_json, printable, refusals_reported

if TYPE_CHECKING:
    from fewest.paper.roster import Roster

Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="The text's encoding, such as cp1251.")
]
NameColumns = Annotated[
    str | None,
    typer.Option(metavar="N,N", help="The columns that make up a name, in order, from 1."),
]
TeamColumn = Annotated[
    int | None, typer.Option(metavar="N", help="The column of teams, from 1, or 0 for none.")
]


def roster(
    file: Annotated[
        str,
        typer.Argument(help="A CSV, TSV, xlsx, xls, ods or text file, or - for standard input."),
    ],
    encoding: Encoding = None,
    name_columns: NameColumns = None,
    team_column: TeamColumn = None,
    as_json: AsJson = False,
) -> None:
    """Show how a class list will be read."""
    with refusals_reported(as_json):
        found = read_class_list(file, encoding, name_columns, team_column)
    if as_json:
        print_json({"players": [vars(player) for player in found.players], "notes": found.notes})
    else:
        _show(found)


def read_class_list(
    file: str, encoding: str | None, name_columns: str | None, team_column: int | None
) -> "Roster":
    from fewest.paper.roster import ROSTER_BYTES, Ambiguous, Choices, read_columns, read_roster

    choices = Choices(encoding, read_columns(name_columns), team_column)
    try:
        return read_roster(_first_bytes(file, ROSTER_BYTES + 1), choices)
    except Ambiguous as doubt:
        flags = all_of(f"--{name.replace('_', '-')}" for name in doubt.settled_by)
        other_way = tr("Or use {flags}.", flags=flags) if flags else None
        raise Unreadable(joined([doubt.message, other_way])) from None


def _first_bytes(file: str, most: int) -> bytes:
    try:
        if file == "-":
            return sys.stdin.buffer.read(most) if sys.stdin else b""
        with Path(file).open("rb") as source:
            return source.read(most)
    except OSError as error:
        raise Unreadable(
            tr("Cannot read {file}: {cause}.", file=file, cause=error.strerror)
        ) from None


def _show(found: "Roster") -> None:
    from rich.cells import cell_len

    names = [printable(player.name) for player in found.players]
    widest = max(map(cell_len, names))
    for number, (name, player) in enumerate(zip(names, found.players, strict=True), 1):
        gap = " " * (widest - cell_len(name) + 2)
        print(f"{number:>3}  {name}{gap}{printable(player.team or '')}".rstrip())
    teams = {player.team for player in found.players if player.team}
    players = trn("{count} player", "{count} players", len(names))
    if teams:
        total = trn(
            "{players} in {count} team.", "{players} in {count} teams.", len(teams), players=players
        )
    else:
        total = trn("{count} player.", "{count} players.", len(names))
    print(f"\n{printable(total)}")
    for note in found.notes:
        print(printable(note))
