import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from fewest.coach.advice import Position, Task
from fewest.games.perry import advice
from fewest.games.perry.coach import COACHES
from fewest.games.perry.plain import book
from fewest.games.perry.rules import PERRY_GAME, board_for
from tests.games.perry.positions import careless_game

pytestmark = pytest.mark.slow

EVERYTHING = """
import json, random, sys
import fewest
from fewest.games.perry.coach import COACHES

rules, luck, exact = fewest.game("perry"), random.Random(0), []
for level, options in (("easy", {}), ("hard", {"guesses": 4}), ("easy", {"orientations": 2})):
    state = rules.start(options)
    while seats := rules.to_move(state):
        move = fewest.bot("perry", level)(rules.view(state, seats[0]), luck)
        state = rules.play(state, seats[0], move)
    exact.append(COACHES[0].review(state, 1).exact)
    exact.append(fewest.hint("perry", ["=".join(state.histories[1][0])], **options).exact)
print(json.dumps([exact, sorted({"numpy", "numba"} & set(sys.modules))]))
"""


def test_hints_reviews_and_the_hard_player_import_neither_numpy_nor_numba():
    done = subprocess.run([sys.executable, "-c", EVERYTHING], capture_output=True, check=True)
    assert json.loads(done.stdout) == [[True] * 6, []]


@pytest.mark.parametrize(
    ("orientations", "guesses"), [(4, 6), (4, 5), (4, 7), (2, 4), (2, 6), (1, 3), (1, 1)]
)
def test_the_engines_give_the_same_hints_and_reviews(orientations, guesses):
    options = PERRY_GAME.settle({"orientations": orientations, "guesses": guesses})
    board, random = board_for(options), Random(orientations * guesses)
    turns = careless_game(board, board.random_secret(random), guesses, random)
    plain = Position("perry", options, tuple(turns), "plain")
    compiled = replace(plain, engine="compiled")
    for played in range(len(turns)):
        hints = {advice.hint(each.before(played), "expected", None) for each in (plain, compiled)}
        assert len(hints) == 1
    assert COACHES[0].review_position(plain) == COACHES[0].review_position(compiled)


def test_the_plain_engine_solves_the_game_by_search_and_not_from_its_book(monkeypatch):
    monkeypatch.delattr(book, "look_up")
    task = Task({"guesses": 2}, "optimal", engine="plain")
    assert advice.solve(task) == advice.solve(replace(task, engine="compiled"))
