"""What an environment is made with, checked, and where its game's own parts are found."""

from dataclasses import dataclass
from math import inf
from types import ModuleType
from typing import Any

import numpy as np

from fewest import games
from fewest.coach.protocol import Coach
from fewest.core.game import Game
from fewest.core.options import Given, Option, Options, either
from fewest.core.refusals import Unreadable, quoted

RENDER_MODES = ("ansi", "rgb_array", "human")


@dataclass(frozen=True)
class Settings:
    game: Game[Any]
    options: Options
    render_mode: str | None
    illegal_penalty: float
    max_illegal: int
    coach: Coach | None
    """Judges the moves. It is None unless the environment was made with `loss=True`."""
    seconds: float

    def part(self, name: str) -> ModuleType:
        """The game's `coding`, `wording`, `picture` or `batch`."""
        return games.find(self.game.id).module(f"env.{name}")


def settle(game: str, given: Given) -> Settings:
    """`given` holds the environment's own settings beside the game's options."""
    rules = games.game(game)
    left = {name: _plain(value) for name, value in given.items() if value is not None}
    render_mode = left.pop("render_mode", None)
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise Unreadable(f"render_mode must be {either(RENDER_MODES)}, not {quoted(render_mode)}.")
    penalty = _number("illegal_penalty", left.pop("illegal_penalty", 1), least=0)
    patience = Option("max_illegal", "", 10, range(1, 10**9 + 1)).read(left.pop("max_illegal", 10))
    loss = switch("loss", left.pop("loss", False))
    coach = games.find(game).coach if loss else None
    if loss and coach is None:
        raise Unreadable(f"{rules.title} has no coach, so its environment takes no loss.")
    seconds = _number("seconds", left.pop("seconds", 2), least=0.01)
    options = rules.settle(left)
    for option in rules.options:
        value = options[option.name]
        if option.why_not_in_envs and value and value != option.default:
            raise Unreadable(f"An environment takes no {option.name}: {option.why_not_in_envs}.")
    mode = None if render_mode is None else str(render_mode)
    return Settings(rules, options, mode, penalty, int(patience), coach, seconds)


def member(family: str, game: str | None, given: Given) -> str:
    """The id of the named game of a family, or else of the one whose options were given."""
    members = [games.game(name) for name, folder in games.FOLDERS.items() if folder == family]
    if game is None:
        return max(members, key=lambda rules: sum(o.name in given for o in rules.options)).id
    if (named := games.game(str(game))) not in members:
        ids = either([rules.id for rules in members])
        raise Unreadable(f"This environment plays {ids}, not {named.id}.")
    return named.id


def switch(name: str, value: object) -> bool:
    return bool(Option(name, "", False).read(_plain(value)))


def _plain(value: object) -> object:
    """Sweeps over options often come as NumPy's numbers."""
    return value.item() if isinstance(value, np.generic) else value


def _number(name: str, value: object, least: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value < inf:
        raise Unreadable(f"{name} must be a number, {least} or more, not {quoted(value)}.")
    return float(value)
