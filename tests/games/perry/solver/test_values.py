from fractions import Fraction
from random import Random

import pytest

from fewest.core.board import Turn
from fewest.games.perry import values
from fewest.games.perry.notation import tiles
from fewest.games.perry.rules import TileBoard
from fewest.games.perry.values import PerryPosition
from tests.games.perry.positions import any_legal_guess, careless_game

GUESS = "1n1n1n2n/2n2n3n3n/3n4n4n4n"


@pytest.mark.parametrize("seed", range(40))
def test_the_best_guesses_are_legal_and_no_guess_does_better(seed):
    random = Random(seed)
    board = TileBoard(random.choice([1, 2, 4, 4]), random.randint(2, 8))
    turns = careless_game(board, board.random_secret(random), seed % board.guesses, random)
    position = PerryPosition.after(board, turns)
    chance, best = values.chance(position), values.best_guesses(position, 50)
    assert len(set(best)) == len(best) > 0
    for guess in (best[0], best[-1]):
        board.check_move(turns, board.read_move(guess))
        assert values.guess_chance(position, guess) == chance
    assert values.guess_chance(position, any_legal_guess(board, turns, random)) <= chance


@pytest.mark.parametrize("seed", range(12))
def test_a_guess_is_worth_the_mean_of_the_positions_it_can_lead_to(seed):
    random, board = Random(seed), TileBoard(4, 4)
    # Nine Masters, a Perry, and two cells that can only be each other's.
    turns = [Turn(GUESS, "MM--/MMMM/MMMP")]
    guess = any_legal_guess(board, turns, random)
    secrets = [f"1n1n2{a}1{b}/2n2n3n3n/3n4n4n4{c}" for a in "nesw" for b in "nesw" for c in "esw"]
    after = [
        PerryPosition.after(board, [*turns, Turn(guess, board.answer(s, guess))]) for s in secrets
    ]
    mean = sum(map(values.chance, after)) / len(secrets)
    assert values.guess_chance(PerryPosition.after(board, turns), guess) == mean


def test_an_orientation_tried_twice_wastes_a_try():
    position = PerryPosition.after(TileBoard(4, 3), [Turn(GUESS, "MMMM/MMMM/MMMP")])
    assert values.chance(position) == Fraction(2, 3)
    assert values.guess_chance(position, GUESS) == Fraction(1, 3)
    assert [tiles(guess)[11].orientation for guess in values.best_guesses(position, 50)] == [*"esw"]
