"""The registry. Each game's folder has `rules`, `bots` and `coach`, loaded on first use."""

from importlib import import_module
from types import ModuleType
from typing import Any, cast

from fewest.core.coach import Coach, Position
from fewest.core.game import LEVELS, Bot, Game
from fewest.core.guessing import GuessingGame
from fewest.core.options import either
from fewest.core.refusals import Unreadable, quoted
from fewest.core.study import Study

FOLDERS = {
    "mastermind": "mastermind",
    "bulls-and-cows": "mastermind",
    "sorting": "sorting",
    "perry": "perry",
    "casino": "casino",
}


def module(game_id: str, name: str) -> ModuleType:
    return import_module(f"fewest.games.{FOLDERS[game_id]}.{name}")


def game(name: str) -> Game[Any]:
    """The rules of the game with this id, in any letter case."""
    game_id = name.strip().lower()
    if game_id not in FOLDERS:
        raise Unreadable(f"There is no game {quoted(name)}; choose {either(list(FOLDERS))}.")
    found: Game[Any] = next(g for g in module(game_id, "rules").GAMES if g.id == game_id)
    return found


def guessing_game(name: str) -> GuessingGame:
    found = game(name)
    if not isinstance(found, GuessingGame):
        raise Unreadable(f"{found.title} has no secret to find, so this does not apply to it.")
    return found


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise Unreadable(f"There is no level {quoted(level)}; choose {either(LEVELS)}.")


def bot(name: str, level: str) -> Bot:
    """A function from a seat's view and a random generator to a move."""
    check_level(level)
    found: Bot = module(game(name).id, "bots").BOTS[level]
    return found


def coach(name: str) -> Coach:
    return cast(Coach, module(guessing_game(name).id, "coach"))


def study(position: Position) -> Study:
    found: Study = module(position.game, "study").Study(position)
    return found
