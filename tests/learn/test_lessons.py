"""Every lesson can be passed, and accepts just the moves that its method allows."""

import re
from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from fewest import games
from fewest.core.board import Turn
from fewest.core.refusals import Refusal
from fewest.games.casino.cards import holds
from fewest.games.casino.state import pairing
from fewest.games.casino.tutors import Capturing, Responding
from fewest.games.course import course, lesson_scene
from fewest.games.mastermind import tutors
from fewest.games.mastermind.explanations import BOARD, codes_left
from fewest.games.sorting import tutors as sorting
from fewest.learn.exercises import Answering, Quiz, Seeking
from fewest.learn.scene import OffMethod
from tests.games.sorting.naive import Naive

STEPS = [
    (lesson.id, n) for lesson in course().lessons.values() for n in range(1, len(lesson.steps) + 1)
]
CODES = list(BOARD.secrets())
QUESTIONS = ["".join(pair) for pair in combinations("ABCDE", 2)]
TEST = ("seven-questions", 5)


def steps_of(kind):
    return [
        (name, n)
        for name, n in STEPS
        if isinstance(course().lessons[name].steps[n - 1].exercise, kind)
    ]


def accepts(tutor, turns, move):
    try:
        tutor.check(tuple(turns), move)
    except OffMethod:
        return False
    return True


def played(step, deal, choose):
    moves = []
    while (scene := lesson_scene(*step, deal, moves)).state == "open":
        moves.append(choose(scene))
    return scene, moves


def asking(level):
    return lambda scene: games.bot("sorting", level)(scene.view, Random(len(scene.view["history"])))


def test_the_ids_in_links_stay():
    assert set(course().lessons) >= {
        *("reading-keys", "one-colour", "pairs", "staying-consistent", "five-guesses"),
        *("what-you-know", "eight-questions", "seven-questions", "what-a-cell-is-not"),
        *("stable", "in-place", "bounds"),
    }


@pytest.mark.parametrize("step", [step for step in STEPS if step != TEST], ids=str)
def test_being_shown_each_move_passes_the_step(step):
    scene, moves = played(step, 7, lambda scene: scene.model)
    assert scene.state == "passed"
    assert scene.remark
    with pytest.raises(Refusal):
        lesson_scene(*step, 7, [*moves, moves[-1]])


def deals_a_new_secret(step):
    setup = course().lessons[step[0]].steps[step[1] - 1].exercise.setup
    return setup.secret is None and step != TEST


@pytest.mark.parametrize("step", list(filter(deals_a_new_secret, steps_of(Seeking))), ids=str)
@pytest.mark.slow
def test_being_shown_each_move_passes_whatever_the_deal(step):
    for deal in range(145, 155):
        assert played(step, deal, lambda scene: scene.model)[0].state == "passed", deal


@pytest.mark.slow
def test_the_pairs_lesson_shows_a_way_to_every_one_of_the_codes():
    tutor = tutors.Pairs()

    def rows_needed(turns):
        move = tutor.advice(turns)[1]
        tutor.check(turns, move)
        answers = {BOARD.answer(code, move) for code in codes_left(turns)} - {"4,0"}
        return 1 + max((rows_needed((*turns, Turn(move, keys))) for keys in answers), default=0)

    assert rows_needed(()) <= BOARD.rows


@pytest.mark.parametrize("step", [step for step in steps_of(Seeking) if step != TEST], ids=str)
@pytest.mark.slow
def test_the_move_shown_is_accepted_after_a_learners_own_moves_too(step):
    for deal in range(3):
        random, moves = Random(deal), []
        while (scene := lesson_scene(*step, deal, moves)).state == "open":
            assert lesson_scene(*step, deal, [*moves, scene.model]).state != "slipped", (
                deal,
                moves,
            )
            own = games.bot(course().lessons[step[0]].game, "easy")(scene.view, random)
            is_accepted = lesson_scene(*step, deal, [*moves, own]).state != "slipped"
            moves.append(own if is_accepted else scene.model)


@pytest.mark.parametrize("step", steps_of(Quiz), ids=str)
def test_a_quiz_has_one_right_answer(step):
    outcomes = [
        lesson_scene(*step, 0, [choice.move]) for choice in lesson_scene(*step, 0, []).choices
    ]
    assert Counter(scene.state for scene in outcomes) == {"passed": 1, "slipped": len(outcomes) - 1}
    assert all(scene.remark for scene in outcomes)


@pytest.mark.parametrize("step", steps_of(Answering)[:4], ids=str)
def test_only_the_true_keys_pass_and_the_board_does_not_give_them_away(step):
    view = lesson_scene(*step, 0, []).view
    answers = [f"{black},{white}" for black in range(5) for white in range(5 - black)]
    passing = [keys for keys in answers if lesson_scene(*step, 0, [keys]).state == "passed"]
    assert passing == [BOARD.answer(view["secret"], view["pending"])]
    assert view["truth"] is None


def test_a_slip_leaves_the_board_as_it_was_and_names_the_row():
    before = lesson_scene("staying-consistent", 2, 0, [])
    after = lesson_scene("staying-consistent", 2, 0, ["5511"])
    assert (after.state, after.view) == ("slipped", before.view)
    assert "row 2 would have earned no key. It earned 1 white key." in after.remark


@pytest.mark.parametrize("seed", range(12))
def test_any_way_of_playing_one_colour_at_a_time_wins_in_ten_rows(seed):
    random, tutor, turns = Random(seed), tutors.OneColour(), []
    secret = random.choice(CODES)
    while not BOARD.is_solved(turns):
        orders = sorted(set(map("".join, permutations(tutor.advice(tuple(turns))[1]))))
        guess = random.choice([order for order in orders if accepts(tutor, turns, order)])
        turns.append(Turn(guess, BOARD.answer(secret, guess)))
    assert turns[0].move == "1111"
    assert len(turns) <= 10


