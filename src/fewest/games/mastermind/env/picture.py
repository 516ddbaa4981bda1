"""The decoding board."""

from collections.abc import Sequence

from PIL.Image import Image

from fewest.agents.canvas import BOARD_INK, BRASS, INK, PLATE, Canvas, Point, light, shade
from fewest.core.game import View
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.paper.pegs import PEG_STYLES as LOOKS
from fewest.paper.pdf.tokens import RADIUS

_COLUMN, _ROW, _LEFT, _TOP, _KEY, _RADIUS = 56, 46, 36, 62, 16, 19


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
        elif (name := view["names"][view["symbols"].index(symbols[place])]) not in LOOKS:
            canvas.token((x, y), _RADIUS, name)
        else:
            look = LOOKS[name]
            canvas.peg((x, y), _RADIUS, look.fill)
            canvas.symbol((x, y), _RADIUS, look.symbol, _RADIUS / RADIUS, look.ink)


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
