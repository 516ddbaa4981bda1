"""Draws the secrets and the positions that a task, or a baseline, is played on."""

from itertools import cycle, islice

from fewest import games
from fewest.arena.settings import read_settings
from fewest.core.options import Given
from fewest.core.refusals import Unreadable
from fewest.datasets.rows import SIZE, Row, dataset_rows


def secrets_of(game: str, size: int, seed: int, options: Given) -> list[str]:
    """The secrets of `fewest arena` with this sample and seed. A small board may have fewer."""
    return read_settings(game, options, seed, 1, 1, None, None).openings(int(SIZE.read(size)))


def rows_of(game: str | None, size: int, seed: int, level: str | None, options: Given) -> list[Row]:
    """Rows of the test split. With no game named, each game that has a dataset takes its turn."""
    if options and game is None:
        raise Unreadable(f"{next(iter(options))} is a game's option, so name the game too.")
    names = [game] if game else [one.id for one in games.manifests().values() if one.dataset]
    sources = [dataset_rows(name, size, seed, "test", level, options) for name in names]
    return [next(rows) for rows in islice(cycle(sources), size)]