@pytest.mark.parametrize(
    ("turns", "move", "words"),
    [
        ([], "1122", "other colours"),
        ([("1111", "1,0")], "1122", "Keep [1]"),
        ([("1111", "1,0"), ("1222", "1,1")], "1233", "red is not in place 1"),
    ],
)
def test_one_colour_says_what_is_amiss(turns, move, words):
    with pytest.raises(OffMethod, match=re.escape(words)):
        tutors.OneColour().check(tuple(Turn(*turn) for turn in turns), move)


def test_pairs_stops_its_opening_once_four_pegs_are_found_and_refuses_a_wasted_row():
    turns = [Turn("1122", "0,2"), Turn("3344", "2,0")]
    assert not accepts(tutors.Pairs(), turns[:1], "1133")
    assert accepts(tutors.Pairs(), turns, "1133")
    assert not accepts(tutors.Pairs(), turns, "5566")


def test_knuth_accepts_just_the_guesses_with_the_smallest_worst_group():
    turns = [Turn("1122", "1,0"), Turn("1344", "0,1"), Turn("3526", "1,2")]
    left = [code for code in CODES if all(BOARD.answer(code, g) == keys for g, keys in turns)]
    apart = [guess for guess in CODES if len({BOARD.answer(c, guess) for c in left}) == len(left)]
    assert [guess for guess in CODES[::5] if accepts(tutors.Knuth(), turns, guess)] == [
        guess for guess in CODES[::5] if guess in apart
    ]
    assert not set(apart) & set(left)
    assert len(left) == 7


def test_knuth_corners_the_devious_hider_in_five():
    assert len(played(("five-guesses", 3), 1, lambda scene: scene.model)[1]) == 5


@pytest.mark.parametrize("most", [7, 8])
def test_a_question_is_accepted_just_if_it_is_new_and_keeps_the_guarantee(most):
    board = games.game("sorting").board({"columns": 5})
    naive, tutor, random = Naive(board.secrets()), sorting.Within(most), Random(most)
    for _ in range(6):
        secret, turns, left = board.random_secret(random), [], naive.everything
        while left.bit_count() > 1:
            keeping = [
                question
                for question in QUESTIONS
                if 0 != left & naive.first_bigger[question] != left
                and len(turns) + naive.costs_asking(left, question)[1] <= most
            ]
            assert [q for q in QUESTIONS if accepts(tutor, turns, q)] == keeping
            question = random.choice(keeping)
            turns.append(Turn(question, board.answer(secret, question)))
            side = naive.first_bigger[question]
            left &= side if turns[-1].answer == question[0] else ~side


def test_a_needless_question_is_answered_with_its_chain():
    turns = (Turn("AB", "A"), Turn("AC", "C"), Turn("BD", "B"))
    with pytest.raises(OffMethod, match="C > A > B > D"):
        sorting.Attentive().check(turns, "DC")


@pytest.mark.parametrize("deal", range(4))
def test_the_masters_test_passes_a_master_in_seven_and_nobody_by_luck(deal):
    scene, moves = played(TEST, deal, asking("hard"))
    assert (scene.state, len(moves)) == ("passed", 8)
    assert lesson_scene(*TEST, deal, moves[:3]).model is None

    def after_a_poor_start(scene):
        made = len(scene.view["history"])
        return ["AB", "AC"][made] if made < 2 else asking("hard")(scene)

    scene, moves = played(TEST, deal, after_a_poor_start)
    assert (scene.state, len(moves)) == ("failed", 7)
    assert scene.remark.startswith("Question 2, A or C, lost it.")
    assert lesson_scene(*TEST, deal, ["01234"]).state == "failed"


@pytest.mark.parametrize(
    ("step", "guess", "words"),
    [
        (3, "1n1n2n1n/2e2n4n4n/3n4e3n3n", "Guess 1 tried [1n] in cell 2"),
        (3, "1n2n2n1n/2n1n4n4n/3n4e3n3n", "Cell 5 was a Perry as [2n]"),
        (5, "1n2e3n1n/2e4n4n1n/3n4e3n2n", "cells with fewer choices"),
        (3, "2n1n2n1n/2e1n4n4n/3n4e3n3n", "Cell 1 is a Master"),
    ],
)
def test_perry_names_the_cell_and_what_is_known_of_it(step, guess, words):
    scene = lesson_scene("what-a-cell-is-not", step, 0, [guess])
    assert scene.state == "slipped"
    assert words in scene.remark


def some_of(cards):
    return [some for count in range(1, len(cards) + 1) for some in combinations(cards, count)]


@pytest.mark.parametrize("step", steps_of(Capturing), ids=str)
def test_one_capture_passes_and_it_takes_just_what_holds(step):
    view = lesson_scene(*step, 0, []).view
    captures = [(card, *some) for card in view["hand"] for some in some_of(view["table"])]
    moves = {" ".join(("capture", *cards)): cards for cards in captures}
    ((card, *taken),) = [moves[m] for m in moves if lesson_scene(*step, 0, [m]).state == "passed"]
    assert taken == [other for other in view["table"] if holds(*pairing(card, other))]
    assert lesson_scene(*step, 0, [f"place {card}"]).pairings


@pytest.mark.parametrize("step", steps_of(Responding), ids=str)
def test_one_response_passes(step):
    scene = lesson_scene(*step, 0, [])
    claims = [" ".join(("claim", *some)) for some in some_of(scene.view["table"])]
    moves = ["pass", "dispute", *claims]
    assert [move for move in moves if lesson_scene(*step, 0, [move]).state == "passed"] == [
        scene.model
    ]
