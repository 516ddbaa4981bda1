"""`fewest backup`."""

from typing import Annotated

import typer

from fewest.cli.serve import Database
from fewest.core.messages import tr, trn
from fewest.terminal.output import AsJson, print_json, printable, refusals_reported


def backup(
    target: Annotated[str, typer.Argument(help="A new file, or the URL of an empty database.")],
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy the database as it is at one moment. The server can keep running."""
    from fewest.store import engines
    from fewest.store.backup import copy

    with refusals_reported(as_json):
        rows = copy(db, target)
    if as_json:
        print_json({"players": rows["players"], "tables": rows["tables"]})
    else:
        done = tr(
            "Copied {players} and {tables} to {database}.",
            players=trn("{count} player", "{count} players", rows["players"]),
            tables=trn("{count} table", "{count} tables", rows["tables"]),
            database=engines.shown(engines.locate(target)),
        )
        print(printable(done))
