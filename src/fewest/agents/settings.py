"""Reads and checks the keyword arguments with which an environment is made."""

from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np

from fewest.agents.parts import EnvGame, EnvParts
from fewest.core.game import Game
from fewest.core.messages import any_of
from fewest.core.options import Given, Option, Options
from fewest.core.refusals import Unreadable, quoted

RENDER_MODES = ("ansi", "rgb_array", "human")

_MAX_ILLEGAL = Option("max_illegal", "", 10, range(1, 10**9 + 1))


@dataclass(frozen=True)
class EnvSettings:
    """The game's parts are read from its manifest when needed, so that this can be pickled."""

    manifest: EnvGame
    options: Options
    render_mode: str | None
    illegal_penalty: float
    max_illegal: int
    loss: bool
    seconds: float

    @property
    def game(self) -> Game[Any]:
        return self.manifest.rules

    @property
    def parts(self) -> EnvParts:
        if (parts := self.manifest.env) is None:
            raise Unreadable(f"{self.game.title} has no environment.")
        return parts


def read_settings(manifest: EnvGame, given: Given) -> EnvSettings:
    """`given` holds the environment's own settings together with the game's options."""
    rules = manifest.rules
    left = {name: _plain(value) for name, value in given.items() if value is not None}
    render_mode = left.pop("render_mode", None)
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise Unreadable(f"render_mode must be {any_of(RENDER_MODES)}, not {quoted(render_mode)}.")
    penalty = _number("illegal_penalty", left.pop("illegal_penalty", 1), least=0)
    max_illegal = _MAX_ILLEGAL.read(left.pop("max_illegal", _MAX_ILLEGAL.default))
    loss = read_switch("loss", left.pop("loss", False))
    if loss and manifest.coach is None:
        raise Unreadable(f"{rules.title} has no coach, so its environment takes no loss.")
    seconds = _number("seconds", left.pop("seconds", 2), least=0.01)
    options = rules.settle(left)
    for option in rules.options:
        value = options[option.name]
        if option.why_not_in_envs and value and value != option.default:
            raise Unreadable(f"An environment takes no {option.name}: {option.why_not_in_envs}.")
    mode = None if render_mode is None else str(render_mode)
    settings = EnvSettings(manifest, options, mode, penalty, int(max_illegal), loss, seconds)
    if mode == "rgb_array" and settings.parts.picture is None:
        raise Unreadable(f"{rules.title} has no picture, so render_mode cannot be rgb_array.")
    return settings


def read_switch(name: str, value: object) -> bool:
    return bool(Option(name, "", False).read(_plain(value)))


def _plain(value: object) -> object:
    """Convert NumPy's scalars, which a sweep over options often produces, to Python's."""
    return value.item() if isinstance(value, np.generic) else value


def _number(name: str, value: object, least: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value < inf:
        raise Unreadable(f"{name} must be a number, {least} or more, not {quoted(value)}.")
    return float(value)
