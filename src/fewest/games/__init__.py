"""The registry of games: each folder here, and each package that an entry point names.

A game's package has a module `manifest`, which lists its `MANIFESTS`.
"""

import logging
import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module, metadata
from typing import Any

from fewest.core.game import LEVELS, Bot, Game
from fewest.core.guessing import GuessingGame
from fewest.core.messages import any_of, tr
from fewest.core.options import check_choice
from fewest.core.refusals import Unreadable, quoted
from fewest.games.manifest import Manifest

ENTRY_POINT_GROUP = "fewest.games"


@cache
def manifests() -> Mapping[str, Manifest]:
    """Every installed game by its id, in the order in which games are listed."""
    own = [f"{__name__}.{one.name}" for one in pkgutil.iter_modules(__path__) if one.ispkg]
    found = {one.id: one for package in own for one in _manifests_in(package)}
    for entry in metadata.entry_points(group=ENTRY_POINT_GROUP):
        try:
            added = {one.id: one for one in _manifests_in(entry.module)}
            if taken := sorted(added.keys() & found.keys()):
                raise ValueError(f"another game has the id {taken[0]}")
        except Exception as error:  # Somebody else's broken game must not stop the others.
            logging.getLogger("fewest").warning("The game %s was left out: %s", entry.name, error)
        else:
            found |= added
    return {one.id: one for one in sorted(found.values(), key=lambda one: (one.rank, one.id))}


def _manifests_in(package: str) -> list[Manifest]:
    return list(import_module(f"{package}.manifest").MANIFESTS)


def find(name: str) -> Manifest:
    """The manifest of the game with this id, in any letter case."""
    if found := manifests().get(name.strip().lower()):
        return found
    raise Unreadable(
        tr(
            "There is no game {name}; choose {choices}.",
            name=quoted(name),
            choices=any_of(manifests()),
        )
    )


def game(name: str) -> Game[Any]:
    """The rules of the game with this id, in any letter case."""
    return find(name).rules


def guessing_game(name: str) -> GuessingGame:
    found = game(name)
    if not isinstance(found, GuessingGame):
        raise Unreadable(
            tr("{title} has no secret to find, so this does not apply to it.", title=found.title)
        )
    return found


def bot(name: str, level: str) -> Bot:
    """The computer's player: a function from a seat's view and a random generator to a move."""
    check_choice("level", level, LEVELS)
    return find(name).bots[level]
