"""A position of Master Perry, put into numbers, pictures and words."""

from collections import Counter
from collections.abc import Hashable
from itertools import product
from math import prod
from typing import Any

from fewest.coach.advice import Advice, Position
from fewest.coach.currency import Currency, percent
from fewest.coach.study import Cost, Group, MoveRemark, Study, ordinal
from fewest.core.options import either
from fewest.core.text import counted
from fewest.games.perry import values
from fewest.games.perry.advice import hint
from fewest.games.perry.answers import check_turns
from fewest.games.perry.kinds import members, without
from fewest.games.perry.notation import NOTHING, PERRY, marks, tiles
from fewest.games.perry.rules import board_for
from fewest.games.perry.values import PerryPosition

CHANCE = Currency(
    "chance",
    inaccuracy=0.01,
    mistake=0.08,
    notable_luck=0.08,
    factor=100,
    unit="%",
    decimals=1,
    precise_decimals=2,
    remaining_title=None,
    axis_title="% chance to win",
    optimum_suffix=" found",
    balance="Chance to win: {par} at par − {loss} lost {luck} = {remaining}",
    more_is_better=True,
)

_DIRECTIONS = {"n": "north", "e": "east", "s": "south", "w": "west"}


class TileStudy(Study):
    currency = CHANCE
    secret_word = "layout"
    left_note = " (not counting how the tiles are turned)"

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.board = board = board_for(position.options)
        check_turns(board, position.turns)
        self._standing = PerryPosition.after(board, position.turns, position.engine)
        places = [place for place, cell in enumerate(self._standing.cells) if not cell.tile]
        self._open = {
            place: [kind + 1 for kind in members(options)]
            for place, options in zip(places, self._standing.kinds.options, strict=True)
        }
        """The kinds that each open cell may hold."""
        self.left = self._standing.kinds.count()
        if board.orientations > 1:
            self.caveat = "A layout says which tile lies in each cell, but not how it is turned."

    def tally(self) -> str:
        ways = prod(map(len, self._standing.untried))
        if ways == 1:
            return super().tally()
        if self.left == 1:
            return f"1 layout is still possible, but its tiles can be turned in {ways:,} ways."
        return (
            f"{counted(self.left, 'layout')} are still possible, "
            f"and the tiles of each can be turned in {ways:,} ways."
        )

    def advice(self, seconds: float) -> Advice:
        return hint(self.position, "expected", seconds)

    def outlook(self, advice: Advice) -> str:
        return f"{self.tally()} Best play wins {percent(advice.win or 0.0)} of games from here."

    def cost(self, advice: Advice) -> Cost:
        return Cost(-(advice.win or 0.0), None, advice.exact)

    def cost_with(self, move: str, seconds: float) -> Cost:
        return Cost(-float(values.guess_chance(self._standing, move)), None, True)

    def step(self, move: str) -> int:
        return 0

    def share_kept(self, move: str, best: Cost, played: Cost) -> float:
        return played.mean / best.mean if best.mean else 1.0

    def secrets(self) -> list[str]:
        """Layouts of kinds, each turned the first way that is still possible."""
        kinds, turns = self._standing.kinds, [ways[0] for ways in self._standing.untried]
        fitting = (
            guess
            for guess in product(*map(members, kinds.options))
            if all(guess.count(kind) == count for kind, count in enumerate(kinds.tiles))
        )
        return [self._standing.layout(guess, turns) for guess in fitting]

    def split(self, move: str) -> list[Group]:
        """Groups the layouts by how many more tiles the guess would find."""
        laid, ways = tiles(move), Counter({(self._standing.kinds.tiles, 0): 1})
        for place, kinds in self._open.items():
            earlier, ways = ways, Counter()
            for (spare, found), layouts in earlier.items():
                for kind in (kind for kind in kinds if spare[kind - 1]):
                    ways[without(spare, kind - 1), found + (kind == laid[place].kind)] += layouts
        return [Group(str(found), layouts) for (_, found), layouts in sorted(ways.items())]

    def group_of(self, move: str, answer: str) -> str:
        return str(sum(marks(answer)[place] != NOTHING for place in self._open))

    def picture(self) -> dict[str, Any]:
        """For each cell, the kinds and the orientations that it may still have."""
        cells = zip(self._standing.cells, self._standing.untried, strict=True)
        return {
            "cells": [
                {
                    "mark": cell.mark,
                    "kinds": [cell.tile.kind] if cell.tile else self._open[place],
                    "turns": list(turns),
                }
                for place, (cell, turns) in enumerate(cells)
            ]
        }

    def certainties(self) -> dict[Hashable, str]:
        cells, untried, found = self._standing.cells, self._standing.untried, []
        for place in sorted(self._open, key=lambda place: len(self._open[place])):
            kinds = either([str(kind) for kind in self._open[place]])
            strokes = "stroke" if kinds == "1" else "strokes"
            found.append(f"Cell {place + 1} can only hold a tile with {kinds} {strokes}.")
        turning = [place for place, cell in enumerate(cells) if cell.mark == PERRY]
        for place in sorted(turning, key=lambda place: len(untried[place])):
            ways = either([_DIRECTIONS[way] for way in untried[place]])
            found.append(f"Cell {place + 1} must point {ways}.")
        return {text: text for text in found}

    def tip(self) -> str:
        if not self.position.turns:
            return "Every cell is alike so far, so any first guess is as good as another."
        return next(iter(self.certainties().values()), "Every tile has been a Master once.")

    def tells_nothing(self, move: str) -> bool:
        known = zip(tiles(move), self.picture()["cells"], strict=True)
        return all(
            tile.kind not in cell["kinds"]
            or (
                len(cell["kinds"]) == 1
                and (len(cell["turns"]) == 1 or tile.orientation not in cell["turns"])
            )
            for tile, cell in known
        )

    def objection(self, move: str) -> MoveRemark | None:
        for place, tile in enumerate(tiles(move)):
            is_open = place in self._open
            for number, turn in enumerate(self.position.turns):
                tried, mark = tiles(turn.move)[place], marks(turn.answer)[place]
                earlier = f"Your {ordinal(number)} guess already"
                if is_open and tried.kind == tile.kind:
                    text = f"{earlier} ruled out the {tile.kind}-stroke tile in cell {place + 1}."
                    return MoveRemark(text, "retried-tile")
                if mark == PERRY and tried == tile:
                    way = _DIRECTIONS[tile.orientation]
                    text = f"{earlier} showed that cell {place + 1} does not point {way}."
                    return MoveRemark(text, "retried-turn")
        return None
