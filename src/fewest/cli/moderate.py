"""`fewest reports`, `fewest ban` and `fewest host-link`, for the operator of a server."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from fewest.cli.serve import Database
from fewest.core.messages import joined, tr
from fewest.core.refusals import Unreadable
from fewest.terminal.output import AsJson, print_json, printable, refusals_reported, say

if TYPE_CHECKING:
    from sqlalchemy import Connection


@contextmanager
def _transaction(db: str | None, as_json: bool = False) -> Iterator["Connection"]:
    from fewest.store import engines
    from fewest.store.database import open_database

    with refusals_reported(as_json):
        engine = open_database(db, create=False)
        try:
            with (
                engines.failures_explained(engine.url),
                engine.connect() as connection,
                engines.writing(connection),
            ):
                yield connection
        finally:
            engine.dispose()


def reports(db: Database = None, as_json: AsJson = False) -> None:
    """List what players have reported, the latest first."""
    from fewest.store import moderation

    with _transaction(db, as_json) as connection:
        found = moderation.latest_reports(connection)
    if as_json:
        return print_json({"reports": found})
    for report in found:
        when = datetime.fromtimestamp(report["at"]).strftime("%Y-%m-%d %H:%M")
        if report["text"] is None:
            what = tr('"{name}" (the nickname)', name=report["name"])
        else:
            what = tr('"{name}" said "{text}"', name=report["name"], text=report["text"])
        banned = joined(["[", tr("banned"), "]"], "") if report["banned"] else None
        print(printable(joined([when, report["player"], banned, what], "  ")))
    if found:
        return say(tr("Ban a player with: {command}", command="fewest ban ID"))
    return say(tr("Nothing has been reported."))


def ban(
    player: Annotated[str, typer.Argument(help="The player's id, from `fewest reports`.")],
    address: Annotated[
        bool, typer.Option("--address", help="Also refuse new players from the same address.")
    ] = False,
    lift: Annotated[bool, typer.Option("--lift", help="End the ban.")] = False,
    db: Database = None,
) -> None:
    """Stop a player from playing and chatting. A running server notices by itself."""
    from fewest.store import moderation

    with _transaction(db) as connection:
        if lift and address:
            raise Unreadable(tr("--lift ends the ban on the address too; leave --address out."))
        if lift:
            moderation.lift_ban(connection, player)
            done = tr("The ban on {player} is lifted.", player=player)
        else:
            name = moderation.ban(connection, player, address).name
            if address:
                done = tr('"{name}" is banned, and so is their address.', name=name)
            else:
                done = tr('"{name}" is banned.', name=name)
    print(printable(done))


def host_link(
    room: Annotated[
        str,
        typer.Argument(help="The room's id from its address, or its short code."),
    ],
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="FEWEST_PUBLIC_URL", help="The server's address."),
    ] = None,
    db: Database = None,
) -> None:
    """Make a new private link for a room's host. The old link and every host stop working."""
    from fewest.rooms import hosting
    from fewest.server.http.public_url import read_public_url
    from fewest.service.hashing import hashed
    from fewest.service.rooms.room_service import new_key
    from fewest.store import lobby, rooms

    key = new_key()
    with _transaction(db) as connection:
        site = "" if public_url is None else read_public_url(public_url)
        room_id = lobby.room_with_code(connection, room) or room
        found, _ = rooms.change(
            connection, room_id, lambda old: hosting.change_key(old, None, hashed(key))
        )
    done = tr(
        '"{title}" has a new private link. The old one no longer works, and no browser is a host '
        "until it opens this one. Pupils' codes and marks are as they were.",
        title=found.title,
    )
    print(printable(done))
    if not site:
        say(tr("Put the server's address in front of it:"))
    print(f"{site}/rooms/{found.id}/host#{key}")
