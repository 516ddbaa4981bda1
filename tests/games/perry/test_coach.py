from fractions import Fraction
from itertools import product
from random import Random

import pytest

import fewest
from fewest.games.perry.notation import marks, write
from fewest.games.perry.rules import TileBoard
from tests.games.perry.positions import careless_game

FIRST = "1n1n1n2n/2n2n3n3n/3n4n4n4n"
NEVER_RETRYING = Fraction(4372897250033, 6200859033600)


def hint(*turns, **options):
    return fewest.hint("perry", turns, **options)


def test_the_figure_for_play_without_retries_is_reproduced():
    solution = fewest.solve("perry", "no-retries")
    assert (solution.win, solution.optimal) == (NEVER_RETRYING, False)


def test_retries_raise_the_best_chance_a_little():
    solution = fewest.solve("perry")
    assert solution.optimal
    assert solution.win == Fraction(4372901182193, 6200859033600) > NEVER_RETRYING
    advice = hint()
    assert (advice.left, advice.win, advice.exact) == (369600, float(solution.win), True)
    assert (advice.move, len(set(advice.best))) == (solution.first, 50)


@pytest.mark.parametrize(("orientations", "enough"), [(1, 4), (2, 5), (4, 7)])
def test_the_chance_grows_with_the_guesses_until_the_win_is_sure(orientations, enough):
    chances = [
        fewest.solve("perry", orientations=orientations, guesses=g).win for g in range(1, 13)
    ]
    assert chances[0] == Fraction(1, 369600 * orientations**12)
    assert chances[:enough] == sorted(set(chances))
    assert chances[enough - 1 :] == [1] * (13 - enough)


def test_a_limit_on_guesses_is_the_shorter_game():
    assert fewest.solve("perry", max_guesses=5).win == fewest.solve("perry", guesses=5).win


def test_advice_that_cannot_be_the_secret_says_why():
    advice = hint(f"{FIRST}=----/----/----", "3n3n3n4n/4n4n2n2n/2n1n1n1n=MM--/----/----")
    assert (advice.left, advice.win) == (12, 117 / 256)
    assert "cannot be the secret" in advice.note


def test_a_repeated_guess_leaves_the_same_layouts_and_a_lower_chance():
    turn = f"{FIRST}=---P/-M-M/MP--"
    once, twice = hint(turn), hint(turn, turn)
    assert once.left == twice.left
    assert twice.win == hint(turn, guesses=5).win < once.win


@pytest.mark.parametrize(
    ("answer", "options", "win"), [("MMMM/MMMM/MMMM", {}, 1), ("MMMM/MMMM/MMMP", {"guesses": 1}, 0)]
)
def test_a_finished_game_has_no_advice_and_no_further_turn(answer, options, win):
    turn = f"{FIRST}={answer}"
    advice = hint(turn, **options)
    assert (advice.left, advice.move, advice.win) == (1, None, win)
    with pytest.raises(fewest.Illegal, match="ended at turn 1"):
        hint(turn, turn, **options)


def test_a_guess_that_moved_an_established_tile_is_taken_as_information():
    first, moved = f"{FIRST}=M---/----/----", "2n1n1n1n/2n2n3n3n/3n4n4n4n=----/----/----"
    advice = hint(first, moved)
    assert 0 < advice.left < hint(first).left
    assert advice.move.startswith("1n")
    turned = f"1e{FIRST[2:]}=P---/----/----"
    assert hint(first, turned).win == hint(first, first).win


def test_masters_spread_over_several_guesses_are_no_win():
    turns = f"1e{FIRST[2:]}=PMMM/MMMM/MMMM", f"{FIRST[:-1]}e=MMMM/MMMM/MMMP"
    assert (hint(*turns).move, hint(*turns).win) == (FIRST, 1)
    assert (hint(*turns, guesses=2).move, hint(*turns, guesses=2).win) == (None, 0)


@pytest.mark.parametrize(
    ("turns", "options", "message"),
    [
        (
            [f"{FIRST}=MMM-/----/----", "2n1n1n1n/2n2n3n3n/3n4n4n4n=-MMM/----/----"],
            {},
            "Turns 1 and 2 contradict each other: cells 1, 2, 3 and 4 each need a 1-stroke tile",
        ),
        (
            [f"{FIRST}=MMMM/MMMM/MMM-"],
            {},
            "turn 1 is impossible by itself: .* left for the 4-stroke",
        ),
        ([f"{FIRST}=P---/----/----"], {"orientations": 1}, "no tile gives the marks of cell 1"),
        ([f"{FIRST}=-P--/----/----", f"{FIRST}=-M--/----/----"], {}, "Turns 1 and 2 .* cell 2"),
        (
            [f"{FIRST}=P---/----/----", f"1e{FIRST[2:]}=P---/----/----"],
            {"orientations": 2},
            "Turns 1 and 2 .* cell 1",
        ),
    ],
)
def test_contradictory_answers_name_the_turns_that_clash(turns, options, message):
    with pytest.raises(fewest.Contradiction, match=message):
        hint(*turns, **options)


def test_one_wrong_mark_is_among_the_suspects_and_every_mend_fits():
    random, board, caught = Random(0), TileBoard(4, 6), 0
    for _ in range(40):
        turns = careless_game(board, board.random_secret(random), 4, random)
        place, cell = random.randrange(4), random.randrange(12)
        truth, wrong = turns[place].answer, list(marks(turns[place].answer))
        wrong[cell] = random.choice("MP-".replace(wrong[cell], ""))
        texts = ["=".join(turn) for turn in turns]
        texts[place] = f"{turns[place].move}={write(wrong)}"
        try:
            hint(*texts)
        except fewest.Illegal:
            continue
        except fewest.Contradiction as contradiction:
            caught += 1
            suspects = {suspect.turn - 1: suspect.answers for suspect in contradiction.suspects}
            assert truth in suspects[place]
            for mended in (suspects[place][0], suspects[place][-1]):
                texts[place] = f"{turns[place].move}={mended}"
                assert hint(*texts).left > 0
    assert caught > 10


def test_every_answer_that_fits_is_offered_when_they_are_few():
    turns = [f"{FIRST}=MM--/MMMM/MMMM", "1n1n2n1n/2n2n3n3n/3n4n4n4n=MM-M/MMMM/MMMM"]
    with pytest.raises(fewest.Contradiction) as raised:
        hint(*turns)
    (suspect,) = raised.value.suspects
    assert suspect.turn == 2
    assert sorted(suspect.answers) == [f"MM{a}{b}/MMMM/MMMM" for a, b in product("MP", "MP")]
    assert {answer[3] for answer in suspect.answers[:2]} == {"M"}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"strategy": "knuth"}, "no strategy 'knuth'"),
        ({"guesses": 13}, "from 1 to 12"),
        ({"orientations": 3}, "1, 2 or 4"),
        ({"out": "perry.json"}, "no strategy file"),
        ({"checkpoint": "somewhere"}, "takes no checkpoint"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_the_cause(asked, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(fewest.Unreadable, match=cause):
        fewest.solve("perry", **asked)
