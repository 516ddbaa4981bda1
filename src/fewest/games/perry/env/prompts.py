"""Master Perry in words."""

import re
from collections.abc import Iterator

from fewest.agents.plurals import counted
from fewest.agents.replies import Mention
from fewest.core.game import View
from fewest.core.messages import any_of
from fewest.core.options import Options
from fewest.games.perry.notation import CELLS, write
from fewest.games.perry.rules import TILE_SET, board_for

_TILE = r"([1-4]) ?(north|east|south|west|[nesw])(?![a-z])"
_BETWEEN = r"(?:[\s,/|\[\]]|row \d:)*"


def rules(options: Options) -> str:
    board = board_for(options)
    return (
        "You are playing Master Perry. Twelve tiles are hidden in 3 rows of 4 cells, numbered 1 to "
        "12 row by row. There are three tiles each with 1, 2, 3 and 4 strokes, and each has an "
        f"orientation: {any_of(board.turns)}.\n"
        "A guess lays exactly those twelve tiles. Each cell gets a mark: M (Master) for the right "
        "strokes and orientation, P (Perry) for the right strokes but another orientation, and - "
        "for the wrong strokes.\n"
        "In later guesses a Master cell must stay as it is. A Perry cell must keep its strokes, "
        "and may be turned. The other tiles may go in any other cell.\n"
        f"You have {counted(board.guesses, 'guess', 'guesses')}. Making every cell a Master earns "
        "a reward of 1; failing earns 0.\n"
        "A move gives the strokes and orientation for each cell, with / between rows, such as "
        f"{write(f'{kind}n' for kind in TILE_SET)}."
    )


def position(view: View) -> str:
    lines = [
        f"{number}. {turn['move']} got {turn['answer']}"
        for number, turn in enumerate(view["history"], 1)
    ]
    if view["phase"] == "over":
        verdict = "You found the layout" if view["solved"] else "No guess is left. The layout was"
        return "\n".join([*lines, f"{verdict} {view['secret']}."])
    cells = enumerate(view["cells"], 1)
    if pinned := [f"cell {n} {cell['tile']} {cell['mark']}" for n, cell in cells if cell["tile"]]:
        lines.append(f"Established: {', '.join(pinned)}.")
    return "\n".join([*lines, f"Guesses left: {view['guesses'] - len(view['history'])}."])


def mentions(text: str, view: View) -> Iterator[Mention]:
    """Layouts that follow one another with no word between them are told apart by counting."""
    tile = _TILE if len(view["orientations"]) > 1 else r"([1-4])(n?)(?![a-z:.])"
    tile_or_label = re.compile(rf"row \d:|{tile}", re.I)
    for run in re.finditer(rf"(?<!\w){tile}(?:{_BETWEEN}{tile})*", text, re.I):
        laid = [found for found in tile_or_label.finditer(text, *run.span()) if found[1]]
        for at in range(0, 0 if len(laid) % CELLS else len(laid), CELLS):
            layout = laid[at : at + CELLS]
            move = "".join(found[1] + found[2][:1] for found in layout)
            yield Mention(layout[0].start(), layout[-1].end(), move)
