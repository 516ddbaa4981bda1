"""A position of Master Perry, put into numbers, pictures and words."""

from collections import Counter
from collections.abc import Hashable
from itertools import product
from math import prod
from typing import Any

from fewest.coach.advice import Advice, Position
from fewest.coach.currency import Currency, percent
from fewest.coach.study import Cost, Group, MoveRemark, Study
from fewest.coach.wording import Wording
from fewest.core.messages import any_of, joined, tr, trc, trn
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
    more_is_better=True,
)

_DIRECTIONS = {
    # Translators: It follows "must point" or "does not point", so include any preposition.
    "n": trc("the way that a tile points", "north"),
    "e": trc("the way that a tile points", "east"),
    "s": trc("the way that a tile points", "south"),
    "w": trc("the way that a tile points", "west"),
}


class TileWording(Wording):
    """The remarks on a move are in `coach.py`, since they speak of chances."""

    def tally(self, left: int) -> str:
        return trn("{count} layout is still possible.", "{count} layouts are still possible.", left)

    def what_is_counted(self) -> str:
        return tr("What is left is counted in layouts.")

    def balance(self, used: int, remaining: str, is_done: bool, par: str, changes: str) -> str:
        # Translators: {changes} is like "− 2.0% lost + 31.5% by good luck".
        return tr(
            "Chance to win: {par} at par {changes} = {result}",
            par=par,
            changes=changes,
            result=remaining,
        )


class TileStudy(Study):
    currency = CHANCE
    wording = TileWording()
    left_note = tr("(not counting how the tiles are turned)")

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
            self.caveat = tr(
                "A layout says which tile lies in each cell, but not how it is turned."
            )

    def tally(self) -> str:
        ways = prod(map(len, self._standing.untried))
        if ways == 1:
            return super().tally()
        if self.left == 1:
            return trn(
                "1 layout is still possible, but its tiles can be turned in {count} way.",
                "1 layout is still possible, but its tiles can be turned in {count} ways.",
                ways,
            )
        # Translators: {ways} is at least 2.
        return trn(
            "{count} layout is still possible, and the tiles of each can be turned in {ways} ways.",
            "{count} layouts are still possible, "
            "and the tiles of each can be turned in {ways} ways.",
            self.left,
            ways=ways,
        )

    def advice(self, seconds: float) -> Advice:
        return hint(self.position, "expected", seconds)

    def outlook(self, advice: Advice) -> str:
        # Translators: {share} is a percentage, or words such as "less than 0.1%".
        wins = tr("Best play wins {share} of games from here.", share=percent(advice.win or 0.0))
        return joined([self.tally(), wins])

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
            kinds = self._open[place]
            # Translators: {kinds} is like "1" or "1, 2 or 4". Its last number chooses the form.
            fact = trn(
                "Cell {cell} can only hold a tile with {kinds} stroke.",
                "Cell {cell} can only hold a tile with {kinds} strokes.",
                kinds[-1],
                cell=place + 1,
                kinds=any_of(kinds),
            )
            found.append(fact)
        turning = [place for place, cell in enumerate(cells) if cell.mark == PERRY]
        for place in sorted(turning, key=lambda place: len(untried[place])):
            ways = any_of(_DIRECTIONS[way] for way in untried[place])
            found.append(tr("Cell {cell} must point {ways}.", cell=place + 1, ways=ways))
        return {text: text for text in found}

    def tip(self) -> str:
        if not self.position.turns:
            return tr("Every cell is alike so far, so any first guess is as good as another.")
        return next(iter(self.certainties().values()), tr("Every tile has been a Master once."))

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
            for number, turn in enumerate(self.position.turns, 1):
                tried, mark = tiles(turn.move)[place], marks(turn.answer)[place]
                where = {"number": number, "cell": place + 1}
                if is_open and tried.kind == tile.kind:
                    text = trn(
                        "Guess {number} already ruled out the {count}-stroke tile in cell {cell}.",
                        "Guess {number} already ruled out the {count}-stroke tile in cell {cell}.",
                        tile.kind,
                        **where,
                    )
                    return MoveRemark(text, "retried-tile")
                if mark == PERRY and tried == tile:
                    text = tr(
                        "Guess {number} already showed that cell {cell} does not point {way}.",
                        way=_DIRECTIONS[tile.orientation],
                        **where,
                    )
                    return MoveRemark(text, "retried-turn")
        return None
