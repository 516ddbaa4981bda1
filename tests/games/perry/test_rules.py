import pytest

from fewest.core.refusals import Refusal
from fewest.games.perry.rules import TileBoard
from tests.support.playing import answers, guessing

SECRET = "1n2e3s4w/1n2n3n4n/4e3e2e1e"
OPENING = "1n2n4n3n/1e1n3n2n/4e4n2s3n"


def test_each_cell_is_master_perry_or_nothing():
    assert answers("perry", SECRET, OPENING, SECRET) == ["MP--/P-M-/M-P-", "MMMM/MMMM/MMMM"]


def test_the_view_says_what_is_established():
    game, state = guessing("perry", SECRET, OPENING)
    assert game.view(state, 1)["cells"][:3] == [
        {"mark": "M", "tile": "1n"},
        {"mark": "P", "tile": "2n"},
        {"mark": "-", "tile": None},
    ]


@pytest.mark.parametrize(
    ("guess", "why"),
    [
        ("1e2e3s4w/1n2n3n4n/4e3e2e1e", "Cell 1 is a Master, so it stays 1n"),
        ("1n3s2e4w/1n2n3n4n/4e3e2e1e", "Cell 2 is a Perry, so it keeps its 2-stroke tile"),
        ("1n2e1s4w/1n2n3n4n/4e3e2e1e", "1-stroke tile is used 4 times"),
        ("1n2e3s4w/1n2n3n4n", "12 tiles"),
        ("1n2e3x4w/1n2n3n4n/4e3e2e1e", "Cell 3: '3x' needs an orientation, n, e, s or w"),
        ("1n2e5s4w/1n2n3n4n/4e3e2e1e", "Cell 3: '5' is not a tile"),
    ],
)
def test_a_bad_guess_is_refused_with_its_fault(guess, why):
    with pytest.raises(Refusal, match=why):
        guessing("perry", SECRET, OPENING, guess)


def test_the_first_guess_is_one_of_the_six_and_the_chooser_scores_as_a_maker():
    game, state = guessing("perry", SECRET, *[OPENING] * 6)
    assert (game.to_move(state), game.scores(state)) == ((), (7, 0))
    game, state = guessing("perry", SECRET, *[OPENING] * 5, SECRET)
    assert (game.winners(state), game.scores(state)) == ((1,), (6, 0))


def test_fewer_orientations_allow_fewer_letters():
    with pytest.raises(Refusal, match="'3s' needs an orientation, n or e"):
        guessing("perry", SECRET, orientations=2)
    with pytest.raises(Refusal, match="orientations must be 1, 2 or 4"):
        guessing("perry", SECRET, orientations=3)
    assert TileBoard(1, 6).read_move("1112 2233 3444") == "1n1n1n2n/2n2n3n3n/3n4n4n4n"


def test_a_turn_may_be_typed_loosely():
    typed = "1N 2N 4N 3N, 1e1n3n2n / 4e4n2s3n = mp— p.m. m-p-"
    assert TileBoard(4, 6).read_turn(typed) == (OPENING, "MP--/P-M-/M-P-")


@pytest.mark.slow
def test_there_are_369600_layouts_of_kinds():
    board = TileBoard(1, 6)
    assert board.secret_count == len(set(board.secrets())) == 369_600
