"""The computer's three levels at Master Perry."""

from functools import partial
from random import Random

from fewest.core.board import History
from fewest.core.guessing_bots import guessing_bot, remembered
from fewest.games.perry.devious import evade
from fewest.games.perry.notation import MASTER, Tile, write
from fewest.games.perry.rules import TILE_SET, Cell, TileBoard, board_for, established
from fewest.games.perry.solver import book
from fewest.games.perry.solver.values import PerryPosition, best_kinds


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
    guess = book.look_up(kinds, standing.guesses, board.orientations) or best_kinds(standing)[1][0]
    piles: dict[int, list[int]] = {options: [] for options in kinds.options}
    for options, kind in zip(kinds.options, guess, strict=True):
        piles[options].insert(random.randint(0, len(piles[options])), kind)
    shuffled = tuple(piles[options].pop() for options in kinds.options)
    return standing.layout(shuffled, [random.choice(turns) for turns in standing.untried])


BOTS = {
    "easy": guessing_bot(board_for, partial(guess_from_memory, recall=0.6), evade),
    "medium": guessing_bot(board_for, partial(guess_from_memory, recall=0.9), evade),
    "hard": guessing_bot(board_for, guess_the_best, evade),
}
