"""The decoding board."""

from collections.abc import Sequence
from math import cos, pi, sin

from PIL.Image import Image

from fewest.core.game import View
from fewest.envs.canvas import BOARD_INK, BRASS, INK, PLATE, Canvas, Point, light, shade
from fewest.games.mastermind.notation import read_keys

_COLUMN, _ROW, _LEFT, _TOP, _KEY, _RADIUS = 56, 46, 36, 62, 16, 19


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Clockwise from the right, in whole turns."""
    angles = (2 * pi * (start + (end - start) * step / 24) for step in range(25))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _bar(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


_HEART = [(0, 8.5), *_arc(-4, -2.5, 4.4, 0.38, 0.94), *_arc(4, -2.5, 4.4, 0.56, 1.12)]
_STAR = [
    (reach * sin(pi * n / 5), -reach * cos(pi * n / 5)) for n, reach in enumerate([9.5, 4.3] * 5)
]
_BOLT = [(3, -10), (-6.5, 1.8), (-1, 1.8), (-3, 10), (6.5, -1.8), (1, -1.8)]

PEGS: dict[str, tuple[str, str, Sequence[Sequence[Point]]]] = {
    "red": ("#d3302f", "#fff", [_HEART]),
    "cyan": ("#3fcbe0", "#07323a", [[(0, -8.5), (8.5, 6), (-8.5, 6)]]),
    "green": ("#23904a", "#fff", [_bar(-2.6, -8, 2.6, 8), _bar(-8, -2.6, 8, 2.6)]),
    "yellow": ("#fbd034", "#463400", [_STAR]),
    "black": ("#232329", "#fff", [_bar(-6, -6, 6, 6)]),
    "white": ("#fbf9f2", "#2b2622", [_arc(0, 0, 8, 0, 1) + _arc(0, 0, 4.4, 1, 0)]),
    "blue": ("#2f58d8", "#fff", [_arc(0, 0, 8.5, 0.06, 0.79) + _arc(5, -3, 6.5, 0.67, 0.18)]),
    "orange": ("#f78c25", "#3d1d00", [_BOLT]),
    "purple": ("#8444c4", "#fff", [[(0, -9.5), (6.5, 0), (0, 9.5), (-6.5, 0)]]),
    "pink": ("#f9a8cd", "#54102f", [_bar(-8, -6, 8, -1.8), _bar(-8, 1.8, 8, 6)]),
}
"""Each colour's fill, and the ink and outlines of its symbol."""


def draw(view: View, draft: Sequence[str]) -> Image:
    history, span = view["history"], view["pegs"] * _COLUMN
    width = _LEFT + span + _KEY * ((view["pegs"] + 1) // 2) + 26
    material = "#2f4a5e" if "digits" in view["options"] else "#6a4126"
    canvas = Canvas(width, _TOP + view["rows"] * _ROW + 10, material)
    if view["secret"]:
        canvas.box((_LEFT, 10, span, _ROW), shade(30), 9)
        _code(canvas, view, 10 + _ROW / 2, view["secret"])
    else:
        canvas.slab((_LEFT, 10, span, _ROW - 4), BRASS, 9)
        for place in range(view["pegs"]):
            canvas.text((_LEFT + (place + 0.5) * _COLUMN, 31), "?", 22, "#4d3407")
    for row in range(view["rows"]):
        top, turn = _TOP + row * _ROW, history[row] if row < len(history) else None
        y, is_current = top + _ROW / 2, row == len(history) and view["phase"] != "over"
        canvas.line([(10, top), (width - 10, top)], shade(20))
        if is_current:
            canvas.box((8, top, width - 16, _ROW), shade(26), 9)
        canvas.text((22, y), str(row + 1), 12, BRASS if is_current else BOARD_INK)
        _code(canvas, view, y, turn["move"] if turn else draft if is_current else "")
        _keys(canvas, view["pegs"], (_LEFT + span + 6, y), turn and turn["answer"])
    return canvas.picture()


def _code(canvas: Canvas, view: View, y: float, symbols: Sequence[str]) -> None:
    for place in range(view["pegs"]):
        x = _LEFT + (place + 0.5) * _COLUMN
        if place >= len(symbols):
            canvas.disc((x, y + 1), 8, light(20))
            canvas.disc((x, y), 8, shade(75))
        elif (name := view["names"][view["symbols"].index(symbols[place])]) not in PEGS:
            canvas.token((x, y), _RADIUS, name)
        else:
            fill, ink, outlines = PEGS[name]
            canvas.peg((x, y), _RADIUS, fill)
            for outline in outlines:
                canvas.polygon([(x + 1.1 * dx, y + 1.1 * dy) for dx, dy in outline], ink)


def _keys(canvas: Canvas, pegs: int, at: Point, answer: str | None) -> None:
    (left, middle), across = at, (pegs + 1) // 2
    plate = left, middle - _KEY - 2, across * _KEY + 4, 2 * _KEY + 4
    canvas.box(plate, PLATE if answer else light(22), 6)
    black, white = read_keys(answer or "0,0")
    for key in range(pegs):
        x, y = left + 2 + (key % across + 0.5) * _KEY, middle + (key // across - 0.5) * _KEY
        if key < black:
            canvas.disc((x, y), 6.5, "#17151a")
        elif key < black + white:
            canvas.polygon([(x, y - 7.5), (x + 7.5, y), (x, y + 7.5), (x - 7.5, y)], "#fff", INK)
        else:
            canvas.disc((x, y), 2, shade(30))
