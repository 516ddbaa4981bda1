"""At a real board one answer is entered wrongly, and the helper must lead back to it."""

import re
from random import Random

import pytest

import fewest
from fewest import games
from fewest.api import guessing_coach
from fewest.coach.advice import Contradiction, Position
from fewest.coach.board_helper import help_at_a_board
from fewest.core.board import Turn
from tests.coach.brute_force import KNOWLEDGE

pytestmark = pytest.mark.slow

SECONDS = 0.05
GAMES = {"mastermind": 40, "bulls-and-cows": 10, "sorting": 40, "perry": 60}


def spoiled(name, board, move, answer, random):
    if name == "sorting":
        return move.replace(answer, "")
    if name == "perry":
        cell = random.choice([place for place, sign in enumerate(answer) if sign != "/"])
        return answer[:cell] + random.choice("-PM".replace(answer[cell], "")) + answer[cell + 1 :]
    others = {board.answer(secret, move) for secret in board.secrets()} - {answer, "4,0"}
    return random.choice(sorted(others))


def follow_the_helper(name, seed):
    """Plays on until the helper objects or the game ends. Also gives the true turns."""
    game, random = games.game(name), Random(seed)
    options = game.settle({})
    board = game.board(options)
    secret, slip = board.random_secret(random), random.randrange(3)
    entered, true = [], []
    while True:
        helped = help_at_a_board(
            guessing_coach(name), Position(name, options, tuple(entered)), SECONDS
        )
        if helped.problem or not (move := helped.advice.move):
            return helped, true, slip
        if name == "sorting" and len(true) > slip and random.random() < 0.5:
            move = "".join(random.sample("ABCDE", 2))  # The advice alone never checks an answer.
        answer = board.answer(secret, move)
        true.append(Turn(move, answer))
        if len(entered) == slip and not board.is_solved(true):
            answer = spoiled(name, board, move, answer, random)
        entered.append(Turn(move, answer))


@pytest.mark.parametrize("name", GAMES)
def test_the_true_row_is_a_suspect_and_correcting_it_is_accepted(name):
    options, noticed = games.game(name).settle({}), 0
    for seed in range(GAMES[name]):
        helped, true, slip = follow_the_helper(name, seed)
        if not helped.problem:
            continue
        noticed += 1
        assert slip + 1 in [suspect.turn for suspect in helped.suspects]
        corrected = Position(name, options, tuple(true))
        assert help_at_a_board(guessing_coach(name), corrected, SECONDS).problem is None

        known = KNOWLEDGE[name](games.game(name).board(options), helped.turns)
        accused = re.findall(r"\d+", re.split("contradict|is impossible", helped.problem)[0])
        assert known.only(int(number) - 1 for number in accused).count == 0
        for suspect in helped.suspects:
            turns = list(helped.turns)
            turns[suspect.turn - 1] = Turn(turns[suspect.turn - 1].move, suspect.answers[0])
            assert type(known)(known.board, turns).count > 0
    assert noticed >= GAMES[name] / 5


def test_a_missed_perry_is_found_although_the_next_guess_moved_that_tile():
    board = games.game("perry").board(games.game("perry").settle({}))
    secret, first = "1w3s4e1e/3w4w2w2e/1e3e4w2n", fewest.hint("perry").move
    missed = "----/----/--P-"
    second = fewest.hint("perry", [f"{first}={missed}"]).move
    true = [f"{move}={board.answer(secret, move)}" for move in (first, second)]
    assert true[0] == f"{first}=P---/----/--P-"
    with pytest.raises(Contradiction) as raised:
        fewest.hint("perry", [f"{first}={missed}", true[1]])
    assert 1 in [suspect.turn for suspect in raised.value.suspects]
    assert fewest.hint("perry", true).move.startswith("1")
