"""The computer's three levels at Master Perry, and the devious chooser."""

from fractions import Fraction
from functools import partial
from random import Random

from fewest.core.board import History
from fewest.core.game import Effort
from fewest.core.guessing_bots import guessing_bot, remembered
from fewest.games.perry import hard_book
from fewest.games.perry.kinds import Guess, Kinds, members, without
from fewest.games.perry.notation import MASTER, Tile, tiles, write
from fewest.games.perry.rules import TILE_SET, Cell, TileBoard, board_for, established
from fewest.games.perry.values import PerryPosition, best_kinds


def guess_from_memory(board: TileBoard, history: History, random: Random, recall: float) -> str:
    """A layout that fits the answers which the player has not forgotten.

    The last answer is never forgotten, and it shows every established cell.
    """
    cells = established(remembered(history, recall, random))
    loose = list(TILE_SET)
    for cell in cells:
        if cell.tile:
            loose.remove(cell.tile.kind)
    open_cells = [cell for cell in cells if not cell.tile]
    random.shuffle(loose)
    while any(kind in cell.wrong_kinds for cell, kind in zip(open_cells, loose, strict=True)):
        random.shuffle(loose)
    dealt = iter(loose)
    return write(
        _turned(board, cell, cell.tile.kind if cell.tile else next(dealt), random) for cell in cells
    )


def _turned(board: TileBoard, cell: Cell, kind: int, random: Random) -> Tile:
    if cell.tile and cell.mark == MASTER:
        return cell.tile
    return Tile(kind, random.choice([t for t in board.turns if t not in cell.wrong_orientations]))


def guess_the_best(board: TileBoard, history: History, random: Random) -> str:
    """A guess with the best chance to win, drawn from among those that are alike."""
    standing = PerryPosition.after(board, history)
    kinds = standing.kinds
    in_book = hard_book.look_up(kinds, standing.guesses, board.orientations)
    guess = in_book or best_kinds(standing)[1][0]
    piles: dict[int, list[int]] = {options: [] for options in kinds.options}
    for options, kind in zip(kinds.options, guess, strict=True):
        piles[options].insert(random.randint(0, len(piles[options])), kind)
    shuffled = tuple(piles[options].pop() for options in kinds.options)
    return standing.layout(shuffled, [random.choice(turns) for turns in standing.untried])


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


def _seek_effort(board: TileBoard) -> Effort:
    return "light" if board.guesses == hard_book.BOOK_GUESSES else "short"


_bot = partial(guessing_bot, board_for, evade=evade, evade_effort=lambda _: "short")

BOTS = {
    "easy": _bot(partial(guess_from_memory, recall=0.6)),
    "medium": _bot(partial(guess_from_memory, recall=0.9)),
    "hard": _bot(guess_the_best, seek_effort=_seek_effort),
}
