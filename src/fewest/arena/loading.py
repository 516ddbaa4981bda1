"""Finds the function that a bot's process is to run. Importing this must stay quick."""

import sys
from collections.abc import Callable
from importlib import import_module, util
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fewest.coach.advice import Goal
    from fewest.core.game import View

_NO_HURRY = 3600.0


def named(source: str, name: str) -> object:
    """Finds `name` in `source`, which is a module or a file. A file may import its neighbours."""
    is_file = source.endswith(".py")
    sys.path.insert(0, str(Path(source).resolve().parent if is_file else Path.cwd()))
    return attrgetter(name)(_run(Path(source)) if is_file else import_module(source))


def _run(path: Path) -> ModuleType:
    # A bot may well be in random.py, which must not take the place of the library's.
    name = f"{path.stem}_bot" if path.stem in sys.modules else path.stem
    spec = util.spec_from_file_location(name, path)
    assert spec and spec.loader
    sys.modules[name] = module = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def coached(goal: "Goal") -> Callable[["View"], str | None]:
    """A bot that asks the coach for each move, where a whole strategy tree would be too large."""
    from fewest.api import guessing_coach
    from fewest.coach.guessing import position_of

    return lambda view: guessing_coach(view["game"]).hint(position_of(view), goal, _NO_HURRY).move
