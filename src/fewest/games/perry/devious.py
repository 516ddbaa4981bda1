"""The devious chooser of Master Perry: it gives the marks that leave the most secrets."""

from fractions import Fraction
from random import Random

from fewest.core.board import History
from fewest.games.perry.notation import tiles
from fewest.games.perry.rules import TileBoard
from fewest.games.perry.solver.kinds import Guess, Kinds, members, without
from fewest.games.perry.solver.values import PerryPosition


def evade(board: TileBoard, history: History, guess: str, random: Random) -> str:
    """Picks a layout from the largest group. A tile is a Master only if it can lie no other way."""
    standing, laid = PerryPosition.after(board, history), tiles(guess)
    cells = zip(laid, standing.cells, strict=True)
    groups = _groups(standing.kinds, tuple(tile.kind - 1 for tile, cell in cells if not cell.tile))
    # A tile that is found has one orientation fewer left.
    share = Fraction(max(1, board.orientations - 1), board.orientations)
    found = max(groups, key=lambda hits: (groups[hits][0] * share ** sum(hits), -sum(hits)))
    turns = [
        random.choice(untried.replace(tile.orientation, "") or untried)
        for tile, untried in zip(laid, standing.untried, strict=True)
    ]
    return standing.layout(groups[found][1], turns)


def _groups(kinds: Kinds, tried: Guess) -> dict[tuple[bool, ...], tuple[int, Guess]]:
    """Groups the layouts of kinds by which open cells the guess finds.

    Each group is given as its size and one of its layouts.
    """
    ways: dict[tuple[tuple[int, ...], tuple[bool, ...]], tuple[int, Guess]]
    ways = {(kinds.tiles, ()): (1, ())}
    for options, tried_here in zip(kinds.options, tried, strict=True):
        earlier, ways = ways, {}
        for (spare, hits), (count, example) in earlier.items():
            for kind in members(options):
                if spare[kind]:
                    key = without(spare, kind), (*hits, kind == tried_here)
                    ways[key] = count + ways.get(key, (0, ()))[0], (*example, kind)
    return {hits: group for (_, hits), group in ways.items()}
