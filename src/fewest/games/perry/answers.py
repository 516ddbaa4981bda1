"""Checks that the turns of a game can all be true, and finds which answer could be mistaken."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import islice

from fewest.coach.advice import Contradiction, Suspect
from fewest.coach.contradictions import accusation, clashing, refuse_turns_after_the_end
from fewest.core.board import History
from fewest.core.messages import all_of, tr, trn
from fewest.games.perry.kinds import ANY_KIND, Kinds, members
from fewest.games.perry.notation import (
    CELLS,
    COPIES,
    KINDS,
    MASTER,
    NOTHING,
    PERRY,
    Tile,
    marks,
    tiles,
    write,
)
from fewest.games.perry.rules import TileBoard, mark

ANSWERS_LISTED = 50

Possible = list[frozenset[Tile]]
"""For each cell, the tiles that would give its marks."""


def check_turns(board: TileBoard, turns: History) -> None:
    """Raises `Contradiction` if no secret gives these answers.

    A guess that moves an established tile is accepted. At a real board that follows from a mark
    that somebody missed, and the answer to such a guess is as informative as any other.
    """
    refuse_turns_after_the_end(board, turns)

    def fit(some: History) -> bool:
        return _kinds(_possible(board, some)).shortage() is None

    if not fit(turns):
        places = clashing(turns, fit)
        kinds = _kinds(_possible(board, [turns[place] for place in places]))
        suspects = [
            Suspect(place + 1, answers)
            for place in range(len(turns))
            if (answers := tuple(islice(_answers_that_fit(board, turns, place), ANSWERS_LISTED)))
        ]
        raise Contradiction(_complaint(kinds, accusation(places)), suspects)


@cache
def _giving(orientations: str, tried: Tile, given: str) -> frozenset[Tile]:
    hidden = (Tile(kind, turn) for kind in KINDS for turn in orientations)
    return frozenset(tile for tile in hidden if mark(tile, tried) == given)


def _possible(board: TileBoard, turns: History) -> Possible:
    possible = [frozenset(Tile(kind, turn) for kind in KINDS for turn in board.turns)] * CELLS
    for guess, answer in turns:
        for cell, (tried, given) in enumerate(zip(tiles(guess), marks(answer), strict=True)):
            possible[cell] &= _giving(board.turns, tried, given)
    return possible


def _kinds(possible: Possible) -> Kinds:
    options = tuple(sum({1 << tile.kind - 1 for tile in cell}) for cell in possible)
    return Kinds(options, (COPIES,) * len(KINDS))


def _complaint(kinds: Kinds, accused: str) -> str:
    short = kinds.shortage() or 0
    cells = [cell + 1 for cell in kinds.confined_to(short)]
    named = {"accusation": accused, "cells": all_of(cells)}
    match [kind + 1 for kind in members(short)]:
        case []:
            # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
            return tr(
                "{accusation}: no tile gives the marks of cell {cell}.", cell=cells[0], **named
            )
        case [strokes]:
            # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
            return trn(
                "{accusation}: cells {cells} each need a {count}-stroke tile, and there are only "
                "3.",
                "{accusation}: cells {cells} each need a {count}-stroke tile, and there are only "
                "3.",
                strokes,
                **named,
            )
        case [fewer, more]:
            # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
            return tr(
                "{accusation}: cells {cells} each need a {fewer}-stroke or {more}-stroke tile, "
                "and there are only 6.",
                fewer=fewer,
                more=more,
                **named,
            )
    (homeless,) = members(ANY_KIND & ~short)
    # Translators: {accusation} is a clause, such as "Turns 1 and 3 contradict each other".
    return trn(
        "{accusation}: fewer than 3 cells are left for the {count}-stroke tiles.",
        "{accusation}: fewer than 3 cells are left for the {count}-stroke tiles.",
        homeless + 1,
        **named,
    )


def _answers_that_fit(board: TileBoard, turns: History, place: int) -> Iterator[str]:
    """What the answer at this place could have been, those with the fewest changed marks first."""
    others = _possible(board, [*turns[:place], *turns[place + 1 :]])
    given = marks(turns[place].answer)
    laid = tiles(turns[place].move)
    choices = [_marks_that_fit(board, laid[cell], others[cell]) for cell in range(CELLS)]
    forced = [given[cell] not in choices[cell] for cell in range(CELLS)]
    # Answers grow a cell at a time, each queued by the changes it has and those it cannot avoid.
    queue = [(sum(forced), 0, "")]
    while queue:
        changes, _, start = heappop(queue)
        cell = len(start)
        settled = [choices[c][sign] for c, sign in enumerate(start)]
        unsettled = [frozenset().union(*signs.values()) for signs in choices[cell:]]
        if _kinds(settled + unsettled).shortage() is not None:
            continue
        if cell < CELLS:
            for sign in choices[cell]:
                chosen = sign != given[cell] and not forced[cell]
                heappush(queue, (changes + chosen, -cell - 1, start + sign))
        elif start != MASTER * CELLS or place == len(turns) - 1:
            yield write(start)


def _marks_that_fit(
    board: TileBoard, tried: Tile, possible: frozenset[Tile]
) -> dict[str, frozenset[Tile]]:
    """A cell's marks that the other turns allow, each with the tiles that would give it."""
    signs = (NOTHING, PERRY, MASTER)
    giving = {sign: possible & _giving(board.turns, tried, sign) for sign in signs}
    return {sign: hidden for sign, hidden in giving.items() if hidden}
