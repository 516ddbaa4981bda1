"""Runs `fewest`, but deals SortingCasino from a file: `stacked_deck.py FILE serve ...`."""

import runpy
import sys
from pathlib import Path

from fewest.games.casino.rules import CasinoGame


def stack_the_deck(cards: Path) -> None:
    honest = CasinoGame.house_move

    def house_move(game, state, random):
        if state.phase == "deal":
            return f"deal {cards.read_text(encoding='utf-8')}"
        return honest(game, state, random)

    CasinoGame.house_move = house_move  # type: ignore[method-assign]


if __name__ == "__main__":
    stack_the_deck(Path(sys.argv.pop(1)))
    runpy.run_module("fewest", run_name="__main__")
