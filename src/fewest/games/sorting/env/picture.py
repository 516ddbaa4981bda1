"""The Sorting game's sheet of paper."""

from collections.abc import Sequence
from math import ceil, comb

from PIL.Image import Image

from fewest.agents.canvas import INK, PAPER, PAPER_LINE, Canvas
from fewest.core.game import View
from fewest.core.text import counted
from fewest.games.sorting.env.wording import said
from fewest.games.sorting.notation import is_question

_COLUMN, _SIDE, _ANSWERS_TOP, _LINE = 72, 22, 206, 38
_ACCENT, _PEN, _WRONG = "#865208", "#1b3f8f", "#a3231b"
_TALLIED = 25


def draw(view: View, draft: Sequence[str]) -> Image:
    columns, history = view["columns"], view["history"]
    across = max(5, len(columns))
    width = across * _COLUMN + 2 * _SIDE
    canvas = Canvas(width, _ANSWERS_TOP + ceil(comb(len(columns), 2) / across) * _LINE + 14, PAPER)
    canvas.box((0, 0, width, 16), _ACCENT, 8)
    canvas.box((0, 8, width, 12), PAPER)
    values = view["secret"] or draft
    for place, column in enumerate(columns):
        x = width / 2 + (place - (len(columns) - 1) / 2) * _COLUMN
        if place:
            canvas.line([(x - _COLUMN / 2, 24), (x - _COLUMN / 2, 144)], PAPER_LINE)
        canvas.box((x - 27, 26, 54, 54), "#fff", 9, PAPER_LINE)
        canvas.text((x, 53), column, 28, INK)
        if place < len(values):
            canvas.token((x, 116), 24, values[place])
        else:
            canvas.disc((x, 116), 24, None, PAPER_LINE, 2)
            canvas.text((x, 116), "?", 16, "#62574a")
    canvas.line([(_SIDE, 156), (width - _SIDE, 156)], INK, 2)
    _tally(canvas, view["questions"])
    is_wrong = view["phase"] == "over" and not view["solved"]
    score = f"{'Right:' if view['solved'] else 'Worth'} {counted(view['worth'], 'point')}"
    score = f"{history[-1]['move']} is wrong" if is_wrong else score
    canvas.text((width - _SIDE, 180), score, 14, _WRONG if is_wrong else INK, "rm")
    # A repeated answer is written once, so the sheet has room for any game.
    answers = dict.fromkeys(said(turn) for turn in history if is_question(turn["move"]))
    for number, answer in enumerate(answers):
        left, top = _SIDE + number % across * _COLUMN, _ANSWERS_TOP + number // across * _LINE
        canvas.box((left + 2, top, _COLUMN - 4, _LINE - 6), "#fff", 6, PAPER_LINE)
        canvas.text((left + _COLUMN / 2, top + _LINE / 2 - 3), answer, 16, _PEN)
    return canvas.picture()


def _tally(canvas: Canvas, questions: int) -> None:
    label = "Tally" if questions <= _TALLIED else f"Tally: {questions}"
    canvas.text((_SIDE, 180), label, 14, INK, "lm")
    for mark in range(questions if questions <= _TALLIED else 0):
        x = _SIDE + 48 + mark // 5 * 30 + mark % 5 * 5
        stroke = [(x - 23, 186), (x - 2, 174)] if mark % 5 == 4 else [(x, 171), (x, 189)]
        canvas.line(stroke, _PEN, 2)
