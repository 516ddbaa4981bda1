"""The games as the pages see them: which are offered in the browser, and what each one has."""

from pathlib import Path
from typing import Any

from fastapi import HTTPException

from fewest import games
from fewest.core.game import Game
from fewest.core.guessing import GuessingGame
from fewest.core.refusals import Unreadable


def static_file(game: Game[Any], name: str) -> Path | None:
    path = games.find(game.id).web_folder / "static" / name
    return path if path.is_file() else None


def is_offered(game: Game[Any]) -> bool:
    """Whether the game has a board, without which it cannot be played in the browser."""
    return static_file(game, "board.js") is not None


def is_guessing(game: Game[Any]) -> bool:
    return isinstance(game, GuessingGame)


def has_hints(game: Game[Any]) -> bool:
    """Whether the game has a coach, and a script that draws its advice."""
    return static_file(game, "coach.js") is not None and games.find(game.id).has("coach")


def has_helper(game: Game[Any]) -> bool:
    return has_hints(game) and is_guessing(game)


def has_review(game: Game[Any]) -> bool:
    """The guessing games share one review. Any other game draws its own, in `review.js`."""
    return has_hints(game) and (is_guessing(game) or static_file(game, "review.js") is not None)


def has_paper(game: Game[Any]) -> bool:
    return games.find(game.id).has("paper")


def offered() -> dict[str, Game[Any]]:
    """The games that can be played in the browser, by id, in the order in which they are listed."""
    return {name: one.rules for name, one in games.manifests().items() if is_offered(one.rules)}


def find(name: str) -> Game[Any]:
    """The game that a page's address names, if it can be played in the browser."""
    if name not in games.manifests():
        raise HTTPException(404)
    game = games.game(name)
    if not is_offered(game):
        raise Unreadable(f"{game.title} cannot be played in the browser.")
    return game
