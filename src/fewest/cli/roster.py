"""`fewest roster`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fewest.core.refusals import Unreadable
from fewest.core.text import counted
from fewest.terminal.output import AsJson, print_json, printable, refusals_reported

if TYPE_CHECKING:
    from fewest.paper.roster import Roster


def roster(
    file: Annotated[
        str, typer.Argument(help="A CSV, TSV, xlsx or text file, or - for standard input.")
    ],
    as_json: AsJson = False,
) -> None:
    """Show how a class list will be read."""
    from fewest.paper.roster import ROSTER_BYTES, read_roster

    with refusals_reported(as_json):
        found = read_roster(_first_bytes(file, ROSTER_BYTES + 1))
    if as_json:
        print_json({"players": [vars(player) for player in found.players], "notes": found.notes})
    else:
        _show(found)


def _first_bytes(file: str, most: int) -> bytes:
    try:
        if file == "-":
            return sys.stdin.buffer.read(most) if sys.stdin else b""
        with Path(file).open("rb") as source:
            return source.read(most)
    except OSError as error:
        raise Unreadable(f"Cannot read {file}: {error.strerror}.") from None


def _show(found: "Roster") -> None:
    from rich.cells import cell_len

    names = [printable(player.name) for player in found.players]
    widest = max(map(cell_len, names))
    for number, (name, player) in enumerate(zip(names, found.players, strict=True), 1):
        gap = " " * (widest - cell_len(name) + 2)
        print(f"{number:>3}  {name}{gap}{printable(player.team or '')}".rstrip())
    teams = {player.team for player in found.players if player.team}
    in_teams = f" in {counted(len(teams), 'team')}" if teams else ""
    print(f"\n{counted(len(names), 'player')}{in_teams}.")
    for note in found.notes:
        print(printable(note))
