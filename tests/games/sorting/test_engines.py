"""Which engine does the work, and what is left when NumPy and Numba cannot be imported."""

import subprocess
import sys

import pytest

import fewest
from fewest.games.sorting import book
from fewest.games.sorting.plain.search import PlainOrderSearcher

pytestmark = pytest.mark.slow

UP_TO_EIGHT_COLUMNS = """
import random, sys
import fewest
from fewest import api, games

rules, dice = fewest.game("sorting"), random.Random(0)
for level in ("easy", "hard"):
    start = state = rules.play(rules.start({"columns": 8}), 0, "30715264")
    while rules.to_move(state):
        state = rules.play(state, 1, fewest.bot("sorting", level)(rules.view(state, 1), dice))
    assert api.coach("sorting").review(state, 1).exact
assert api.coach("sorting").loss(start, state, 1, 1e-9) == (0, True)
for goal in ("expected", "worst"):
    assert fewest.hint("sorting", ["A>B"], columns=8, goal=goal).exact
assert fewest.solve("sorting", columns=8).total == 620160

manifest = games.find("sorting")
assert manifest.lessons
assert manifest.puzzles[0].answers({"columns": 6, "turns": [["AB", "A"]]})
for board in manifest.explorer:
    assert fewest.solve("sorting", "optimal-worst", **board.options).tree()
assert not {"numpy", "numba"} & sys.modules.keys()
"""

LARGER_BOARDS = """
import random, sys
sys.modules["numpy"] = sys.modules["numba"] = None
import fewest
from fewest.games.sorting import bots

assert not fewest.hint("sorting", ["A>B"], columns=10, seconds=1e-9).exact
late = "A>B B>C C>D E>F F>G G>H H>I I>J".split()
assert fewest.hint("sorting", late, columns=10, seconds=600).exact
assert fewest.solve("sorting", columns=10).total == 79268096

bots.THINKING_SECONDS = 0.01
rules = fewest.game("sorting")
state = rules.play(rules.start({"columns": 9}), 0, "307158264")
while rules.to_move(state):
    state = rules.play(state, 1, fewest.bot("sorting", "hard")(rules.view(state, 1), random))
assert rules.scores(state)[1] >= 36 - 21

for refused in (
    lambda: fewest.solve("sorting", columns=11),
    lambda: fewest.solve("sorting", engine="compiled"),
    lambda: fewest.hint("sorting", engine="compiled"),
):
    try:
        refused()
    except fewest.Refusal as refusal:
        assert "needs NumPy and Numba" in str(refusal)
    else:
        sys.exit("That needs the compiled engine, yet it was not refused.")
"""


def test_up_to_eight_columns_everything_is_exact_and_imports_neither_numpy_nor_numba():
    subprocess.run([sys.executable, "-c", UP_TO_EIGHT_COLUMNS], check=True)


def test_without_numpy_and_numba_larger_boards_are_searched_estimated_or_refused():
    subprocess.run([sys.executable, "-c", LARGER_BOARDS], check=True)


@pytest.mark.parametrize("engine", ["plain", "compiled"])
def test_a_named_engine_searches_with_neither_the_book_nor_the_other_engine(engine, monkeypatch):
    from fewest.games.sorting.solver.searcher import CompiledOrderSearcher

    expected = fewest.hint("sorting", ["A>B"], columns=6)
    monkeypatch.delattr(book, "costs")
    monkeypatch.delattr(CompiledOrderSearcher if engine == "plain" else PlainOrderSearcher, "least")
    assert fewest.hint("sorting", ["A>B"], columns=6, engine=engine) == expected
    assert fewest.solve("sorting", columns=6, engine=engine).total == 6896
