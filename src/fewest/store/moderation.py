"""Players' reports, and the operator's bans."""

import time
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from fewest.core.messages import tr
from fewest.core.refusals import Illegal, Unreadable, quoted
from fewest.play.players import Player
from fewest.store import tables
from fewest.store.schema import banned_addresses, messages, players, reports

REPORTS_SHOWN = 200


def report_message(connection: Connection, table_id: str, reporter: Player, number: int) -> None:
    query = select(players.c.id, players.c.name, messages.c.text).join(messages)
    query = query.where(messages.c.table_id == table_id, messages.c.number == number)
    if (row := connection.execute(query).first()) is None:
        raise Illegal(tr("This table has no message {number}.", number=str(number)))
    report(connection, table_id, reporter, Player(row.id, row.name), row.text, f"message {number}")


def report(
    connection: Connection,
    table_id: str,
    reporter: Player,
    reported: Player,
    text: str | None = None,
    subject: str | None = None,
) -> None:
    """Stores a report, once. With no text, it is the nickname that is reported."""
    if reported == reporter:
        raise Illegal(tr("You cannot report yourself."))
    key = {"table_id": table_id, "player_id": reporter.id, "subject": subject or reported.id}
    if connection.execute(select(reports).filter_by(**key)).first() is None:
        about = {"reported_id": reported.id, "name": reported.name, "text": text}
        connection.execute(insert(reports), {**key, **about, "at": time.time()})


def latest_reports(connection: Connection) -> list[dict[str, Any]]:
    query = (
        select(
            reports.c.at,
            reports.c.reported_id.label("player"),
            reports.c.name,
            reports.c.text,
            reports.c.table_id.label("table"),
            reports.c.player_id.label("reporter"),
            players.c.banned.is_not(None).label("banned"),
        )
        .join(players, players.c.id == reports.c.reported_id)
        .order_by(reports.c.at.desc())
    )
    return [dict(row) for row in connection.execute(query.limit(REPORTS_SHOWN)).mappings()]


def ban(connection: Connection, player_id: str, with_address: bool) -> Player:
    """Bans the player. `with_address` also refuses new players from that player's address."""
    row = _player(connection, player_id)
    if with_address and row.address_hash is None:
        raise Unreadable(
            tr(
                "This player came from the server's own machine, or through a tunnel that hides"
                " addresses, so has no address to ban."
            )
        )
    if with_address:
        same = banned_addresses.c.address_hash == row.address_hash
        connection.execute(delete(banned_addresses).where(same))
        banned = {"address_hash": row.address_hash, "because_of": row.id}
        connection.execute(insert(banned_addresses), banned)
    _set_banned(connection, row.id, time.time())
    return Player(row.id, row.name)


def lift_ban(connection: Connection, player_id: str) -> None:
    """Lifts both bans. That of the address can be lifted even after its player is deleted."""
    lifted = delete(banned_addresses).where(banned_addresses.c.because_of == player_id)
    if not (player_id.isalnum() and connection.execute(lifted).rowcount):
        _player(connection, player_id)
    _set_banned(connection, player_id, None)


def _player(connection: Connection, player_id: str) -> Any:
    query = select(players).where(players.c.id == player_id)
    if not player_id.isalnum() or (row := connection.execute(query).first()) is None:
        raise Unreadable(
            tr("No player has the id {id}; `fewest reports` shows ids.", id=quoted(player_id))
        )
    return row


def _set_banned(connection: Connection, player_id: str, since: float | None) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(banned=since))
    tables.touch_those_of(connection, player_id)
