"""Master Perry's two maps, and the guesses so far."""

from collections.abc import Sequence
from math import ceil

from PIL.Image import Image

from fewest.agents.canvas import BOARD_INK, BRASS, INK, Canvas, Point, shade
from fewest.core.game import View
from fewest.games.perry.notation import (
    CELLS,
    MASTER,
    NOTHING,
    ORIENTATIONS,
    PERRY,
    ROW,
    Tile,
    marks,
    tiles,
)
from fewest.paper.pdf.fonts import BOLD

_WIDTH, _SIDE, _GUESSES_TOP, _ACROSS, _GUESS_HEIGHT = 600, 20, 252, 3, 150
_PITCH = 10 / 9
_FACES = {MASTER: BRASS, PERRY: "#a6e0dc", NOTHING: "#f8f0dc"}
_UNMARKED = NOTHING * CELLS


def draw(view: View, draft: Sequence[str]) -> Image:
    history, tray = view["history"], ceil(view["guesses"] / _ACROSS) * _GUESS_HEIGHT + 6
    canvas = Canvas(_WIDTH, _GUESSES_TOP + tray + _SIDE, "#4b3c63")
    first = tiles(history[0]["move"]) if history else [None] * CELLS
    known = [cell["tile"] and tiles(cell["tile"])[0] for cell in view["cells"]]
    said = [cell["mark"] for cell in view["cells"]]
    board_map = [tile or black for tile, black in zip(known, first, strict=True)]
    _map(canvas, (_SIDE, 40), 60, "Board map", board_map, said, dark=True)
    if view["secret"]:
        _map(canvas, (320, 40), 60, "Secret", tiles(view["secret"]), _UNMARKED)
    else:
        laid = [*tiles("".join(draft)), *known[len(draft) :]]
        row, column = divmod(len(draft), ROW)
        canvas.box(
            (318 + column * 60 * _PITCH, 38 + row * 60 * _PITCH, 64, 65), None, 11, "#fff", 2
        )
        _map(canvas, (320, 40), 60, "Guess map", laid, said)
    canvas.box((_SIDE, _GUESSES_TOP, _WIDTH - 2 * _SIDE, tray), shade(22), 10)
    for number in range(view["guesses"]):
        row, column = divmod(number, _ACROSS)
        at, title = (
            (36 + column * 186, _GUESSES_TOP + 30 + row * _GUESS_HEIGHT),
            f"Guess {number + 1}",
        )
        if number < len(history):
            turn = history[number]
            _map(canvas, at, 36, title, tiles(turn["move"]), marks(turn["answer"]))
        else:
            _map(canvas, at, 36, title, [None] * CELLS, _UNMARKED)
    return canvas.picture()


def _map(
    canvas: Canvas,
    at: Point,
    size: int,
    title: str,
    laid: Sequence[Tile | None],
    said: Sequence[str],
    dark: bool = False,
) -> None:
    canvas.text((at[0], at[1] - 14), title, 9 + size / 10, BOARD_INK, "lm")
    for cell, (tile, mark) in enumerate(zip(laid, said, strict=True)):
        left, top = at[0] + cell % ROW * size * _PITCH, at[1] + cell // ROW * size * _PITCH
        if tile is None:
            canvas.box((left, top, size, size), shade(26), size * 0.15)
            continue
        face, ink = ("#1b191f", "#f6eedb") if dark and mark == NOTHING else (_FACES[mark], INK)
        canvas.slab((left, top, size, size - 1), face, size * 0.15)
        _strokes(canvas, (left + size / 2, top + size / 2), size * 0.86 / 40, tile, ink)
        if mark != NOTHING:
            _badge(canvas, (left + size * 0.88, top + size * 0.12), size * 0.17, mark)


def _strokes(canvas: Canvas, at: Point, unit: float, tile: Tile, ink: str) -> None:
    """The arrowhead tells the four orientations apart. Points are complex, to be turned."""
    outlines = [[-16.5j, 6 - 9.5j, -6 - 9.5j]]
    for stroke in range(tile.kind):
        x = 6.6 * (stroke - (tile.kind - 1) / 2)
        outlines.append([x - 1.7 - 6j, x + 1.7 - 6j, x + 1.7 + 13j, x - 1.7 + 13j])
    turn = unit * 1j ** ORIENTATIONS.index(tile.orientation)
    for outline in outlines:
        points = (complex(*at) + point * turn for point in outline)
        canvas.polygon([(point.real, point.imag) for point in points], ink)


def _badge(canvas: Canvas, at: Point, radius: float, mark: str) -> None:
    fill, ink, rounding = ("#111", "#fff", 2) if mark == MASTER else ("#fff", "#111", radius)
    canvas.box((at[0] - radius, at[1] - radius, 2 * radius, 2 * radius), fill, rounding, ink)
    canvas.text(at, mark, radius * 1.4, ink, font=BOLD)
