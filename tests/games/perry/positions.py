"""Seeded games for the tests."""

from random import Random

from fewest.core.board import History, Turn
from fewest.games.perry.notation import MASTER, Tile, write
from fewest.games.perry.rules import TILE_SET, TileBoard, established


def any_legal_guess(board: TileBoard, turns: History, random: Random) -> str:
    """Retries kinds and orientations as often as chance has it."""
    cells, loose = established(turns), list(TILE_SET)
    for tile in filter(None, (cell.tile for cell in cells)):
        loose.remove(tile.kind)
    random.shuffle(loose)
    kinds = [cell.tile.kind if cell.tile else loose.pop() for cell in cells]
    return write(
        cell.tile if cell.mark == MASTER else Tile(kind, random.choice(board.turns))
        for cell, kind in zip(cells, kinds, strict=True)
    )


def careless_game(board: TileBoard, secret: str, length: int, random: Random) -> list[Turn]:
    turns: list[Turn] = []
    while len(turns) < length and not board.is_over(turns):
        guess = any_legal_guess(board, turns, random)
        turns.append(Turn(guess, board.answer(secret, guess)))
    return turns
