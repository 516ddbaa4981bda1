import subprocess
import sys
from math import sqrt
from random import Random

import pytest

import fewest
from fewest.games.perry import values
from fewest.games.perry.rules import PERRY_GAME, TileBoard
from fewest.games.perry.values import PerryPosition

pytestmark = pytest.mark.slow


def play(level, random, **options):
    state = PERRY_GAME.start(options)
    state = PERRY_GAME.play(state, 0, state.board.random_secret(random))
    while PERRY_GAME.to_move(state):
        guess = fewest.bot("perry", level)(PERRY_GAME.view(state, 1), random)
        state = PERRY_GAME.play(state, 1, guess)
    return state


def share_won(level, games, **options):
    random = Random(0)
    ends = (play(level, random, **options) for _ in range(games))
    return sum(PERRY_GAME.winners(end) == (1,) for end in ends) / games


def test_hard_wins_as_often_as_the_solver_says_and_the_other_levels_less():
    chance, games = float(fewest.solve("perry").win), 1000
    hard = share_won("hard", games)
    assert abs(hard - chance) < 3 * sqrt(chance * (1 - chance) / games)
    assert share_won("easy", 400) < share_won("medium", 400) < hard


@pytest.mark.parametrize(("orientations", "guesses"), [(1, 4), (2, 5), (4, 7)])
def test_hard_never_loses_a_game_that_skill_can_always_win(orientations, guesses):
    assert share_won("hard", 100, orientations=orientations, guesses=guesses) == 1


@pytest.mark.parametrize(("orientations", "guesses"), [(4, 6), (4, 4), (2, 4), (1, 2)])
def test_every_guess_of_hard_has_the_best_chance(orientations, guesses):
    random, board = Random(1), TileBoard(orientations, guesses)
    for _ in range(20):
        turns = play("hard", random, orientations=orientations, guesses=guesses).histories[1]
        for place, turn in enumerate(turns):
            standing = PerryPosition.after(board, turns[:place])
            assert values.guess_chance(standing, turn.move) == values.chance(standing)


def test_with_six_guesses_hard_needs_nothing_compiled():
    code = (
        "import sys, random, fewest\n"
        "rules, hard, luck = fewest.game('perry'), fewest.bot('perry', 'hard'), random.Random(0)\n"
        "for orientations in (1, 2, 4) * 60:\n"
        "    state = rules.start({'orientations': orientations})\n"
        "    while seats := rules.to_move(state):\n"
        "        state = rules.play(state, seats[0], hard(rules.view(state, seats[0]), luck))\n"
        "sys.exit('numpy' in sys.modules or 'numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
