"""What `static/site/preview.js` needs to show a table's board before Python has loaded."""

from typing import Any

from fewest.play.table import Table
from fewest.service.tables.table_view import view_table
from fewest.web import catalogue


def preview_of(table: Table) -> dict[str, Any] | None:
    """The table's view, and which of its game's two pages shows it.

    Only guessing games have one, since no clock runs in them while the player waits.
    """
    match, game = table.match, table.match.game
    if match.is_over or not catalogue.is_guessing(game):
        return None
    if catalogue.has_hints(game, match.options) != catalogue.has_hints(game):
        return None
    page = "devious" if match.is_devious else "usual"
    return {"page": page, "table": view_table(table, table.host)}
