"""Each player's rating in each game, from the matches played outside rooms."""

from dataclasses import asdict

from sqlalchemy import Connection, select, update

from fewest.play import ratings as rating_rules
from fewest.play.ratings import Rating
from fewest.play.table import Table
from fewest.store.schema import ratings
from fewest.store.upserts import add_once


def rate(connection: Connection, table: Table) -> None:
    """For a table whose match has just ended."""
    if (found := rating_rules.rated_result(table)) is None:
        return
    (people, result), game = found, table.match.game.id
    before = {}
    for player_id in sorted(player.id for player in people):
        key = {"player_id": player_id, "game": game}
        add_once(connection, ratings, **key, **_row(Rating()))
        row = connection.execute(select(ratings).filter_by(**key).with_for_update()).one()
        before[player_id] = Rating(row.mu, row.sigma, row.matches)
    after = rating_rules.after([before[player.id] for player in people], result)
    for player, rating in zip(people, after, strict=True):
        own = update(ratings).filter_by(player_id=player.id, game=game)
        connection.execute(own.values(_row(rating)))


def _row(rating: Rating) -> dict[str, float]:
    return asdict(rating) | {"shown": rating.shown}
