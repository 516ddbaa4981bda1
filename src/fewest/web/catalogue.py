"""The games as the pages see them: which are offered in the browser, and what each one has."""

from pathlib import Path
from typing import Any

from fewest import games
from fewest.core.game import Game
from fewest.core.guessing import GuessingGame
from fewest.core.messages import tr
from fewest.core.options import Options
from fewest.core.refusals import Unreadable
from fewest.play.requests import NothingHere


def static_file(game: Game[Any], name: str) -> Path | None:
    path = games.find(game.id).web_folder / "static" / name
    return path if path.is_file() else None


def is_offered(game: Game[Any]) -> bool:
    """Whether the game has a board, without which it cannot be played in the browser."""
    return static_file(game, "board.js") is not None


def is_guessing(game: Game[Any]) -> bool:
    return isinstance(game, GuessingGame)


def has_default_drawings(game: Game[Any]) -> bool:
    """Whether the shared script draws the coach's advice, in place of the game's `coach.js`."""
    return is_guessing(game) and is_offered(game) and static_file(game, "coach.js") is None


def has_hints(game: Game[Any], options: Options | None = None) -> bool:
    """Whether the game has a coach for these options, or the usual ones, and a way to draw it."""
    is_drawn = static_file(game, "coach.js") is not None or has_default_drawings(game)
    return is_drawn and not games.find(game.id).why_uncoached(options or game.settle({}))


def has_helper(game: Game[Any]) -> bool:
    return has_hints(game) and is_guessing(game)


def has_review(game: Game[Any], options: Options | None = None) -> bool:
    """The guessing games share one review. Any other game draws its own, in `review.js`."""
    is_drawn = is_guessing(game) or static_file(game, "review.js") is not None
    return is_drawn and has_hints(game, options)


def has_paper(game: Game[Any]) -> bool:
    return games.find(game.id).has("paper")


def offered() -> dict[str, Game[Any]]:
    """The games that can be played in the browser, by id, in the order in which they are listed."""
    return {name: one.rules for name, one in games.manifests().items() if is_offered(one.rules)}


def guessing_games() -> list[Game[Any]]:
    """The games that have a daily game, and challenges."""
    return [game for game in offered().values() if is_guessing(game)]


def find(name: str) -> Game[Any]:
    """The game that a page's address names, if it can be played in the browser."""
    if name not in games.manifests():
        raise NothingHere
    game = games.game(name)
    if not is_offered(game):
        raise Unreadable(tr("{game} cannot be played in the browser.", game=game.title))
    return game
