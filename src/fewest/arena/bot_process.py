"""Runs a Python function as a program, since only a process can be stopped when it hangs.

The one argument is the arena's process id. The first line of input holds `sys.path` and a pickled
call that returns the function.
"""

import inspect
import json
import os
import pickle
import random
import sys
import threading
import time
import traceback
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

import psutil


def main() -> None:
    threading.Thread(target=_end_with, args=(int(sys.argv.pop()),), daemon=True).start()
    requests, replies = _take_pipes()
    sys.path[:], pickled = json.loads(requests.readline())
    try:
        _seed_globals(0)
        function = pickle.loads(b64decode(pickled))()
        takes_random = _takes_random(function)
        for line in requests:
            view = json.loads(line)
            _seed_globals(seed := view.pop("seed"))
            move = function(view, random.Random(seed)) if takes_random else function(view)
            reply = move if isinstance(move, dict) else {"move": move}
            print(json.dumps(reply, default=_plain), file=replies, flush=True)
    except Exception as error:
        traceback.print_exc()
        sys.exit("\n" + _in_one_line(error))


def _end_with(arena_id: int) -> None:
    """Exits once the arena has gone, since an arena that is killed outright cannot end its bots.

    `os.getppid` would not do: on Windows it never changes, and may name a launcher of Python.
    """
    with suppress(psutil.NoSuchProcess):
        arena = psutil.Process(arena_id)
        while arena.is_running() and arena.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    os._exit(1)


def _take_pipes() -> tuple[TextIO, TextIO]:
    """Keeps stdin and stdout for the arena. The function prints to stderr, and reads nothing."""
    pipes = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _seed_globals(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _takes_random(function: Callable[..., object]) -> bool:
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # compiled code may have no signature
        return False
    positional = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    return any(p.default is p.empty or p.name in ("random", "rng") for p in positional[1:2])


def _plain(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _in_one_line(error: Exception) -> str:
    """Describes the error, with the last line of the author's own code that it passed through."""
    libraries = ("<frozen", str(Path(os.__file__).parent), str(Path(__file__).parents[1]))
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if not (f.filename.startswith(libraries) or "-packages" in f.filename)]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())[:200]}{where}"


if __name__ == "__main__":
    main()
