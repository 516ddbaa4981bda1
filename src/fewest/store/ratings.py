"""Each player's rating in each game, from the matches played outside rooms."""

from dataclasses import asdict

from sqlalchemy import Connection, exists, func, select, update

from fewest.play import ratings as rating_rules
from fewest.play.ratings import Rating
from fewest.play.table import Table
from fewest.service.rewards import LEADERS_SHOWN, Leaders, RatedPlayer
from fewest.store.schema import players, ratings, tokens
from fewest.store.upserts import add_once

# Rooms, their members and former players have no token.
_IS_LISTED = players.c.banned.is_(None) & exists().where(tokens.c.owner_id == players.c.id)
_LISTED = (
    select(ratings.c.shown, ratings.c.matches, players.c.id, players.c.name)
    .join_from(ratings, players)
    .where(_IS_LISTED, ratings.c.matches > 0)
)


def rate(connection: Connection, table: Table) -> None:
    """Updates the ratings of the people at a table whose match has just ended."""
    if (found := rating_rules.rated_result(table)) is None:
        return
    (people, result), game = found, table.match.game.id
    before = {}
    for player_id in sorted(player.id for player in people):
        key = {"player_id": player_id, "game": game}
        add_once(connection, ratings, **key, **_row(Rating()))
        row = connection.execute(select(ratings).filter_by(**key).with_for_update()).one()
        before[player_id] = Rating(row.mu, row.sigma, row.matches)
    after = rating_rules.after(tuple(before[player.id] for player in people), result)
    for player, rating in zip(people, after, strict=True):
        if rating_rules.is_spared(table, player, before[player.id], rating):
            continue
        own = update(ratings).filter_by(player_id=player.id, game=game)
        connection.execute(own.values(_row(rating)))


def leaderboard(connection: Connection, game: str, player_id: str | None) -> Leaders:
    """The top lines, and the player's own, however far down it is."""
    order = (ratings.c.shown.desc(), ratings.c.matches.desc(), players.c.created, players.c.id)
    top = _LISTED.where(ratings.c.game == game).order_by(*order).limit(LEADERS_SHOWN)
    rows = connection.execute(top).all()
    shown = [row.shown for row in rows]
    lines = [RatedPlayer(1 + shown.index(row.shown), *row) for row in rows]
    own = rankings_of(connection, player_id).get(game) if player_id else None
    return Leaders(game, _count(connection, game), lines, own)


def rankings_of(connection: Connection, player_id: str) -> dict[str, RatedPlayer]:
    """The player's line on each leaderboard that lists them, keyed by the game's id."""
    own = _LISTED.add_columns(ratings.c.game).where(players.c.id == player_id)
    return {
        game: RatedPlayer(1 + _count(connection, game, above=shown), shown, matches, who, name)
        for shown, matches, who, name, game in connection.execute(own).all()
    }


def _count(connection: Connection, game: str, above: int | None = None) -> int:
    listed = _LISTED.with_only_columns(func.count()).where(ratings.c.game == game)
    if above is not None:
        listed = listed.where(ratings.c.shown > above)
    return connection.execute(listed).scalar_one()


def _row(rating: Rating) -> dict[str, float]:
    return asdict(rating) | {"shown": rating.shown}
