"""Lets a pupil's `sort(items)` play the Sorting game: each comparison is a question.

This runs only in a bot's process, which `fewest arena --sorts` starts. No server imports it.
"""

from collections.abc import Callable
from pathlib import Path

from fewest.core.game import View
from fewest.core.stored_messages import to_stored
from fewest.games.sorting.own_sorts.playing import SortRun
from fewest.games.sorting.own_sorts.pupil_file import PupilFile
from fewest.games.sorting.own_sorts.watching import Fault, take_over_console


def player(path: str, name: str) -> Callable[[View], object]:
    """A bot that plays as the function `name` in this file sorts, or says why it cannot."""
    take_over_console()
    file = PupilFile(Path(path), name)
    run: SortRun | None = None

    def move(view: View) -> object:
        nonlocal run
        try:
            if run and view["history"]:
                return run.resume(view["history"][-1]["answer"])
            run = SortRun(file, len(view["columns"]))
            return run.next_move()
        except Fault as fault:
            return {"fault": to_stored(fault.reason)}

    return move
