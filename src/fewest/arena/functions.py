"""Builds the commands that run Python functions as bots, through `bot_process.py`."""

import json
import os
import pickle
import sys
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import cloudpickle

from fewest import games
from fewest.arena import loading
from fewest.arena.programs import BotCommand
from fewest.coach.advice import Goal
from fewest.core.refusals import Unreadable

Function = Callable[..., object]
"""It takes a view, and optionally a random generator, and returns a move."""


def of_function(function: Function) -> BotCommand:
    # Unlike pickle, it carries lambdas and what a notebook or a script defines.
    try:
        return _hosted(cloudpickle.dumps(lambda: function))
    except Exception as error:
        raise Unreadable(
            f"A bot runs in a process of its own, and this one cannot be sent there ({error}). "
            "Put it in a file, and name it as file.py:function."
        ) from None


def of_reference(source: str, name: str) -> BotCommand:
    return _hosted(pickle.dumps(partial(loading.named, source, name)))


def of_sort(player: Callable[[str, str], Function], file: Path, name: str) -> BotCommand:
    return replace(_hosted(pickle.dumps(partial(player, str(file), name))), is_sort=True)


def of_level(game: str, level: str) -> BotCommand:
    return _hosted(pickle.dumps(partial(games.bot, game, level)), is_ours=True)


def of_coach(goal: Goal) -> BotCommand:
    return _hosted(pickle.dumps(partial(loading.coached, goal)), is_ours=True)


def _hosted(pickled: bytes, is_ours: bool = False) -> BotCommand:
    host = str(Path(__file__).with_name("bot_process.py"))
    preamble = json.dumps([list(map(str, sys.path)), b64encode(pickled).decode()]) + "\n"
    return BotCommand((sys.executable, "-P", host, str(os.getpid())), preamble.encode(), is_ours)
