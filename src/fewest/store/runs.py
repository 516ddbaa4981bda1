"""The daily secrets, the challenges to friends, and an index of the tables that seek them."""

import hashlib
import json
import secrets
import time
from collections.abc import Callable
from datetime import date
from random import Random, SystemRandom
from typing import Any

from sqlalchemy import Connection, Select, func, insert, select, update

from fewest import games
from fewest.play.challenges import FriendChallenge
from fewest.play.occasions import Occasion
from fewest.play.players import Player
from fewest.play.runs import Run, run_at
from fewest.play.table import Table
from fewest.store.schema import challenges, daily_secrets, players, runs
from fewest.store.upserts import add_once

_RUNS = select(runs, players.c.name).join_from(runs, players)


def daily_secret(
    connection: Connection, game: str, day: date, draw: Callable[[Random], str]
) -> str:
    """The first request of a day draws its secret, and every process then finds that one."""
    key = {"game": game, "day": day.isoformat()}
    add_once(connection, daily_secrets, **key, secret=draw(SystemRandom()))
    secret: str = connection.execute(select(daily_secrets.c.secret).filter_by(**key)).scalar_one()
    return secret


def add(connection: Connection, table: Table) -> None:
    """A second run by the same player breaks a unique index, which undoes its table too."""
    run = run_at(table)
    row = {"table_id": table.id, "player_id": table.host.id, "game": table.match.game.id}
    row |= {"kind": run.occasion.kind, "occasion": run.occasion.id}
    connection.execute(insert(runs).values(**row, **_result(table)))


def finish(connection: Connection, table: Table) -> None:
    connection.execute(update(runs).filter_by(table_id=table.id).values(_result(table)))


def _result(table: Table) -> dict[str, object]:
    run = run_at(table)
    return {"outcome": run.outcome, "moves": run.moves, "changed": table.changed}


def _read(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Run]:
    return [
        Run(
            row.table_id,
            Player(row.player_id, row.name),
            Occasion(row.kind, row.occasion),
            row.outcome,
            row.moves,
        )
        for row in connection.execute(query)
    ]


def find(connection: Connection, player: Player, game: str, occasion: Occasion) -> Run | None:
    own = _RUNS.where(runs.c.player_id == player.id, runs.c.game == game, *_at(occasion))
    return next(iter(_read(connection, own)), None)


def daily_runs(connection: Connection, player: Player, game: str) -> list[Run]:
    own = _RUNS.where(runs.c.player_id == player.id, runs.c.game == game, runs.c.kind == "daily")
    return _read(connection, own)


def runs_at(connection: Connection, occasion: Occasion, most: int) -> list[Run]:
    theirs = _RUNS.where(*_at(occasion), players.c.banned.is_(None))
    return _read(connection, theirs.order_by(runs.c.changed.desc()).limit(most))


def count(connection: Connection, game: str, occasion: Occasion) -> dict[tuple[str, int], int]:
    results = select(runs.c.outcome, runs.c.moves, func.count())
    results = results.where(runs.c.game == game, *_at(occasion))
    counted = connection.execute(results.group_by(runs.c.outcome, runs.c.moves))
    return {(outcome, moves): number for outcome, moves, number in counted}


def _at(occasion: Occasion) -> tuple[Any, ...]:
    return runs.c.kind == occasion.kind, runs.c.occasion == occasion.id


def keep_challenge(connection: Connection, challenge: FriendChallenge) -> str:
    """Gives the challenge's id, which is the earlier one if its sender has sent the same before."""
    content = {name: getattr(challenge, name) for name in ("game", "options", "secret", "moves")}
    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
    key = {"player_id": challenge.sender.id, "digest": digest}
    row = {"id": secrets.token_hex(8), "helped": challenge.helped, "created": time.time()}
    add_once(connection, challenges, **key, **content, **row)
    kept: str = connection.execute(select(challenges.c.id).filter_by(**key)).scalar_one()
    return kept


def find_challenge(connection: Connection, challenge_id: str) -> FriendChallenge | None:
    """A banned player's challenges are withheld, since they show a nickname."""
    if not challenge_id.isalnum():
        return None
    query = select(challenges, players.c.name).join_from(challenges, players)
    query = query.where(challenges.c.id == challenge_id, players.c.banned.is_(None))
    if (row := connection.execute(query).first()) is None:
        return None
    sender = Player(row.player_id, row.name)
    return FriendChallenge(sender, row.game, row.options, row.secret, tuple(row.moves), row.helped)


def challenges_from(connection: Connection, player: Player, most: int) -> list[str]:
    played = select(func.max(runs.c.changed))
    played = played.where(runs.c.kind == "challenge", runs.c.occasion == challenges.c.id)
    latest = func.coalesce(played.scalar_subquery(), challenges.c.created)
    own = select(challenges.c.id).where(
        challenges.c.player_id == player.id, challenges.c.game.in_(list(games.manifests()))
    )
    return list(connection.scalars(own.order_by(latest.desc()).limit(most)))
