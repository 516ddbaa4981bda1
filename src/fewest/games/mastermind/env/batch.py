"""Many games of Mastermind, or of Bulls and Cows, at once."""

import numpy as np

from fewest.agents.batch import Endings, GameBatch
from fewest.agents.encoding import IntArray
from fewest.games.mastermind.env import hard_mode
from fewest.games.mastermind.env.encoding import MastermindEncoding
from fewest.games.mastermind.env.scoring import keys


class MastermindBatch(GameBatch):
    def __init__(self, encoding: MastermindEncoding, count: int) -> None:
        super().__init__(encoding, count)
        self._board, self._win = encoding.board, encoding.key_numbers(encoding.board.win)
        self._used = np.zeros(count, np.intp)
        self._masks_vary |= self._board.hard_mode

    def start(self, games: IntArray, secrets: IntArray) -> None:
        super().start(games, secrets)
        self._used[games] = 0

    def play(self, games: IntArray, actions: IntArray) -> Endings:
        board, row = self._board, self._used[games]
        guesses, whole = self._extend_codes(games, actions)
        self.observations[games, row, : board.pegs] = guesses
        answered, row, guesses = games[whole], row[whole], guesses.compress(whole, axis=0)
        answers = keys(board, self._secrets.take(answered, axis=0), guesses)
        self.observations[answered, row, board.pegs :] = answers
        self._used[answered] = row + 1
        if board.hard_mode and self.codes.by_piece:
            self._search_masks(games)
        elif board.hard_mode:
            every = keys(board, self.codes.numbered[:, None], guesses[None])
            self._allowed[answered] &= (every == answers).all(axis=2).T
        won = (answers == self._win).all(axis=1)
        over = won | (row + 1 == board.rows)
        return Endings(answered[over], won[over], (won * (board.rows - row))[over])

    def _search_masks(self, games: IntArray) -> None:
        for game in games.tolist():
            played = self.observations[game, : self._used[game]]
            draft = tuple(self._drafts[game, : self._filled[game]] - 1)
            self._allowed[game] = hard_mode.allowed(self._board, self.codes, played, draft)
