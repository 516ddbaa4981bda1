"""The tutor of Master Perry: never try what a cell is known not to hold."""

from collections.abc import Callable

from fewest.core.messages import any_of, joined, tr, trn
from fewest.games.perry.kinds import Kinds, members
from fewest.games.perry.notation import COPIES, KINDS, MASTER, NOTHING, PERRY, marks, tiles
from fewest.games.perry.rules import PERRY_GAME, board_for, established
from fewest.games.perry.values import PerryPosition
from fewest.learn.exercises import Turns, Tutor
from fewest.learn.scene import Figure, OffMethod

OPTIONS = {"orientations": 2}
BOARD = board_for(PERRY_GAME.settle(OPTIONS))


def _tile(kind: int) -> str:
    return f"[{kind}n]"


TILES = tuple(map(_tile, KINDS))


def _possible(turns: Turns) -> dict[int, list[int]]:
    """For each open cell, counted from 1, the kinds that some layout puts there."""
    standing = PerryPosition.after(BOARD, turns)
    cells = [number for number, cell in enumerate(standing.cells, 1) if not cell.tile]
    options = ([kind + 1 for kind in members(bits)] for bits in standing.kinds.options)
    return dict(zip(cells, options, strict=True))


def _why_not(turns: Turns, cell: int, kind: int) -> str | None:
    """Why the open cell cannot hold that kind, if it cannot."""
    if kind in _possible(turns)[cell]:
        return None
    named = {"cell": cell, "tile": _tile(kind)}
    for number, turn in enumerate(turns, 1):
        if tiles(turn.move)[cell - 1].kind == kind:
            return tr(
                "Guess {number} tried {tile} in cell {cell}, and it earned nothing.",
                number=number,
                **named,
            )
    if sum(known.tile.kind == kind for known in established(turns) if known.tile) == COPIES:
        return tr("All three {tile} are found already, so cell {cell} cannot hold one.", **named)
    return tr(
        "Cell {cell} cannot hold {tile}: cells with fewer choices need all of those.", **named
    )


def cannot_hold(cell: int) -> Callable[[Turns, str], tuple[bool, str]]:
    def judge(turns: Turns, choice: str) -> tuple[bool, str]:
        if reason := _why_not(turns, cell, KINDS[TILES.index(choice)]):
            return True, reason
        return False, tr("Cell {cell} could still hold {tile}.", cell=cell, tile=choice)

    return judge


def must_hold(cell: int) -> Callable[[Turns, str], tuple[bool, str]]:
    def judge(turns: Turns, choice: str) -> tuple[bool, str]:
        if reason := _why_not(turns, cell, KINDS[TILES.index(choice)]):
            return False, reason
        return _possible(turns)[cell] == [KINDS[TILES.index(choice)]], (
            tr("Cell {cell} holds {tile}, though you never tried it there.", cell=cell, tile=choice)
        )

    return judge


def faulty_marks(secret: str, guess: str, answer: str) -> str:
    truth = marks(BOARD.answer(secret, guess))
    place = next(place for place, mark in enumerate(marks(answer)) if mark != truth[place])
    hidden, tried = (f"[{tiles(layout)[place]}]" for layout in (secret, guess))
    meanings = {
        MASTER: tr(
            "The guess has {tile} there, which is the right tile, turned the right way: a Master.",
            tile=tried,
        ),
        PERRY: tr(
            "The guess has {tile} there, which is the right tile, turned another way: a Perry.",
            tile=tried,
        ),
        NOTHING: tr(
            "The guess has {tile} there, which is another tile, so it earns nothing.", tile=tried
        ),
    }
    hides = tr("Cell {cell} hides {tile}.", cell=place + 1, tile=hidden)
    return joined([hides, meanings[truth[place]]])


def marks_explained(secret: str, guess: str) -> str:
    silent = marks(BOARD.answer(secret, guess)).count(NOTHING)
    return trn(
        "Just so. And the {count} cell with no mark has said what it is not.",
        "Just so. And the {count} cells with no mark have each said what they are not.",
        silent,
    )


def notes(turns: Turns) -> Figure:
    """Only the tiles tried in vain are crossed out: counting the rest is for the learner."""
    standing = PerryPosition.after(BOARD, turns)
    cells = [
        {
            "mark": cell.mark,
            "kinds": [cell.tile.kind] if cell.tile else sorted({*KINDS} - cell.wrong_kinds),
            "turns": list(untried),
        }
        for cell, untried in zip(standing.cells, standing.untried, strict=True)
    ]
    return Figure(standing.kinds.count(), {"cells": cells})


def _fitting_layout(turns: Turns) -> str:
    """Gives each open cell in turn the lowest kind that leaves a way to fill the rest."""
    standing = PerryPosition.after(BOARD, turns)
    kinds = standing.kinds
    for place in range(len(kinds.options)):
        options = list(kinds.options)
        options[place] = 1 << members(options[place])[0]
        kinds = Kinds(tuple(options), kinds.tiles).tightened()
    laid = tuple(members(options)[0] for options in kinds.options)
    return standing.layout(laid, [untried[0] for untried in standing.untried])


class Tracking(Tutor):
    def check(self, turns: Turns, move: str) -> None:
        cells = zip(established(turns), tiles(move), strict=True)
        for number, (cell, tile) in enumerate(cells, 1):
            if tile.orientation in cell.wrong_orientations:
                raise OffMethod(
                    tr(
                        "Cell {cell} was a Perry as {tile}, so turn it another way.",
                        cell=number,
                        tile=f"[{tile}]",
                    )
                )
            if not cell.tile and (reason := _why_not(turns, number, tile.kind)):
                raise OffMethod(reason)

    def advice(self, turns: Turns) -> tuple[str, str]:
        model, possible = _fitting_layout(turns), _possible(turns)
        if not turns:
            return tr("Nothing is known yet, so any layout is as good as another."), model
        if not possible:
            return tr("Every tile is found. Turn each Perry."), model
        cell = min(possible, key=lambda cell: len(possible[cell]))
        kinds = any_of(map(_tile, possible[cell]))
        tip = tr(
            "Start where there is least choice: cell {cell} can only hold {tiles}.",
            cell=cell,
            tiles=kinds,
        )
        return tip, model

    def remark(self, turns: Turns) -> str:
        if BOARD.is_solved(turns):
            return trn(
                "Twelve Masters in {count} guess.", "Twelve Masters in {count} guesses.", len(turns)
            )
        before, left = (
            PerryPosition.after(BOARD, some).kinds.count() for some in (turns[:-1], turns)
        )
        if left == 1:
            return tr("The tiles can now lie in only one way.")
        return trn(
            "Of {before} ways for the tiles to lie, {count} is left.",
            "Of {before} ways for the tiles to lie, {count} are left.",
            left,
            before=before,
        )

    def figure(self, turns: Turns) -> Figure | None:
        return notes(turns)
