"""How the usual tables begin, so that `static/site/preview.js` can show one without Python."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

from fewest import games
from fewest.core.game import Game
from fewest.core.messages import translated
from fewest.core.options import Given
from fewest.core.refusals import Refusal
from fewest.play import automatic, terms
from fewest.play.table import Table, open_table
from fewest.static_site.worker.previews import preview_of
from fewest.static_site.worker.rendering import PageWriter
from fewest.static_site.worker.routing import to_json
from fewest.static_site.worker.storage import PLAYER
from fewest.web.pages.tables import table_page
from fewest.web.templating import parts_of

TABLE_ID = "TABLE-ID"
"""The page's script puts the real id in its place."""

_SEATINGS: list[tuple[list[str], Given]] = [
    (["easy", "me"], {}),
    (["easy", "me"], {"practice": True}),
    (["easy", "me"], {"devious": True}),
    (["me", "easy"], {}),
    (["me", "me"], {}),
    (["easy", "me", "easy"], {}),
]


def openings_of(game: Game[Any], writer: PageWriter) -> str:
    """A guessing game's JSON file: its table's pages, and the first view of each usual table."""
    found = _previews(game.id)
    # The first table of each kind stands for the rest.
    tables = {preview["page"]: table for table, preview in reversed(found)}
    pages = {
        name: writer.html(table_page(one, PLAYER, first_view=None)) for name, one in tables.items()
    }
    previews = translated([preview for _, preview in found])
    defaults = {**game.settle({}), **terms.split({})[0]}
    # The page's script puts the looks in, so that one preview serves every palette.
    lists = parts_of(game)["lists_in_view"]
    looks = {option.name: lists.get(option.name) for option in game.options if option.only_looks}
    return to_json(
        {"id": TABLE_ID, "defaults": defaults, "looks": looks, "pages": pages, "previews": previews}
    )


@cache  # They are the same in every language.
def _previews(game_id: str) -> list[tuple[Table, dict[str, Any]]]:
    game, found = games.game(game_id), list[tuple[Table, dict[str, Any]]]()
    for seats, options in _usual_terms(game):
        with suppress(Refusal):  # The game has no such option, or no races.
            table, other = (_begun(game, seats, options, Random(seed)) for seed in (1, 2))
            # A view that depends on the computer's secret cannot be written beforehand.
            preview = _unsealed_preview(table)
            is_new = all(preview != earlier for _, earlier in found)
            if preview and preview == _unsealed_preview(other) and is_new:
                found.append((table, preview))
    return found


def _usual_terms(game: Game[Any]) -> Iterator[tuple[list[str], Given]]:
    parts = parts_of(game)
    presets = [options for _, options in parts["presets"]]
    boards: list[Given] = [{}, *presets, parts["devious_options"]]
    for board in boards:
        yield from ((seats, {**board, **options}) for seats, options in _SEATINGS)
    # Every board would be too many, so these differ from the usual one in a single option.
    for option in game.options:
        values = [] if option.only_looks else option.allowed or [True]
        yield from ((_SEATINGS[0][0], {option.name: value}) for value in values)


def _begun(game: Game[Any], seats: list[str], options: Given, random: Random) -> Table:
    """The table when the player is first to move."""
    table = open_table(TABLE_ID, PLAYER, game.id, options, seats, 1)
    while not any(map(table.is_person, table.to_move)) and (due := automatic.next_due(table)):
        move = automatic.choose(table, due.seat, random)
        table = automatic.carry_out(table, due, move, table.version, 0.0)
    return table


def _unsealed_preview(table: Table) -> dict[str, Any] | None:
    """The page would remember this table's seal, and hold the real table's secret against it."""
    if preview := preview_of(table):
        preview["table"].seal = None
    return preview
